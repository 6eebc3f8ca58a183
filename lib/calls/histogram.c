#include <prim/api/histogram.h>

#include "bins.h"
#include "field.h"
#include "lib/backend/histogram.h"
#include "validate.h"

enum { IN, COUNTS, EDGES };

enum { HAS_EDGES = 1, HAS_SCOPE = 2 };

// clang-format off
#define SAMPLES_AND_COUNTS(access)                                                                 \
  PRIM_SECTION_OPERAND("in", PRIM_HOLDS_REALS),                                                    \
  {"counts", PRIM_HOLDS_INDICES, access, .role = PRIM_IS_ARRAY}
#define EDGES_OPERAND {"edges", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY}
// clang-format on

static const prim_operand overwriting[] = {SAMPLES_AND_COUNTS(PRIM_WRITE), EDGES_OPERAND,
                                           PRIM_SCOPE_OPERANDS};
static const prim_operand adding[] = {SAMPLES_AND_COUNTS(PRIM_UPDATE), EDGES_OPERAND,
                                      PRIM_SCOPE_OPERANDS};
static const prim_operand overwriting_evenly[] = {SAMPLES_AND_COUNTS(PRIM_WRITE),
                                                  PRIM_SCOPE_OPERANDS};
static const prim_operand adding_evenly[] = {SAMPLES_AND_COUNTS(PRIM_UPDATE), PRIM_SCOPE_OPERANDS};

static size_t edges_of(const prim_call *call) {
  return call->description->form & HAS_EDGES ? EDGES : call->n_views;
}

static prim_status check(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_check_counts_to(ctx, call, COUNTS, call->views[IN].count));
  if (call->description->form & HAS_SCOPE) {
    if (call->choices.dims)
      return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "dims is given, but a histogram takes none");
    PRIM_TRY(prim_check_scope(ctx, call, 0));
  }
  return prim_check_bins(ctx, call, call->views[COUNTS].count, edges_of(call));
}

static prim_histogram_job job_of(const prim_call *call, prim_field *field) {
  prim_view in = call->views[IN], counts = call->views[COUNTS];
  prim_histogram_job job = {.in = in.data,
                            .counts = prim_indices_of(counts),
                            .adds = call->description->operands[COUNTS].access == PRIM_UPDATE,
                            .edge_type = prim_view_if_any(call, edges_of(call)).type};
  job.n = prim_bins_of(call, counts.count, edges_of(call), &job.bins) ? in.count : 0;
  prim_field_views views = call->description->form & HAS_SCOPE ? prim_views_in_scope(call, 0)
                                                               : (prim_field_views){.items = in};
  if (job.n > 0 && !prim_is_plain(&views)) {
    prim_make_field(&views, 0, field);
    job.field = field;
  }
  return job;
}

static prim_status count(prim_context *ctx, prim_call *call) {
  prim_field field;
  prim_histogram_job job = job_of(call, &field);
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

#define COUNTING(its_form) .check = check, .run = count, .form = (its_form)
const prim_description prim_histogram_call = {"prim_histogram", overwriting, EDGES, COUNTING(0)};
const prim_description prim_histogram_add_call = {"prim_histogram_add", adding, EDGES, COUNTING(0)};
const prim_description prim_histogram_edges_call = {"prim_histogram_edges", overwriting, EDGES + 1,
                                                    COUNTING(HAS_EDGES)};
const prim_description prim_histogram_edges_add_call = {"prim_histogram_edges_add", adding,
                                                        EDGES + 1, COUNTING(HAS_EDGES)};
const prim_description prim_histogram_over_call = {
    "prim_histogram_over", PRIM_OPERANDS(overwriting_evenly), COUNTING(HAS_SCOPE)};
const prim_description prim_histogram_add_over_call = {
    "prim_histogram_add_over", PRIM_OPERANDS(adding_evenly), COUNTING(HAS_SCOPE)};
const prim_description prim_histogram_edges_over_call = {
    "prim_histogram_edges_over", PRIM_OPERANDS(overwriting), COUNTING(HAS_EDGES | HAS_SCOPE)};
const prim_description prim_histogram_edges_add_over_call = {
    "prim_histogram_edges_add_over", PRIM_OPERANDS(adding), COUNTING(HAS_EDGES | HAS_SCOPE)};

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

prim_status prim_histogram_over_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                    const prim_scope *scope, prim_limit lo, prim_limit hi,
                                    size_t n_bins, void *counts, prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type), PRIM_SCOPE_VIEWS(scope)};
  return PRIM_RUN(ctx, prim_histogram_over_call, views, .lo = lo.most, .hi = hi.most,
                  .lo_rest = lo.rest, .hi_rest = hi.rest, PRIM_SCOPE_CHOICES(scope));
}

prim_status prim_histogram_edges_over_raw(prim_context *ctx, const void *in, prim_type type,
                                          size_t n, const prim_scope *scope, const void *edges,
                                          prim_type edge_type, size_t n_bins, void *counts,
                                          prim_type count_type) {
  prim_view views[] = {
      prim_view_of_numbers(in, n, type), prim_view_of_numbers(counts, n_bins, count_type),
      prim_view_of_numbers(edges, prim_bounds_of(n_bins), edge_type), PRIM_SCOPE_VIEWS(scope)};
  return PRIM_RUN(ctx, prim_histogram_edges_over_call, views, PRIM_SCOPE_CHOICES(scope));
}

prim_status prim_histogram_add_over_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                        const prim_scope *scope, prim_limit lo, prim_limit hi,
                                        size_t n_bins, void *counts, prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type), PRIM_SCOPE_VIEWS(scope)};
  return PRIM_RUN(ctx, prim_histogram_add_over_call, views, .lo = lo.most, .hi = hi.most,
                  .lo_rest = lo.rest, .hi_rest = hi.rest, PRIM_SCOPE_CHOICES(scope));
}

prim_status prim_histogram_edges_add_over_raw(prim_context *ctx, const void *in, prim_type type,
                                              size_t n, const prim_scope *scope, const void *edges,
                                              prim_type edge_type, size_t n_bins, void *counts,
                                              prim_type count_type) {
  prim_view views[] = {
      prim_view_of_numbers(in, n, type), prim_view_of_numbers(counts, n_bins, count_type),
      prim_view_of_numbers(edges, prim_bounds_of(n_bins), edge_type), PRIM_SCOPE_VIEWS(scope)};
  return PRIM_RUN(ctx, prim_histogram_edges_add_over_call, views, PRIM_SCOPE_CHOICES(scope));
}
