#ifndef PRIM_OFFLOAD_SLIDE_ALIGNED_COPY_H
#define PRIM_OFFLOAD_SLIDE_ALIGNED_COPY_H

#include <prim/api/call.h>
#include <prim/arch/wide.h>

/* The first address from `memory` on that is aligned as `other` is. */
static inline char *prim_aligned_like(void *memory, const void *other) {
  return (char *)memory + ((uintptr_t)other - (uintptr_t)memory) % PRIM_WIDEST_ACCESS;
}

/* Copies on the device, between places that are aligned alike and do not overlap. */
prim_status prim_gpu_aligned_copy(prim_context *ctx, const void *from, size_t bytes, void *to);

#endif
