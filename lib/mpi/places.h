/* A key's place is its number in the order of the sorts. team/key_order.h calls that its rank,
 * which here is a process. */
#ifndef PRIM_LIB_MPI_PLACES_H
#define PRIM_LIB_MPI_PLACES_H

#include <prim/api/reduce.h>
#include <prim/detail/team/key_order.h>

#include "lib/backend/types.h"

/* Of an item on the device. Reducing it is the quickest way to fetch it. */
static inline prim_status prim_fetch_place(prim_context *ctx, const void *keys, prim_type type,
                                           size_t i, prim_direction direction, uint64_t *place) {
  size_t size = prim_size_of(type);
  uint64_t bits = 0;
  PRIM_TRY(prim_reduce_raw(ctx, (const char *)keys + i * size, type, 1, PRIM_MIN, &bits, type));
  *place = prim_rank(bits, size, prim_order_of(type, direction));
  return PRIM_OK;
}

/* The bits of the first key at or after a place. Past the last number, that is a NaN. */
static inline uint64_t prim_key_at_place(uint64_t place, prim_type type, prim_direction direction) {
  prim_key_order order = prim_order_of(type, direction);
  uint64_t bits = place ^ order.flip, sign = prim_top_bit(type), all = prim_all_bits(type);
  if (!order.is_floating || bits < sign)
    return bits;
  return bits == sign ? all : (-bits & all) | sign;
}

#endif
