#include <prim/api/histogram.h>

#include "bins.h"
#include "entry.h"
#include "scatter_reduce.h"
#include "validate.h"

enum { IN, WEIGHTS, SUMS, EDGES };

#define WEIGHTED_OPERANDS(access_to_sums)                                                          \
  {                                                                                                \
    {"in", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},                                    \
        {"weights", PRIM_HOLDS_NUMBERS, PRIM_READ, .role = PRIM_IS_ARRAY},                         \
        {"sums", PRIM_HOLDS_NUMBERS, access_to_sums, .role = PRIM_IS_ARRAY}, {                     \
      "edges", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY                                  \
    }                                                                                              \
  }

static const prim_operand overwriting[] = WEIGHTED_OPERANDS(PRIM_WRITE);
static const prim_operand adding[] = WEIGHTED_OPERANDS(PRIM_UPDATE);

static prim_status check(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_check_fold(ctx, call, PRIM_SUM, WEIGHTS, SUMS));
  return prim_check_bins(ctx, call, call->views[SUMS].count, EDGES);
}

static prim_status add_weights(prim_context *ctx, prim_call *call) {
  prim_view sums = call->views[SUMS];
  prim_scatter_reduce_job job = {prim_scattering_of(call->views[WEIGHTS], 1, PRIM_SUM, sums),
                                 call->views[IN].data,
                                 .edge_type = prim_view_if_any(call, EDGES).type};
  job.scattering.starts_from_zero = call->description->operands[SUMS].access == PRIM_WRITE;
  job.scattering.skips_strays = true;
  if (!prim_bins_of(call, sums.count, EDGES, &job.bins))
    job.scattering.binning.n = 0;
  if (job.edge_type)
    PRIM_TRY(prim_check_unless_on_gpu(
        ctx, "edges",
        prim_check_of_edges(job.bins.edges.data, job.bins.edges.size, job.edge_type, sums.count)));
  return PRIM_DISPATCH(ctx, prim_host_scatter_reduce, prim_gpu_scatter_reduce, &job);
}

#define WEIGHING .check = check, .run = add_weights
const prim_description prim_histogram_weighted_call = {"prim_histogram_weighted", overwriting,
                                                       EDGES, WEIGHING};
const prim_description prim_histogram_weighted_add_call = {"prim_histogram_weighted_add", adding,
                                                           EDGES, WEIGHING};
const prim_description prim_histogram_weighted_edges_call = {"prim_histogram_weighted_edges",
                                                             PRIM_OPERANDS(overwriting), WEIGHING};
const prim_description prim_histogram_weighted_edges_add_call = {
    "prim_histogram_weighted_edges_add", PRIM_OPERANDS(adding), WEIGHING};

#define SAMPLES_AND_SUMS                                                                           \
  prim_view_of_numbers(in, n, type), prim_view_of_numbers(weights, n, weight_type),                \
      prim_view_of_numbers(sums, n_bins, sum_type)

prim_status prim_histogram_weighted_raw(prim_context *ctx, const void *in, prim_type type,
                                        const void *weights, prim_type weight_type, size_t n,
                                        prim_limit lo, prim_limit hi, size_t n_bins, void *sums,
                                        prim_type sum_type) {
  prim_view views[] = {SAMPLES_AND_SUMS};
  return PRIM_RUN(ctx, prim_histogram_weighted_call, views, .lo = lo.most, .hi = hi.most,
                  .lo_rest = lo.rest, .hi_rest = hi.rest);
}

prim_status prim_histogram_weighted_add_raw(prim_context *ctx, const void *in, prim_type type,
                                            const void *weights, prim_type weight_type, size_t n,
                                            prim_limit lo, prim_limit hi, size_t n_bins, void *sums,
                                            prim_type sum_type) {
  prim_view views[] = {SAMPLES_AND_SUMS};
  return PRIM_RUN(ctx, prim_histogram_weighted_add_call, views, .lo = lo.most, .hi = hi.most,
                  .lo_rest = lo.rest, .hi_rest = hi.rest);
}

prim_status prim_histogram_weighted_edges_raw(prim_context *ctx, const void *in, prim_type type,
                                              const void *weights, prim_type weight_type, size_t n,
                                              const void *edges, prim_type edge_type, size_t n_bins,
                                              void *sums, prim_type sum_type) {
  prim_view views[] = {SAMPLES_AND_SUMS,
                       prim_view_of_numbers(edges, prim_bounds_of(n_bins), edge_type)};
  return PRIM_RUN(ctx, prim_histogram_weighted_edges_call, views, 0);
}

prim_status prim_histogram_weighted_edges_add_raw(prim_context *ctx, const void *in, prim_type type,
                                                  const void *weights, prim_type weight_type,
                                                  size_t n, const void *edges, prim_type edge_type,
                                                  size_t n_bins, void *sums, prim_type sum_type) {
  prim_view views[] = {SAMPLES_AND_SUMS,
                       prim_view_of_numbers(edges, prim_bounds_of(n_bins), edge_type)};
  return PRIM_RUN(ctx, prim_histogram_weighted_edges_add_call, views, 0);
}
