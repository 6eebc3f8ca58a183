/* What is known of a type from its tag, once the tag has been checked.
 *
 * This folder is the contract between the entry points and the two back ends. A job's arguments
 * are checked and its arrays and results are addresses on the context's device; unless it says
 * otherwise, it is not empty. Each job is followed by the back ends that take it. */
#ifndef PRIM_BACKEND_TYPES_H
#define PRIM_BACKEND_TYPES_H

#include <math.h>
#include <string.h>

#include <prim/api/call.h>

static inline bool prim_is_integer(prim_type type) { return type <= PRIM_UINT64; }
static inline bool prim_is_signed_integer(prim_type type) { return type <= PRIM_INT64; }
static inline bool prim_is_complex(prim_type type) { return type >= PRIM_COMPLEX_FLOAT; }

static inline size_t prim_size_of(prim_type type) {
  static const unsigned char sizes[] = {1, 2, 4, 8, 1, 2, 4, 8, 4, 8, 8, 16};
  return sizes[type - PRIM_INT8];
}

static inline size_t prim_alignment_of(prim_type type) {
  return prim_is_complex(type) ? prim_size_of(type) / 2 : prim_size_of(type);
}

/* The 64-bit type of the same kind. */
static inline prim_type prim_widest_of(prim_type type) {
  if (prim_is_integer(type))
    return prim_is_signed_integer(type) ? PRIM_INT64 : PRIM_UINT64;
  return prim_is_complex(type) ? PRIM_COMPLEX_DOUBLE : PRIM_DOUBLE;
}

static inline uint64_t prim_all_bits(prim_type type) {
  return UINT64_MAX >> (64 - 8 * prim_size_of(type));
}
static inline uint64_t prim_top_bit(prim_type type) { return prim_all_bits(type) / 2 + 1; }

static inline uint64_t prim_largest_integer(prim_type type) {
  return prim_all_bits(type) >> prim_is_signed_integer(type);
}

/* An operator, with the types that it reads and writes. They differ only in a widening sum. */
typedef struct {
  prim_op op;
  prim_type in_type, out_type;
} prim_fold;

/* Writes the operator's identity, in the output's type. */
static inline void prim_write_identity(prim_fold fold, void *identity) {
  prim_type type = fold.out_type;
  uint64_t bits[2] = {0, 0}; /* little-endian, like every GPU's host */
  if (prim_is_integer(type)) {
    uint64_t largest = prim_largest_integer(type);
    const uint64_t of_op[PRIM_XOR + 1] = {
        [PRIM_PROD] = 1, [PRIM_MIN] = largest, [PRIM_MAX] = ~largest, [PRIM_AND] = UINT64_MAX};
    bits[0] = of_op[fold.op];
  } else if (!prim_is_complex(type)) {
    const float of_op[PRIM_XOR + 1] = {
        [PRIM_PROD] = 1, [PRIM_MIN] = INFINITY, [PRIM_MAX] = -INFINITY};
    double wide = (double)of_op[fold.op];
    memcpy(bits, type == PRIM_FLOAT ? (const void *)&of_op[fold.op] : &wide, prim_size_of(type));
  }
  memcpy(identity, bits, prim_size_of(type));
}

#endif
