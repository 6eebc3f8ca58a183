/* Chooses a scatter-reduce's way, and finds the bins of a weighted histogram's samples. */
#include <prim/arch/arch.h>

#include "scatter_ways.h"

enum { THREADS = 256, ROWS = 4 };

typedef char bin_samples_storage;
typedef struct {
  const void *samples;
  size_t n;
  prim_bins bins;
  prim_indices keys;
} bin_samples_args;

PRIM_INLINE void bin_samples(bin_samples_storage *storage, bin_samples_args args, size_t team) {
  size_t end = PRIM_LESSER((team + 1) * THREADS * ROWS, args.n);
  PRIM_NO_UNROLL
  for (size_t i = team * THREADS * ROWS + prim_thread(); i < end; i += THREADS)
    prim_set_index(args.keys, i, prim_key_of_sample(&args.bins, args.samples, i));
}

#define PRIM_KERNEL bin_samples
#include <prim/arch/kernel.h>

static prim_status enqueue_keys(prim_context *ctx, const prim_scatter_reduce_job *job,
                                prim_indices keys) {
  const prim_bins *bins = &job->bins;
  size_t n = job->scattering.binning.n;
  if (job->edge_type)
    PRIM_TRY(prim_gpu_validate(
        ctx, "edges",
        prim_check_of_edges(bins->edges.data, bins->edges.size, job->edge_type, bins->n)));
  if (n == 0)
    return PRIM_OK;
  return bin_samples_launch(ctx, PRIM_DIVIDE_UP(n, (size_t)THREADS * ROWS), THREADS,
                            (bin_samples_args){job->samples, n, *bins, keys});
}

/* With no slots, the ordered way only checks that every item is masked out. */
static const prim_back_end *way_of(const prim_scattering *job) {
  bool is_ordered = job->op == PRIM_PROD || job->op == PRIM_EXACT_SUM || job->binning.n_bins == 0;
  return is_ordered ? &prim_gpu_ordered_fold : &prim_gpu_tallies;
}

enum { KEYS };

static void plan_scatter(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_scattering *job = &((const prim_scatter_reduce_job *)work)->scattering;
  if (job->skips_strays)
    prim_want_piece(plan, KEYS, job->binning.n, prim_size_to_count(job->binning.n_bins));
  prim_want_step(ctx, plan, way_of(job), job);
}

static prim_status enqueue_scatter(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_scatter_reduce_job *job = work;
  prim_scattering scattering = job->scattering;
  if (scattering.skips_strays) {
    prim_indices keys = prim_indices_in(plan->pieces[KEYS], scattering.binning.n_bins);
    prim_bin_by(keys, &scattering);
    PRIM_TRY(enqueue_keys(ctx, job, keys));
  }
  return prim_dispatch(ctx, way_of(&scattering), &scattering);
}

const prim_back_end prim_gpu_scatter_reduce = {.plan = plan_scatter, .enqueue = enqueue_scatter};
