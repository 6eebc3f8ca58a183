#include "exact_sum.h"

#include "checks.h"
#include "jobs/exact_sum.h"

/* Ends a call whose arrays are bound. The items go to sums[0], their imaginary parts to sums[1]. */
static prim_status add_items(prim_context *ctx, const prim_operand *in, prim_type type,
                             prim_flags mask, prim_accumulator *const sums[2]) {
  if (in->count == 0)
    return prim_call_end_early(ctx);
  unsigned parts = prim_is_complex(type) ? 2 : 1;
  prim_accumulator added[2] = {{0}};
  prim_exact_sum_job job = {in->address, in->item_size / parts, in->count * parts, parts, mask,
                            added};
  PRIM_TRY(prim_call_end(ctx, PRIM_DISPATCH(ctx, exact_sum, &job)));
  for (unsigned part = 0; part < parts; part++)
    prim_accumulator_merge(&added[part], sums[part]);
  return PRIM_OK;
}

static const prim_flags no_mask = {NULL, 0};

prim_status prim_reduce_exactly(prim_context *ctx, const void *in, size_t n, prim_fold fold,
                                void *result) {
  PRIM_TRY(prim_check_floating_type(ctx, "in", fold.in_type));
  fold.op = PRIM_SUM; /* whose types an exact sum shares */
  PRIM_TRY(prim_check_fold(ctx, fold, "in", "result"));
  PRIM_TRY(prim_check_scalar(ctx, "result", result));
  prim_operand input = prim_numbers("in", in, n, fold.in_type, PRIM_READ);
  PRIM_TRY(prim_call_bind(ctx, &input, 1));
  PRIM_TRY(prim_check_apart(ctx, "result", result, prim_size_of(fold.out_type), PRIM_WRITE));
  prim_accumulator sums[2] = {{0}};
  PRIM_TRY(add_items(ctx, &input, fold.in_type, no_mask, (prim_accumulator *[]){sums, sums + 1}));
  for (size_t part = 0; part <= prim_is_complex(fold.out_type); part++) {
    if (prim_alignment_of(fold.out_type) == sizeof(float))
      ((float *)result)[part] = prim_accumulator_to_float(&sums[part]);
    else
      ((double *)result)[part] = prim_accumulator_to_double(&sums[part]);
  }
  return PRIM_OK;
}

/* After prim_call_bind. Memory that was never zeroed is unlikely to pass. */
static prim_status check_accumulator(prim_context *ctx, const char *name,
                                     const prim_accumulator *sum) {
  PRIM_TRY(prim_check_scalar(ctx, name, sum));
  PRIM_TRY(prim_check_apart(ctx, name, sum, sizeof *sum, PRIM_UPDATE));
  uint64_t stray_bits = sum->seen >> PRIM_SEEN_BITS;
  for (size_t i = 0; i < PRIM_ACCUMULATOR_DIGITS; i++)
    stray_bits |= sum->seen ? sum->digits[i] >> PRIM_SUM_DIGIT_BITS : sum->digits[i];
  if (stray_bits)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s holds no sum: an accumulator must start zeroed", name);
  return PRIM_OK;
}

/* `mask` may be NULL. */
static prim_status accumulate(prim_context *ctx, const void *in, prim_type type,
                              const prim_flags *mask, size_t n, prim_accumulator *sum) {
  PRIM_TRY(prim_check_floating_type(ctx, "in", type));
  if (prim_is_complex(type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "in is complex, which needs the two sums of prim_accumulate_complex");
  prim_operand operands[2] = {prim_numbers("in", in, n, type, PRIM_READ)};
  if (mask)
    PRIM_TRY(prim_describe_flags(ctx, "mask", *mask, n, &operands[1]));
  PRIM_TRY(prim_call_bind(ctx, operands, mask ? 2 : 1));
  PRIM_TRY(check_accumulator(ctx, "sum", sum));
  return add_items(ctx, operands, type,
                   mask ? (prim_flags){operands[1].address, mask->size} : no_mask,
                   (prim_accumulator *[2]){sum});
}

prim_status prim_accumulate_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                prim_accumulator *sum) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_accumulate"));
  return accumulate(ctx, in, type, NULL, n, sum);
}

prim_status prim_accumulate_masked_raw(prim_context *ctx, const void *in, prim_type type,
                                       const void *mask, size_t mask_size, size_t n,
                                       prim_accumulator *sum) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_accumulate_masked"));
  return accumulate(ctx, in, type, &(prim_flags){mask, mask_size}, n, sum);
}

prim_status prim_accumulate_complex_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                        prim_accumulator *real_sum,
                                        prim_accumulator *imaginary_sum) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_accumulate_complex"));
  PRIM_TRY(prim_check_floating_type(ctx, "in", type));
  if (!prim_is_complex(type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "in is not complex: use prim_accumulate");
  prim_operand input = prim_numbers("in", in, n, type, PRIM_READ);
  PRIM_TRY(prim_call_bind(ctx, &input, 1));
  PRIM_TRY(check_accumulator(ctx, "real_sum", real_sum));
  PRIM_TRY(check_accumulator(ctx, "imaginary_sum", imaginary_sum));
  if (real_sum == imaginary_sum)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "imaginary_sum overlaps real_sum");
  return add_items(ctx, &input, type, no_mask, (prim_accumulator *[]){real_sum, imaginary_sum});
}
