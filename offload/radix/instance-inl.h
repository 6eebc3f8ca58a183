/* Template: the radix kernel for keys of one width and values of RADIX_VALUE_SIZE bytes. */
#define RADIX_NAME PRIM_JOIN(W(radix), RADIX_VALUE_SIZE)

typedef radix_storage PRIM_JOIN(RADIX_NAME, storage);
typedef radix_args PRIM_JOIN(RADIX_NAME, args);

PRIM_INLINE void RADIX_NAME(radix_storage *storage, radix_args args, size_t team) {
  radix_run_phases(storage, args, (radix_shape){sizeof(WORD), RADIX_VALUE_SIZE});
}

#define PRIM_KERNEL RADIX_NAME
#define PRIM_KERNEL_REGISTERS RADIX_REGISTERS
#include <prim/arch/kernel.h>

#undef RADIX_NAME
#undef RADIX_VALUE_SIZE
