/* Template: the kernel for long runs of keys of one width. */
typedef radix_storage PRIM_JOIN(W(long_runs), storage);
typedef radix_args PRIM_JOIN(W(long_runs), args);

PRIM_INLINE void W(long_runs)(radix_storage *storage, radix_args args, size_t team) {
  sort_long_runs(storage, args, (radix_shape){sizeof(WORD), sizeof(uint32_t)});
}

#define PRIM_KERNEL W(long_runs)
#define PRIM_KERNEL_REGISTERS RADIX_REGISTERS
#include <prim/arch/kernel.h>
