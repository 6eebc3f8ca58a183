#include "scatter_reduce.h"

#include <prim/api/scatter_reduce.h>

#include "entry.h"
#include "lib/context/verdict.h"
#include "validate.h"

enum { INDICES, VALUES, OUT, MASK };

static const prim_operand operands[] = {
    {"indices", PRIM_HOLDS_INDICES, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"values", PRIM_HOLDS_NUMBERS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"out", PRIM_HOLDS_NUMBERS, PRIM_UPDATE, .role = PRIM_IS_ARRAY},
    {"mask", PRIM_HOLDS_FLAGS, PRIM_READ, .role = PRIM_IS_ARRAY}};

prim_scattering prim_scattering_of(prim_view values, size_t width, prim_op op, prim_view out) {
  prim_scattering job = {.binning = {.n = values.count / width, .n_bins = out.count / width},
                         .width = width * prim_parts_of(values.type),
                         .values = prim_column_of(values.data, values.type, 0),
                         .out = prim_column_of(out.data, out.type, 0),
                         .op = op,
                         .kind = prim_kind_of((prim_fold){op, values.type, out.type})};
  job.values.stride = job.values.size;
  job.out.stride = job.out.size;
  job.values.widens_to_double = job.kind == PRIM_DOUBLES && values.type != out.type;
  return job;
}

static prim_status check(prim_context *ctx, prim_call *call) {
  prim_op op = call->choices.op;
  if (call->choices.columns == 0)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "width is 0, but an item needs a number");
  if (op == PRIM_EXACT_SUM)
    PRIM_TRY(prim_check_contents(ctx, "values", PRIM_HOLDS_FLOATING, &call->views[VALUES]));
  return prim_check_fold(ctx, call, op == PRIM_EXACT_SUM ? PRIM_SUM : op, VALUES, OUT);
}

static prim_status check_unless_on_gpu(prim_context *ctx, const prim_binning *binning) {
  prim_validate_job check = prim_check_of_binning(binning);
  if (!binning->mask.size || prim_call_is_on_gpu(ctx) || prim_call_is_measuring(ctx))
    return prim_check_unless_on_gpu(ctx, "indices", check);
  for (size_t i = 0; i < binning->n; i++)
    if (prim_bin_at(binning, i) == binning->n_bins) {
      prim_verdict verdict = prim_verdict_on(prim_suspect_for(ctx, "indices"), check, i);
      return prim_halt(ctx, &verdict);
    }
  return PRIM_OK;
}

static prim_status scatter_reduce(prim_context *ctx, prim_call *call) {
  prim_view indices = call->views[INDICES];
  if (indices.count == 0)
    return prim_end_idle(call);
  prim_scatter_reduce_job job = {.scattering =
                                     prim_scattering_of(call->views[VALUES], call->choices.columns,
                                                        call->choices.op, call->views[OUT])};
  prim_binning *binning = &job.scattering.binning;
  binning->keys = prim_column_of(indices.data, indices.type, 0);
  binning->mask = prim_flags_of(prim_view_if_any(call, MASK));
  binning->base = (uint8_t)indices.base;
  PRIM_TRY(check_unless_on_gpu(ctx, binning));
  return PRIM_DISPATCH(ctx, prim_host_scatter_reduce, prim_gpu_scatter_reduce, &job);
}

const prim_description prim_scatter_reduce_call = {"prim_scatter_reduce", operands, MASK,
                                                   .check = check, .run = scatter_reduce};
const prim_description prim_scatter_reduce_masked_call = {
    "prim_scatter_reduce_masked", PRIM_OPERANDS(operands), .check = check, .run = scatter_reduce};

prim_status prim_scatter_reduce_raw(prim_context *ctx, const void *values, prim_type type,
                                    size_t width, const void *indices, prim_type index_type,
                                    int base, size_t n, prim_op op, void *out, prim_type out_type,
                                    size_t n_out) {
  prim_view views[] = {prim_view_of_indices(indices, n, index_type, base),
                       prim_view_of_numbers(values, prim_cells_of(n, width), type),
                       prim_view_of_numbers(out, prim_cells_of(n_out, width), out_type)};
  return PRIM_RUN(ctx, prim_scatter_reduce_call, views, .op = op, .columns = width);
}

prim_status prim_scatter_reduce_masked_raw(prim_context *ctx, const void *values, prim_type type,
                                           size_t width, const void *indices, prim_type index_type,
                                           int base, const void *mask, size_t mask_size, size_t n,
                                           prim_op op, void *out, prim_type out_type,
                                           size_t n_out) {
  prim_view views[] = {prim_view_of_indices(indices, n, index_type, base),
                       prim_view_of_numbers(values, prim_cells_of(n, width), type),
                       prim_view_of_numbers(out, prim_cells_of(n_out, width), out_type),
                       prim_view_of_items(mask, n, mask_size)};
  return PRIM_RUN(ctx, prim_scatter_reduce_masked_call, views, .op = op, .columns = width);
}
