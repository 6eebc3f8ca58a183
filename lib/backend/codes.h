/* A key's code is an unsigned integer of its width that sorts as it does. Unlike a rank, it keeps
 * every bit: -0.0 comes before +0.0, and NaNs differ, though all come last. */
#ifndef PRIM_BACKEND_CODES_H
#define PRIM_BACKEND_CODES_H

#include <prim/detail/team/key_order.h>

#include "indices.h"

/* The NaNs of one sign. Taking their number away turns the negative ones round to the end. */
#define PRIM_NANS_32 (UINT32_MAX / 2 - PRIM_INFINITY_32)
#define PRIM_NANS_64 (UINT64_MAX / 2 - PRIM_INFINITY_64)

/* In all of these the order is ascending, and the key or code is zero-extended. */
PRIM_INLINE uint32_t prim_code_32(uint32_t key, prim_key_order order) {
  if (!order.is_floating)
    return key ^ (uint32_t)order.flip;
  return (key ^ (-(key >> 31) | (uint32_t)order.flip)) - PRIM_NANS_32;
}

PRIM_INLINE uint64_t prim_code(uint64_t key, size_t size, prim_key_order order) {
  if (size < 8)
    return prim_code_32((uint32_t)key, order);
  return order.is_floating ? (key ^ (-(key >> 63) | order.flip)) - PRIM_NANS_64 : key ^ order.flip;
}

/* Bits beyond the key's size may be set. */
PRIM_INLINE uint64_t prim_key_of_code(uint64_t code, size_t size, prim_key_order order) {
  if (!order.is_floating)
    return code ^ order.flip;
  code += size < 8 ? PRIM_NANS_32 : PRIM_NANS_64;
  return code & order.flip ? code ^ order.flip : ~code;
}

static inline prim_type prim_unsigned_of_size(size_t size) {
  return (prim_type)(PRIM_UINT8 + __builtin_ctz((unsigned)size));
}

/* Keys to codes, or back. `out` may be `in`. An unsigned key is its own code. */
typedef struct {
  const void *in;
  void *out;
  size_t n;
  prim_key_order order;
  uint8_t size;
  bool decodes;
} prim_recode_job;
extern const prim_back_end prim_host_recode, prim_gpu_recode;

static inline prim_recode_job prim_encoding_of(const void *keys, prim_type type, size_t n,
                                               void *codes) {
  return (prim_recode_job){keys, codes, n, prim_order_of(type, PRIM_ASCENDING),
                           .size = (uint8_t)prim_size_of(type)};
}

PRIM_INLINE uint64_t prim_recoded(const prim_recode_job *job, size_t size, uint64_t bits) {
  return job->decodes ? prim_key_of_code(bits, size, job->order)
                      : prim_code(bits, size, job->order);
}

#endif
