/* Each rank counts into scratch, and the counts are summed piece by piece. They go through the host
 * with any MPI, since not every GPU-aware one can reduce device memory. */
#include "collective.h"

#include "lib/backend/indices.h"
#include "lib/calls/bin_limits.h"

enum { IN, COUNTS, EDGES };

typedef struct {
  const prim_description *counting; /* the form of the call on one rank that overwrites */
  bool has_edges;
  char *own_counts; /* on the device */
  char *slots;      /* two, on the host */
  size_t slot_bytes;
} histogram_job;

static prim_status count_here(collective *call, const histogram_job *job) {
  prim_view views[PRIM_MOST_OPERANDS];
  memcpy(views, call->local->views, call->local->n_views * sizeof *views);
  views[COUNTS].data = job->own_counts;
  return prim_run(call->ctx, &(prim_call){job->counting, views, call->local->n_views,
                                          .choices = call->local->choices});
}

static prim_status state_edges(collective *call, const histogram_job *job) {
  prim_view edges = call->local->views[EDGES];
  uint64_t digest = edges.type;
  for (size_t at = 0, end = edges.count * edges.item_size; at < end; at += job->slot_bytes) {
    size_t bytes = PRIM_LESSER(end - at, job->slot_bytes);
    PRIM_TRY(prim_copy_to_host(call->ctx, (char *)edges.data + at, bytes, job->slots));
    digest = prim_digest(digest, job->slots, bytes);
  }
  STATE_CHOICE(call, SAME_EDGES, digest);
  return PRIM_OK;
}

enum { OWN_COUNTS };

/* The count on one rank wants no scratch. */
static void plan_counts(collective *call, void *work, prim_plan *plan) {
  prim_view counts = call->local->views[COUNTS];
  prim_want_piece(plan, OWN_COUNTS, counts.count, counts.item_size);
}

static prim_status prepare(collective *call, void *work) {
  histogram_job *job = work;
  const prim_call *local = call->local;
  prim_view counts = local->views[COUNTS];
  job->own_counts = call->plan->pieces[OWN_COUNTS];
  job->slot_bytes = PRIM_LESSER(counts.count * counts.item_size, SLOT_BYTES);
  PRIM_TRY(prim_steps_pin(call->ctx, 2 * job->slot_bytes, &job->slots));

  prim_limits limits = prim_limits_of(local->choices, local->views[IN].type);
  double lo[] = {(double)limits.lo, prim_rest_of(limits.lo)};
  double hi[] = {(double)limits.hi, prim_rest_of(limits.hi)};
  STATE_CHOICE(call, SAME_TYPE, local->views[IN].type);
  STATE_CHOICE(call, SAME_OUT_TYPE, counts.type);
  STATE_CHOICE(call, SAME_BINS, counts.count);
  STATE_CHOICE(call, SAME_LO, lo);
  STATE_CHOICE(call, SAME_HI, hi);
  if (job->has_edges)
    PRIM_TRY(state_edges(call, job));
  return count_here(call, job);
}

static prim_status store_sums(collective *call, const histogram_job *job, size_t first, size_t n) {
  prim_view counts = call->local->views[COUNTS];
  prim_indices sums = prim_indices_at(job->slots, counts.type, 0);
  char *piece = (char *)counts.data + first * sums.size;
  if (call->local->description->operands[COUNTS].access == PRIM_UPDATE) {
    prim_indices old = prim_indices_at(job->slots + job->slot_bytes, counts.type, 0);
    PRIM_TRY(prim_copy_to_host(call->ctx, piece, n * sums.size, old.data));
    for (size_t i = 0; i < n; i++)
      prim_set_index(sums, i, prim_index_at(old, i) + prim_index_at(sums, i));
  }
  return prim_copy_to_device(call->ctx, sums.data, n * sums.size, piece);
}

static prim_status sum_counts(collective *call, void *work) {
  const histogram_job *job = work;
  prim_status status = prim_check_counts_to(call->ctx, call->local, COUNTS, call->votes.n);
  call->is_over = status != PRIM_OK;
  PRIM_TRY(status);

  size_t n_bins = call->local->views[COUNTS].count, size = call->local->views[COUNTS].item_size;
  size_t piece = PRIM_LESSER(call->message_bytes, job->slot_bytes) / size;
  for (size_t first = 0; first < n_bins; first += piece) {
    size_t n = PRIM_LESSER(n_bins - first, piece);
    if (status == PRIM_OK)
      status = prim_copy_to_host(call->ctx, job->own_counts + first * size, n * size, job->slots);
    TRY_MPI(call, MPI_Allreduce(MPI_IN_PLACE, job->slots, (int)n,
                                size == 4 ? MPI_UINT32_T : MPI_UINT64_T, MPI_SUM, call->comm));
    if (status == PRIM_OK)
      status = store_sums(call, job, first, n);
  }
  return status;
}

prim_status prim_count_across(prim_context *ctx, MPI_Comm comm, const char *name, prim_call local) {
  static const collective_course course = {
      plan_counts, prepare, NULL, sum_counts, .writes_arrays = true, .takes_sections = true};
  static const prim_description *const forms[2][2] = {
      {&prim_histogram_call, &prim_histogram_edges_call},
      {&prim_histogram_over_call, &prim_histogram_edges_over_call}};
  /* Edges are one more view, and a scope is two. */
  size_t more = local.n_views - EDGES;
  histogram_job job = {forms[more / 2][more % 2], .has_edges = more % 2};
  return prim_run_collective(ctx, comm, name, &course, local, &job);
}

prim_status prim_mpi_histogram_raw_limits(prim_context *ctx, MPI_Comm comm, const void *in,
                                          prim_type type, size_t n, prim_limit lo, prim_limit hi,
                                          size_t n_bins, void *counts, prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type)};
  return RUN_ACROSS(ctx, comm, prim_histogram_call, views, .lo = lo.most, .hi = hi.most,
                    .lo_rest = lo.rest, .hi_rest = hi.rest);
}

prim_status prim_mpi_histogram_add_raw_limits(prim_context *ctx, MPI_Comm comm, const void *in,
                                              prim_type type, size_t n, prim_limit lo,
                                              prim_limit hi, size_t n_bins, void *counts,
                                              prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type)};
  return RUN_ACROSS(ctx, comm, prim_histogram_add_call, views, .lo = lo.most, .hi = hi.most,
                    .lo_rest = lo.rest, .hi_rest = hi.rest);
}

prim_status prim_mpi_histogram_raw(prim_context *ctx, MPI_Comm comm, const void *in, prim_type type,
                                   size_t n, double lo, double hi, size_t n_bins, void *counts,
                                   prim_type count_type) {
  return prim_mpi_histogram_raw_limits(ctx, comm, in, type, n, prim_real_limit(lo),
                                       prim_real_limit(hi), n_bins, counts, count_type);
}

prim_status prim_mpi_histogram_add_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                       prim_type type, size_t n, double lo, double hi,
                                       size_t n_bins, void *counts, prim_type count_type) {
  return prim_mpi_histogram_add_raw_limits(ctx, comm, in, type, n, prim_real_limit(lo),
                                           prim_real_limit(hi), n_bins, counts, count_type);
}

prim_status prim_mpi_histogram_edges_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                         prim_type type, size_t n, const void *edges,
                                         prim_type edge_type, size_t n_bins, void *counts,
                                         prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type),
                       prim_view_of_numbers(edges, prim_bounds_of(n_bins), edge_type)};
  return RUN_ACROSS(ctx, comm, prim_histogram_edges_call, views, 0);
}

prim_status prim_mpi_histogram_edges_add_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                             prim_type type, size_t n, const void *edges,
                                             prim_type edge_type, size_t n_bins, void *counts,
                                             prim_type count_type) {
  prim_view views[] = {prim_view_of_numbers(in, n, type),
                       prim_view_of_numbers(counts, n_bins, count_type),
                       prim_view_of_numbers(edges, prim_bounds_of(n_bins), edge_type)};
  return RUN_ACROSS(ctx, comm, prim_histogram_edges_add_call, views, 0);
}
