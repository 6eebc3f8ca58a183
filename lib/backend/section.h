/* Shapes, and the job of moving a section's items to or from a plain array. */
#ifndef PRIM_BACKEND_SECTION_H
#define PRIM_BACKEND_SECTION_H

#include <prim/api/call.h>
#include <prim/api/section.h>

#include "indices.h"

static inline size_t prim_items_in(const prim_shape *shape) {
  size_t items = 1;
  for (int d = 0; d < shape->rank; d++)
    items *= shape->extents[d];
  return items;
}

/* The same items in the same order, in the fewest dimensions: none for a single item. */
static inline prim_shape prim_simplest_shape(const prim_shape *shape) {
  prim_shape simplest = {0};
  size_t next = 0; /* the stride that would continue the last dimension */
  for (int d = 0; d < shape->rank; d++) {
    if (shape->extents[d] == 1)
      continue;
    if (simplest.rank > 0 && (size_t)shape->strides[d] == next) {
      simplest.extents[simplest.rank - 1] *= shape->extents[d];
    } else {
      simplest.extents[simplest.rank] = shape->extents[d];
      simplest.strides[simplest.rank++] = shape->strides[d];
    }
    next = (size_t)shape->strides[d] * shape->extents[d];
  }
  return simplest;
}

/* Whether the items lie as those of a plain array do. */
static inline bool prim_is_dense(const prim_shape *shape, size_t item_size) {
  prim_shape simplest = prim_simplest_shape(shape);
  return simplest.rank == 0 || (simplest.rank == 1 && (size_t)simplest.strides[0] == item_size);
}

typedef struct {
  char *first;
  const prim_shape *shape;
  size_t item_size;
  size_t start, n; /* the items that move; on a GPU they start at 0 */
  char *packed;    /* holds just those */
  bool unpacks;
  prim_indices count; /* on a GPU, if it has data: no more than this many move */
} prim_packing_job;

void prim_host_pack(const prim_context *ctx, const prim_packing_job *job);
prim_status prim_gpu_pack(prim_context *ctx, const prim_packing_job *job);

#endif
