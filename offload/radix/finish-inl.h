/* Template: the finishing kernel for keys of one width. */
typedef window_storage PRIM_JOIN(W(radix_finish), storage);
typedef finish_args PRIM_JOIN(W(radix_finish), args);

PRIM_INLINE void W(radix_finish)(window_storage *storage, finish_args args, size_t team) {
  finish_share(storage, &args, sizeof(WORD), team);
}

#define PRIM_KERNEL W(radix_finish)
#include <prim/arch/kernel.h>
