#include "lib/backend/merge.h"
#include "engines.h"
#include "lib/backend/sort.h"

#define WORD_TEMPLATE "offload/merge/merge-inl.h"
#define LEAST_BITS 32
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

prim_merge_engine prim_merge_engine_for(const prim_context *ctx, prim_layout layout) {
  if (layout.value_size || layout.order.is_floating)
    return layout.key_size == 8 ? merge_tagged_64_engine(ctx) : merge_tagged_32_engine(ctx);
  return layout.key_size == 8 ? merge_bare_64_engine(ctx) : merge_bare_32_engine(ctx);
}

static prim_layout layout_of(const prim_merge_job *job) {
  return prim_layout_of(job->key_type, job->direction, job->value_size);
}

static void plan_merge(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_merge_job *job = work;
  size_t tiles =
      PRIM_DIVIDE_UP(job->a.n + job->b.n, prim_merge_engine_for(ctx, layout_of(job)).tile_size);
  if (tiles > PRIM_TUNED(prim_architecture_of(ctx), merge_uncut))
    prim_want_cuts(ctx, plan, tiles);
}

static prim_status enqueue_merge(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_merge_job *job = work;
  prim_two_runs runs = prim_runs_of_job(job);
  prim_merges merges = {.layout = layout_of(job),
                        .data = runs.out,
                        .n = runs.n_a + runs.n_b,
                        .spare = runs.a,
                        .n_first = runs.n_a,
                        .second = runs.b,
                        .cuts = plan->pieces[PRIM_CUTS],
                        .first_step = 1};
  prim_merge_engine engine = prim_merge_engine_for(ctx, merges.layout);
  merges.tiles = (uint32_t)PRIM_DIVIDE_UP(merges.n, engine.tile_size);
  return prim_enqueue_merges(ctx, engine, merges, merges.first_step);
}

const prim_back_end prim_gpu_merge = {.plan = plan_merge, .enqueue = enqueue_merge};

static prim_merge_sort_job with_engine(const prim_context *ctx, const prim_sort_job *job) {
  prim_layout layout = prim_layout_of(job->key_type, job->direction, job->value_size);
  return (prim_merge_sort_job){prim_merge_engine_for(ctx, layout), layout,
                               prim_columns_of(job->keys, job->values), job->n};
}

static void plan_sort(const prim_context *ctx, const void *job, prim_plan *plan) {
  prim_merge_sort_job sort = with_engine(ctx, job);
  prim_plan_merge_sort(ctx, &sort, plan);
}

static prim_status enqueue_sort(prim_context *ctx, const void *job, const prim_plan *plan) {
  prim_merge_sort_job sort = with_engine(ctx, job);
  return prim_enqueue_merge_sort(ctx, &sort, plan);
}

const prim_back_end prim_gpu_merge_sort = {.plan = plan_sort, .enqueue = enqueue_sort};
