/* Each rank counts into scratch, and the counts are summed piece by piece. They go through the host
 * with any MPI, since not every GPU-aware one can reduce device memory. */
#include "collective.h"

#include "jobs/indices.h"

typedef struct {
  const void *in;
  prim_type type;
  size_t n, n_bins;
  void *counts;
  prim_type count_type;
  bool adds, has_edges;
  double lo, hi;
  const void *edges;
  prim_type edge_type;

  char *own_counts; /* on the device */
  char *slots;      /* two, on the host */
  size_t slot_bytes;
} histogram_job;

static prim_status bind_arrays(collective *call, const histogram_job *job) {
  PRIM_TRY(prim_check_real_type(call->ctx, "in", job->type));
  PRIM_TRY(prim_check_index_type(call->ctx, "counts", job->count_type, 0, job->n));
  call->arrays[0] = prim_numbers("in", job->in, job->n, job->type, PRIM_READ);
  call->arrays[1] = prim_numbers("counts", job->counts, job->n_bins, job->count_type,
                                 job->adds ? PRIM_UPDATE : PRIM_WRITE);
  if (!job->has_edges)
    return prim_bind_collective(call, 2);
  PRIM_TRY(prim_check_real_type(call->ctx, "edges", job->edge_type));
  call->arrays[2] = prim_numbers("edges", job->edges, job->n_bins + 1, job->edge_type, PRIM_READ);
  return prim_bind_collective(call, 3);
}

static prim_status count_here(collective *call, void *work) {
  const histogram_job *job = work;
  const void *in = call->arrays[0].address, *edges = call->arrays[2].address;
  if (job->has_edges)
    return prim_histogram_edges_raw(call->ctx, in, job->type, job->n, edges, job->edge_type,
                                    job->n_bins, job->own_counts, job->count_type);
  return prim_histogram_raw(call->ctx, in, job->type, job->n, job->lo, job->hi, job->n_bins,
                            job->own_counts, job->count_type);
}

static prim_status state_edges(collective *call, const histogram_job *job) {
  const prim_operand *edges = &call->arrays[2];
  uint64_t digest = job->edge_type;
  for (size_t at = 0, end = edges->count * edges->item_size; at < end; at += job->slot_bytes) {
    size_t bytes = PRIM_LESSER(end - at, job->slot_bytes);
    PRIM_TRY(prim_copy_to_host(call->ctx, (char *)edges->address + at, bytes, job->slots));
    digest = prim_digest(digest, job->slots, bytes);
  }
  STATE_CHOICE(call, SAME_EDGES, digest);
  return PRIM_OK;
}

static prim_status prepare(collective *call, void *work) {
  histogram_job *job = work;
  PRIM_TRY(bind_arrays(call, job));
  size_t size = prim_size_of(job->count_type);
  prim_scratch_want(call->ctx, (void *)&job->own_counts, job->n_bins, size);
  PRIM_TRY(prim_get_scratch_for(call, count_here, job));
  job->slot_bytes = PRIM_LESSER(job->n_bins * size, SLOT_BYTES);
  PRIM_TRY(prim_steps_pin(call->ctx, 2 * job->slot_bytes, &job->slots));

  double lo = job->lo + 0.0, hi = job->hi + 0.0; /* -0.0 becomes +0.0 */
  STATE_CHOICE(call, SAME_TYPE, job->type);
  STATE_CHOICE(call, SAME_OUT_TYPE, job->count_type);
  STATE_CHOICE(call, SAME_BINS, job->n_bins);
  STATE_CHOICE(call, SAME_LO, lo);
  STATE_CHOICE(call, SAME_HI, hi);
  if (job->has_edges)
    PRIM_TRY(state_edges(call, job));
  return count_here(call, job);
}

static prim_status store_sums(collective *call, const histogram_job *job, size_t first, size_t n) {
  prim_indices sums = prim_indices_at(job->slots, job->count_type, 0);
  char *counts = (char *)call->arrays[1].address + first * sums.size;
  if (job->adds) {
    prim_indices old = prim_indices_at(job->slots + job->slot_bytes, job->count_type, 0);
    PRIM_TRY(prim_copy_to_host(call->ctx, counts, n * sums.size, old.data));
    for (size_t i = 0; i < n; i++)
      prim_set_index(sums, i, prim_index_at(old, i) + prim_index_at(sums, i));
  }
  return prim_copy_to_device(call->ctx, sums.data, n * sums.size, counts);
}

static prim_status sum_counts(collective *call, void *work) {
  const histogram_job *job = work;
  prim_status status =
      prim_check_index_type(call->ctx, "counts", job->count_type, 0, call->votes.n);
  call->is_over = status != PRIM_OK;
  PRIM_TRY(status);

  size_t size = prim_size_of(job->count_type);
  size_t piece = PRIM_LESSER(call->message_bytes, job->slot_bytes) / size;
  for (size_t first = 0; first < job->n_bins; first += piece) {
    size_t n = PRIM_LESSER(job->n_bins - first, piece);
    if (status == PRIM_OK)
      status = prim_copy_to_host(call->ctx, job->own_counts + first * size, n * size, job->slots);
    TRY_MPI(call, MPI_Allreduce(MPI_IN_PLACE, job->slots, (int)n,
                                size == 4 ? MPI_UINT32_T : MPI_UINT64_T, MPI_SUM, call->comm));
    if (status == PRIM_OK)
      status = store_sums(call, job, first, n);
  }
  return status;
}

static const collective_course course = {prepare, NULL, sum_counts, true};

static prim_status count_in_even_bins(prim_context *ctx, MPI_Comm comm, const char *name,
                                      histogram_job job, double lo, double hi) {
  job.lo = lo;
  job.hi = hi;
  return prim_run_collective(ctx, comm, name, &course, &job);
}

static prim_status count_between_edges(prim_context *ctx, MPI_Comm comm, const char *name,
                                       histogram_job job, const void *edges, prim_type edge_type) {
  job.has_edges = true;
  job.edges = edges;
  job.edge_type = edge_type;
  return prim_run_collective(ctx, comm, name, &course, &job);
}

prim_status prim_mpi_histogram_raw(prim_context *ctx, MPI_Comm comm, const void *in, prim_type type,
                                   size_t n, double lo, double hi, size_t n_bins, void *counts,
                                   prim_type count_type) {
  histogram_job job = {in, type, n, n_bins, counts, count_type, .adds = false};
  return count_in_even_bins(ctx, comm, "prim_mpi_histogram", job, lo, hi);
}

prim_status prim_mpi_histogram_add_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                       prim_type type, size_t n, double lo, double hi,
                                       size_t n_bins, void *counts, prim_type count_type) {
  histogram_job job = {in, type, n, n_bins, counts, count_type, .adds = true};
  return count_in_even_bins(ctx, comm, "prim_mpi_histogram_add", job, lo, hi);
}

prim_status prim_mpi_histogram_edges_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                         prim_type type, size_t n, const void *edges,
                                         prim_type edge_type, size_t n_bins, void *counts,
                                         prim_type count_type) {
  histogram_job job = {in, type, n, n_bins, counts, count_type, .adds = false};
  return count_between_edges(ctx, comm, "prim_mpi_histogram_edges", job, edges, edge_type);
}

prim_status prim_mpi_histogram_edges_add_raw(prim_context *ctx, MPI_Comm comm, const void *in,
                                             prim_type type, size_t n, const void *edges,
                                             prim_type edge_type, size_t n_bins, void *counts,
                                             prim_type count_type) {
  histogram_job job = {in, type, n, n_bins, counts, count_type, .adds = true};
  return count_between_edges(ctx, comm, "prim_mpi_histogram_edges_add", job, edges, edge_type);
}
