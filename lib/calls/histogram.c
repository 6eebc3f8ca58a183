#include <prim/api/histogram.h>

#include "bins.h"
#include "entry.h"
#include "lib/backend/histogram.h"
#include "validate.h"

enum { IN, COUNTS, EDGES };

#define HISTOGRAM_OPERANDS(access_to_counts)                                                       \
  {                                                                                                \
    {"in", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},                                    \
        {"counts", PRIM_HOLDS_INDICES, access_to_counts, .role = PRIM_IS_ARRAY}, {                 \
      "edges", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY                                  \
    }                                                                                              \
  }

static const prim_operand overwriting[] = HISTOGRAM_OPERANDS(PRIM_WRITE);
static const prim_operand adding[] = HISTOGRAM_OPERANDS(PRIM_UPDATE);

static prim_status check(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_check_counts_to(ctx, call, COUNTS, call->views[IN].count));
  return prim_check_bins(ctx, call, call->views[COUNTS].count, EDGES);
}

static prim_histogram_job job_of(const prim_call *call) {
  prim_view in = call->views[IN], counts = call->views[COUNTS];
  prim_histogram_job job = {.in = in.data,
                            .counts = prim_indices_of(counts),
                            .adds = call->description->operands[COUNTS].access == PRIM_UPDATE,
                            .edge_type = prim_view_if_any(call, EDGES).type};
  job.n = prim_bins_of(call, counts.count, EDGES, &job.bins) ? in.count : 0;
  return job;
}

static prim_status count(prim_context *ctx, prim_call *call) {
  prim_histogram_job job = job_of(call);
  bool is_idle = job.adds && job.n == 0;
  if (job.edge_type) {
    prim_validate_job check =
        prim_check_of_edges(job.bins.edges.data, job.bins.edges.size, job.edge_type, job.bins.n);
    if (is_idle)
      return prim_only_check(ctx, call, "edges", check);
    PRIM_TRY(prim_check_unless_on_gpu(ctx, "edges", check));
  }
  return is_idle ? prim_end_idle(call)
                 : PRIM_DISPATCH(ctx, prim_host_histogram, prim_gpu_histogram, &job);
}

#define COUNTING .check = check, .run = count
const prim_description prim_histogram_call = {"prim_histogram", overwriting, EDGES, COUNTING};
const prim_description prim_histogram_add_call = {"prim_histogram_add", adding, EDGES, COUNTING};
const prim_description prim_histogram_edges_call = {"prim_histogram_edges",
                                                    PRIM_OPERANDS(overwriting), COUNTING};
const prim_description prim_histogram_edges_add_call = {"prim_histogram_edges_add",
                                                        PRIM_OPERANDS(adding), COUNTING};

prim_status prim_histogram_raw_limits(prim_context *ctx, const void *in, prim_type type, size_t n,
                                      prim_limit lo, prim_limit hi, size_t n_bins, void *counts,
                                      prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type)};
  return PRIM_RUN(ctx, prim_histogram_call, views, .lo = lo.most, .hi = hi.most, .lo_rest = lo.rest,
                  .hi_rest = hi.rest);
}

prim_status prim_histogram_add_raw_limits(prim_context *ctx, const void *in, prim_type type,
                                          size_t n, prim_limit lo, prim_limit hi, size_t n_bins,
                                          void *counts, prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type)};
  return PRIM_RUN(ctx, prim_histogram_add_call, views, .lo = lo.most, .hi = hi.most,
                  .lo_rest = lo.rest, .hi_rest = hi.rest);
}

prim_status prim_histogram_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                               double lo, double hi, size_t n_bins, void *counts,
                               prim_type count_type) {
  return prim_histogram_raw_limits(ctx, in, type, n, prim_real_limit(lo), prim_real_limit(hi),
                                   n_bins, counts, count_type);
}

prim_status prim_histogram_add_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                   double lo, double hi, size_t n_bins, void *counts,
                                   prim_type count_type) {
  return prim_histogram_add_raw_limits(ctx, in, type, n, prim_real_limit(lo), prim_real_limit(hi),
                                       n_bins, counts, count_type);
}

prim_status prim_histogram_edges_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                     const void *edges, prim_type edge_type, size_t n_bins,
                                     void *counts, prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type),
                       prim_view_of_numbers(edges, prim_bounds_of(n_bins), edge_type)};
  return PRIM_RUN(ctx, prim_histogram_edges_call, views, 0);
}

prim_status prim_histogram_edges_add_raw(prim_context *ctx, const void *in, prim_type type,
                                         size_t n, const void *edges, prim_type edge_type,
                                         size_t n_bins, void *counts, prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type),
                       prim_view_of_numbers(edges, prim_bounds_of(n_bins), edge_type)};
  return PRIM_RUN(ctx, prim_histogram_edges_add_call, views, 0);
}
