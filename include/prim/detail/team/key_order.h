/* The order of the built-in types, as a map from a key's bits to an unsigned rank of its width.
 * Sign, floating order and direction are data, so one kernel serves all types of one width.
 *
 * Keys are equal if their ranks are: -0.0 has the rank of +0.0, and every NaN has the last. */
#ifndef PRIM_DETAIL_TEAM_KEY_ORDER_H
#define PRIM_DETAIL_TEAM_KEY_ORDER_H

#include "../../api/types.h"
#include "../../arch/compiler.h"

typedef struct {
  uint64_t flip;
  bool is_floating;
} prim_key_order;

/* `type` is not complex. */
PRIM_INLINE prim_key_order prim_order_of(prim_type type, prim_direction direction) {
  bool is_floating = type >= PRIM_FLOAT, is_signed = is_floating || type <= PRIM_INT64;
  unsigned bits = is_floating ? 32u << (type - PRIM_FLOAT) : 8u << (type - PRIM_INT8) % 4;
  uint64_t all = UINT64_MAX >> (64 - bits), sign = is_signed ? all / 2 + 1 : 0;
  return (prim_key_order){direction == PRIM_DESCENDING ? sign ^ all : sign, is_floating};
}

#define PRIM_INFINITY_32 0x7f800000u
#define PRIM_INFINITY_64 0x7ff0000000000000u

PRIM_INLINE uint8_t prim_rank_8(uint8_t key, prim_key_order order) {
  return key ^ (uint8_t)order.flip;
}
PRIM_INLINE uint16_t prim_rank_16(uint16_t key, prim_key_order order) {
  return key ^ (uint16_t)order.flip;
}

/* Negating, unlike complementing, joins the two zeros and keeps a round number's low digits zero.
 */
PRIM_INLINE uint32_t prim_rank_32(uint32_t key, prim_key_order order) {
  if (!order.is_floating)
    return key ^ (uint32_t)order.flip;
  uint32_t magnitude = key & UINT32_MAX / 2;
  uint32_t rank = (key == magnitude ? magnitude : -magnitude) ^ (uint32_t)order.flip;
  return magnitude > PRIM_INFINITY_32 ? UINT32_MAX : rank;
}

PRIM_INLINE uint64_t prim_rank_64(uint64_t key, prim_key_order order) {
  if (!order.is_floating)
    return key ^ order.flip;
  uint64_t magnitude = key & UINT64_MAX / 2;
  uint64_t rank = (key == magnitude ? magnitude : -magnitude) ^ order.flip;
  return magnitude > PRIM_INFINITY_64 ? UINT64_MAX : rank;
}

/* For a key of `size` bytes, zero-extended. */
PRIM_INLINE uint64_t prim_rank(uint64_t key, size_t size, prim_key_order order) {
  if (size == 8)
    return prim_rank_64(key, order);
  return size == 4 ? prim_rank_32((uint32_t)key, order) : key ^ order.flip;
}

#endif
