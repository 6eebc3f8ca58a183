#include <prim/api/histogram.h>

#include "bins.h"
#include "checks.h"
#include "jobs/histogram.h"
#include "validate.h"

/* The arguments that all four calls have. */
typedef struct {
  const char *name;
  bool adds;
  const void *in;
  prim_type type;
  size_t n, n_bins;
  void *counts;
  prim_type count_type, edge_type;
} request;

/* Writes the operands of `in` and `counts`. */
static prim_status begin(prim_context **ctx, request call, prim_operand arrays[2]) {
  PRIM_TRY(prim_call_begin(ctx, call.name));
  PRIM_TRY(prim_check_real_type(*ctx, "in", call.type));
  PRIM_TRY(prim_check_index_type(*ctx, "counts", call.count_type, 0, call.n));
  if (call.n_bins < 1 || call.n_bins > PRIM_MOST_BINS)
    return prim_call_fail(*ctx, PRIM_ERROR_ARGUMENT, "n_bins is %zu, but must be from 1 to %zu",
                          call.n_bins, PRIM_MOST_BINS);
  arrays[0] = prim_numbers("in", call.in, call.n, call.type, PRIM_READ);
  arrays[1] = prim_numbers("counts", call.counts, call.n_bins, call.count_type,
                           call.adds ? PRIM_UPDATE : PRIM_WRITE);
  return PRIM_OK;
}

static prim_status finish(prim_context *ctx, request call, const prim_operand arrays[2],
                          prim_bins bins) {
  bool is_idle = call.adds && call.n == 0;
  if (call.edge_type && (is_idle || !prim_call_is_on_gpu(ctx)))
    PRIM_TRY(prim_check_edges(ctx, bins.edges.data, call.edge_type, bins.n));
  if (is_idle)
    return prim_call_end_early(ctx);
  prim_indices counts = prim_indices_at(arrays[1].address, call.count_type, 0);
  prim_histogram_job job = {arrays[0].address, call.n, bins, counts, call.adds, call.edge_type};
  prim_status status = PRIM_DISPATCH(ctx, histogram, &job);
  if (call.edge_type && status == PRIM_ERROR_ARGUMENT)
    PRIM_TRY(prim_check_edges(ctx, bins.edges.data, call.edge_type, bins.n));
  return prim_call_end(ctx, status);
}

static prim_status count_in_even_bins(prim_context *ctx, request call, double lo, double hi) {
  prim_operand arrays[2];
  prim_bins bins;
  bool is_empty;
  PRIM_TRY(begin(&ctx, call, arrays));
  PRIM_TRY(prim_even_bins(ctx, call.type, lo, hi, call.n_bins, &bins, &is_empty));
  PRIM_TRY(prim_call_bind(ctx, arrays, PRIM_COUNT_OF(arrays)));
  if (is_empty)
    call.n = 0;
  return finish(ctx, call, arrays, bins);
}

static prim_status count_between_edges(prim_context *ctx, request call, const void *edges,
                                       prim_type edge_type) {
  prim_operand arrays[3];
  PRIM_TRY(begin(&ctx, call, arrays));
  if (edge_type != call.type && edge_type != prim_widest_of(call.type))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "edges must have the type of in, or the 64-bit type of its kind");
  arrays[2] = prim_numbers("edges", edges, call.n_bins + 1, edge_type, PRIM_READ);
  PRIM_TRY(prim_call_bind(ctx, arrays, PRIM_COUNT_OF(arrays)));
  call.edge_type = edge_type;
  return finish(ctx, call, arrays,
                prim_bins_between(arrays[2].address, edge_type, call.type, call.n_bins));
}

prim_status prim_histogram_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                               double lo, double hi, size_t n_bins, void *counts,
                               prim_type count_type) {
  request call = {"prim_histogram", false, in, type, n, n_bins, counts, count_type, 0};
  return count_in_even_bins(ctx, call, lo, hi);
}

prim_status prim_histogram_add_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                   double lo, double hi, size_t n_bins, void *counts,
                                   prim_type count_type) {
  request call = {"prim_histogram_add", true, in, type, n, n_bins, counts, count_type, 0};
  return count_in_even_bins(ctx, call, lo, hi);
}

prim_status prim_histogram_edges_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                     const void *edges, prim_type edge_type, size_t n_bins,
                                     void *counts, prim_type count_type) {
  request call = {"prim_histogram_edges", false, in, type, n, n_bins, counts, count_type, 0};
  return count_between_edges(ctx, call, edges, edge_type);
}

prim_status prim_histogram_edges_add_raw(prim_context *ctx, const void *in, prim_type type,
                                         size_t n, const void *edges, prim_type edge_type,
                                         size_t n_bins, void *counts, prim_type count_type) {
  request call = {"prim_histogram_edges_add", true, in, type, n, n_bins, counts, count_type, 0};
  return count_between_edges(ctx, call, edges, edge_type);
}
