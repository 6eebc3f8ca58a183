/* Chooses a scatter-reduce's way, and finds the bins of a weighted histogram's samples. */
#include "scatter_plans.h"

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

static prim_status add_weights(prim_context *ctx, const prim_scatter_reduce_job *job) {
  tallying plan;
  prim_indices keys = prim_indices_up_to(job->bins.n);
  prim_plan_tallies(ctx, &job->scattering, &plan);
  prim_scratch_want(ctx, (void *)&keys.data, plan.job.binning.n, keys.size);
  PRIM_TRY(prim_scratch_get(ctx));
  prim_bin_by(keys, &plan.job);
  PRIM_TRY(enqueue_keys(ctx, job, keys));
  return prim_enqueue_tallies(ctx, plan);
}

/* With no slots, the ordered way only checks that every item is masked out. */
prim_status prim_gpu_scatter_reduce(prim_context *ctx, const prim_scatter_reduce_job *job) {
  const prim_scattering *scattering = &job->scattering;
  if (scattering->skips_strays)
    return add_weights(ctx, job);
  bool is_ordered = scattering->op == PRIM_PROD || scattering->op == PRIM_EXACT_SUM ||
                    scattering->binning.n_bins == 0;
  ordered_fold ordered;
  tallying tallies;
  if (is_ordered)
    prim_plan_ordered_fold(ctx, scattering, &ordered);
  else
    prim_plan_tallies(ctx, scattering, &tallies);
  PRIM_TRY(prim_scratch_get(ctx));
  return is_ordered ? prim_enqueue_ordered_fold(ctx, scattering, &ordered)
                    : prim_enqueue_tallies(ctx, tallies);
}
