/* Integers whose width and base are known only at run time. */
#ifndef PRIM_DETAIL_DEVICE_INDICES_H
#define PRIM_DETAIL_DEVICE_INDICES_H

#include "../../api/view.h"
#include "../../arch/compiler.h"

/* Indices, offsets or counts, of 32 or 64 bits. */
typedef struct {
  void *data;
  uint8_t size, base;
  bool is_signed;
} prim_indices;

static inline prim_indices prim_indices_of(prim_view view) {
  return (prim_indices){view.data, (uint8_t)view.item_size, (uint8_t)view.base,
                        view.type <= PRIM_INT64};
}

/* Counted from 0. One that lies below the base comes out beyond any length. */
PRIM_INLINE uint64_t prim_index_at(prim_indices indices, size_t i) {
  if (indices.size == 8)
    return ((const uint64_t *)indices.data)[i] - indices.base;
  uint32_t index = ((const uint32_t *)indices.data)[i];
  return (indices.is_signed ? (uint64_t)(int32_t)index : index) - indices.base;
}

PRIM_INLINE void prim_set_index(prim_indices indices, size_t i, uint64_t index) {
  if (indices.size == 8)
    ((uint64_t *)indices.data)[i] = index + indices.base;
  else
    ((uint32_t *)indices.data)[i] = (uint32_t)(index + indices.base);
}

#endif
