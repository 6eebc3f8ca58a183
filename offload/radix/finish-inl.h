/* Template: the finishing kernel for keys of RADIX_KEY_SIZE bytes. */
#define RADIX_NAME PRIM_JOIN(radix_finish, RADIX_KEY_SIZE)

typedef window_storage PRIM_JOIN(RADIX_NAME, storage);
typedef finish_args PRIM_JOIN(RADIX_NAME, args);

PRIM_INLINE void RADIX_NAME(window_storage *storage, finish_args args, size_t team) {
  finish_span(storage, &args, RADIX_KEY_SIZE, team);
}

#define PRIM_KERNEL RADIX_NAME
#include <prim/arch/kernel.h>

#undef RADIX_NAME
#undef RADIX_KEY_SIZE
