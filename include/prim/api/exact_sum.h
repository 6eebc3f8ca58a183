/* The accumulator behind PRIM_EXACT_SUM: a sum of floats and doubles that is never rounded until it
 * is read, so that neither the order of its terms nor their grouping matters. */
#ifndef PRIM_API_EXACT_SUM_H
#define PRIM_API_EXACT_SUM_H

#include "generic.h"

enum { PRIM_ACCUMULATOR_DIGITS = 71 };

/* It is empty when zeroed: `prim_accumulator sum = {0};`. It may be copied,
 * and sent as bytes between processes that run one version of prim. The members are private, and
 * their layout is not a format for files. */
typedef struct prim_accumulator {
  uint64_t seen;
  uint64_t digits[PRIM_ACCUMULATOR_DIGITS];
} prim_accumulator;

/* Adds an array of float or double to `*sum`. */
#define prim_accumulate(ctx, in, n, sum) prim_accumulate_raw(ctx, in, PRIM_TYPE_OF(in), n, sum)

/* Adds the items whose mask, an integer of any width, is nonzero. The others may hold anything. */
#define prim_accumulate_masked(ctx, in, mask, n, sum)                                              \
  prim_accumulate_masked_raw(ctx, in, PRIM_TYPE_OF(in), mask, PRIM_FLAG_SIZE_OF(mask), n, sum)

/* Adds the two parts of a complex array to an accumulator each. */
#define prim_accumulate_complex(ctx, in, n, real_sum, imaginary_sum)                               \
  prim_accumulate_complex_raw(ctx, in, PRIM_TYPE_OF(in), n, real_sum, imaginary_sum)

PRIM_BEGIN_C
PRIM_API prim_status prim_accumulate_raw(prim_context *ctx, const void *in, prim_type type,
                                         size_t n, prim_accumulator *sum);
PRIM_API prim_status prim_accumulate_masked_raw(prim_context *ctx, const void *in, prim_type type,
                                                const void *mask, size_t mask_size, size_t n,
                                                prim_accumulator *sum);
PRIM_API prim_status prim_accumulate_complex_raw(prim_context *ctx, const void *in, prim_type type,
                                                 size_t n, prim_accumulator *real_sum,
                                                 prim_accumulator *imaginary_sum);

/* These cannot fail, and take no NULL. A merge adds `*other` to `*sum`; the two may be one. */
PRIM_API void prim_accumulator_merge(const prim_accumulator *other, prim_accumulator *sum);

/* The nearest number, or the even one of two. */
PRIM_API float prim_accumulator_to_float(const prim_accumulator *sum);
PRIM_API double prim_accumulator_to_double(const prim_accumulator *sum);
PRIM_END_C
#endif
