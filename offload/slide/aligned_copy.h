#ifndef PRIM_OFFLOAD_SLIDE_ALIGNED_COPY_H
#define PRIM_OFFLOAD_SLIDE_ALIGNED_COPY_H

#include <prim/api/call.h>
#include <prim/arch/wide.h>

/* The first address from `memory` on that is aligned as `other` is. */
PRIM_INLINE char *prim_aligned_like(void *memory, const void *other) {
  return (char *)memory + ((uintptr_t)other - (uintptr_t)memory) % PRIM_WIDEST_ACCESS;
}

/* Its two places are aligned alike, and do not overlap. */
typedef struct {
  void *from, *to;
  size_t bytes;
} aligned_copy;

/* Makes the copy that an earlier launch has left a note of. */
prim_status prim_gpu_aligned_copy(prim_context *ctx, const aligned_copy *note, size_t most_bytes);

#endif
