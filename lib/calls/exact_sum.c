#include "exact_sum.h"

#include "field_reduce.h"

enum { IN, SUM, MASK };

static prim_exact_sum_job job_for(prim_view in) {
  unsigned parts = prim_is_complex(in.type) ? 2 : 1;
  return (prim_exact_sum_job){in.data, in.item_size / parts, in.count * parts, .parts = parts};
}

prim_status prim_reduce_exactly(prim_context *ctx, prim_view in, prim_view result) {
  if (in.count == 0)
    return prim_assign(ctx, (uint64_t[2]){0}, result.item_size, result.data);
  prim_exact_sum_job job = job_for(in);
  job.rounded = result.data;
  job.rounded_size = prim_alignment_of(result.type);
  return PRIM_DISPATCH(ctx, prim_host_exact_sum, prim_gpu_exact_sum, &job);
}

prim_status prim_check_sums(prim_context *ctx, const char *name, prim_view sums,
                            const char **left_to_gpu) {
  bool host_can = sums.is_on_host || (!prim_call_is_on_gpu(ctx) && !prim_call_is_measuring(ctx));
  *left_to_gpu = host_can ? NULL : name;
  const prim_accumulator *all = sums.data;
  bool are_sums = true;
  for (size_t k = 0; k < sums.count && host_can; k++)
    for (size_t i = 0; i < PRIM_ACCUMULATOR_DIGITS; i++)
      are_sums &= prim_is_digit_of_sum(all[k].seen, all[k].digits[i]);
  return are_sums ? PRIM_OK
                  : prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                                   "%s holds no sum: an accumulator must start zeroed", name);
}

static prim_status add_section(prim_context *ctx, const prim_call *call,
                               const prim_field_views *views) {
  prim_field_reduce_job job;
  prim_make_reduce_job(views, PRIM_FOR_ACCUMULATOR, 0, call->views[SUM], &job);
  PRIM_TRY(prim_check_sums(ctx, "sum", call->views[SUM], &job.name_of_sums));
  return prim_dispatch(ctx, prim_back_end_for(ctx, &job), &job);
}

/* The sums of the parts follow one another, and any mask follows them. */
static prim_status add_array(prim_context *ctx, prim_call *call) {
  prim_exact_sum_job job = job_for(call->views[IN]);
  job.mask = prim_flags_of(prim_view_if_any(call, SUM + job.parts));
  for (unsigned part = 0; part < job.parts; part++) {
    job.sums[part] = call->views[SUM + part].data;
    PRIM_TRY(prim_check_sums(ctx, call->description->operands[SUM + part].name,
                             call->views[SUM + part], &job.names[part]));
  }
  return job.n == 0 ? PRIM_OK : PRIM_DISPATCH(ctx, prim_host_exact_sum, prim_gpu_exact_sum, &job);
}

static prim_status accumulate(prim_context *ctx, prim_call *call) {
  prim_field_views views = {call->views[IN], .mask = prim_view_if_any(call, MASK)};
  if (!prim_align_views(&views))
    return prim_run_with_packed(ctx, call, MASK);
  return views.items.shape || views.mask.shape ? add_section(ctx, call, &views)
                                               : add_array(ctx, call);
}

static prim_view view_of_sum(prim_accumulator *sum) {
  return prim_view_of_items(sum, 1, sizeof *sum);
}

static const prim_operand real_operands[] = {
    PRIM_SECTION_OPERAND("in", PRIM_HOLDS_FLOATING),
    {"sum", PRIM_HOLDS_ACCUMULATOR, PRIM_UPDATE, PRIM_IS_SCALAR, .alignment = 8},
    PRIM_SECTION_OPERAND("mask", PRIM_HOLDS_FLAGS)};

static prim_status check_is_real(prim_context *ctx, prim_call *call) {
  if (prim_is_complex(call->views[IN].type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "in is complex, which needs the two sums of prim_accumulate_complex");
  return PRIM_OK;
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
    {"real_sum", PRIM_HOLDS_ACCUMULATOR, PRIM_UPDATE, PRIM_IS_SCALAR, .alignment = 8},
    {"imaginary_sum", PRIM_HOLDS_ACCUMULATOR, PRIM_UPDATE, PRIM_IS_SCALAR, .alignment = 8}};

static prim_status check_is_complex(prim_context *ctx, prim_call *call) {
  if (!prim_is_complex(call->views[IN].type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "in is not complex: use prim_accumulate");
  return PRIM_OK;
}

const prim_description prim_accumulate_complex_call = {"prim_accumulate_complex",
                                                       PRIM_OPERANDS(complex_operands),
                                                       .check = check_is_complex, .run = add_array};

prim_status prim_accumulate_complex_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                        prim_accumulator *real_sum,
                                        prim_accumulator *imaginary_sum) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), view_of_sum(real_sum),
                       view_of_sum(imaginary_sum)};
  return PRIM_RUN(ctx, prim_accumulate_complex_call, views, 0);
}
