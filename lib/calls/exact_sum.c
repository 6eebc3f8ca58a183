#include "exact_sum.h"

#include "entry.h"
#include "jobs/exact_sum.h"

enum { IN, SUM, MASK, IMAGINARY_SUM = MASK };

/* The items go to sums[0], and their imaginary parts to sums[1]. The mask may be an empty view. */
static prim_status add_items(prim_context *ctx, prim_view in, prim_view mask,
                             prim_accumulator *const sums[2]) {
  if (in.count == 0)
    return PRIM_OK;
  unsigned parts = prim_is_complex(in.type) ? 2 : 1;
  prim_accumulator added[2] = {{0}};
  prim_exact_sum_job job = {in.data, in.item_size / parts, in.count * parts,
                            parts,   prim_flags_of(mask),  added};
  PRIM_TRY(PRIM_DISPATCH(ctx, exact_sum, &job));
  for (unsigned part = 0; part < parts; part++)
    prim_accumulator_merge(&added[part], sums[part]);
  return PRIM_OK;
}

prim_status prim_reduce_exactly(prim_context *ctx, prim_view in, prim_view result) {
  prim_accumulator sums[2] = {{0}};
  PRIM_TRY(add_items(ctx, in, (prim_view){0}, (prim_accumulator *[]){sums, sums + 1}));
  for (size_t part = 0; part <= prim_is_complex(result.type); part++) {
    if (prim_alignment_of(result.type) == sizeof(float))
      ((float *)result.data)[part] = prim_accumulator_to_float(&sums[part]);
    else
      ((double *)result.data)[part] = prim_accumulator_to_double(&sums[part]);
  }
  return PRIM_OK;
}

/* Memory that was never zeroed is unlikely to pass. */
static prim_status check_accumulator(prim_context *ctx, const prim_call *call, size_t operand) {
  const prim_accumulator *sum = call->views[operand].data;
  uint64_t stray_bits = sum->seen >> PRIM_SEEN_BITS;
  for (size_t i = 0; i < PRIM_ACCUMULATOR_DIGITS; i++)
    stray_bits |= sum->seen ? sum->digits[i] >> PRIM_SUM_DIGIT_BITS : sum->digits[i];
  if (stray_bits)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s holds no sum: an accumulator must start zeroed",
                          call->description->operands[operand].name);
  return PRIM_OK;
}

static prim_view view_of_sum(prim_accumulator *sum) {
  return prim_view_of_items(sum, 1, sizeof *sum);
}

static const prim_operand real_operands[] = {
    {"in", PRIM_HOLDS_FLOATING, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"sum", PRIM_HOLDS_ACCUMULATOR, PRIM_UPDATE, .role = PRIM_IS_SCALAR},
    {"mask", PRIM_HOLDS_FLAGS, PRIM_READ, .role = PRIM_IS_ARRAY}};

static prim_status check_is_real(prim_context *ctx, prim_call *call) {
  if (prim_is_complex(call->views[IN].type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "in is complex, which needs the two sums of prim_accumulate_complex");
  return PRIM_OK;
}

static prim_status accumulate(prim_context *ctx, prim_call *call) {
  PRIM_TRY(check_accumulator(ctx, call, SUM));
  return add_items(ctx, call->views[IN], prim_view_if_any(call, MASK),
                   (prim_accumulator *[2]){call->views[SUM].data});
}

const prim_description prim_accumulate_call = {"prim_accumulate", real_operands, MASK,
                                               .check = check_is_real, .run = accumulate};
const prim_description prim_accumulate_masked_call = {"prim_accumulate_masked",
                                                      PRIM_OPERANDS(real_operands),
                                                      .check = check_is_real, .run = accumulate};

prim_status prim_accumulate_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                prim_accumulator *sum) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), view_of_sum(sum)};
  return PRIM_RUN(ctx, prim_accumulate_call, views, 0);
}

prim_status prim_accumulate_masked_raw(prim_context *ctx, const void *in, prim_type type,
                                       const void *mask, size_t mask_size, size_t n,
                                       prim_accumulator *sum) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), view_of_sum(sum),
                       prim_view_of_items(mask, n, mask_size)};
  return PRIM_RUN(ctx, prim_accumulate_masked_call, views, 0);
}

static const prim_operand complex_operands[] = {
    {"in", PRIM_HOLDS_FLOATING, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"real_sum", PRIM_HOLDS_ACCUMULATOR, PRIM_UPDATE, .role = PRIM_IS_SCALAR},
    {"imaginary_sum", PRIM_HOLDS_ACCUMULATOR, PRIM_UPDATE, .role = PRIM_IS_SCALAR}};

static prim_status check_is_complex(prim_context *ctx, prim_call *call) {
  if (!prim_is_complex(call->views[IN].type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "in is not complex: use prim_accumulate");
  return PRIM_OK;
}

static prim_status accumulate_complex(prim_context *ctx, prim_call *call) {
  PRIM_TRY(check_accumulator(ctx, call, SUM));
  PRIM_TRY(check_accumulator(ctx, call, IMAGINARY_SUM));
  return add_items(ctx, call->views[IN], (prim_view){0},
                   (prim_accumulator *[]){call->views[SUM].data, call->views[IMAGINARY_SUM].data});
}

const prim_description prim_accumulate_complex_call = {
    "prim_accumulate_complex", PRIM_OPERANDS(complex_operands), .check = check_is_complex,
    .run = accumulate_complex};

prim_status prim_accumulate_complex_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                        prim_accumulator *real_sum,
                                        prim_accumulator *imaginary_sum) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), view_of_sum(real_sum),
                       view_of_sum(imaginary_sum)};
  return PRIM_RUN(ctx, prim_accumulate_complex_call, views, 0);
}
