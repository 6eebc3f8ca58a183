#include "lib/backend/merge.h"
#include "engines.h"
#include "lib/backend/sort.h"

#define PRIM_NAME merge_bare_32
#define RANK_BITS 32
#define HAS_TAGS 0
#include "engine-inl.h"
#define PRIM_NAME merge_bare_64
#define RANK_BITS 64
#define HAS_TAGS 0
#include "engine-inl.h"
#define PRIM_NAME merge_tagged_32
#define RANK_BITS 32
#define HAS_TAGS 1
#include "engine-inl.h"
#define PRIM_NAME merge_tagged_64
#define RANK_BITS 64
#define HAS_TAGS 1
#include "engine-inl.h"

prim_merge_engine prim_merge_engine_for(const prim_context *ctx, prim_layout layout) {
  if (layout.value_size || layout.order.is_floating)
    return layout.key_size == 8 ? merge_tagged_64_engine(ctx) : merge_tagged_32_engine(ctx);
  return layout.key_size == 8 ? merge_bare_64_engine(ctx) : merge_bare_32_engine(ctx);
}

prim_status prim_gpu_merge(prim_context *ctx, const prim_merge_job *job) {
  prim_two_runs runs = prim_runs_of_job(job);
  prim_merge_plan plan = {.layout = prim_layout_of(job->key_type, job->direction, job->value_size),
                          .data = runs.out,
                          .n = runs.n_a + runs.n_b,
                          .spare = runs.a,
                          .n_first = runs.n_a,
                          .second = runs.b,
                          .first_step = 1};
  prim_merge_engine engine = prim_merge_engine_for(ctx, plan.layout);
  plan.tiles = (uint32_t)PRIM_DIVIDE_UP(plan.n, engine.tile_size);
  if (plan.tiles > PRIM_TUNED(prim_architecture_of(ctx), merge_uncut))
    prim_want_cuts(ctx, plan.tiles, &plan);
  PRIM_TRY(prim_scratch_get(ctx));
  return prim_run_steps(ctx, engine, plan, plan.first_step);
}

prim_status prim_gpu_merge_sort(prim_context *ctx, const prim_sort_job *job) {
  prim_layout layout = prim_layout_of(job->key_type, job->direction, job->value_size);
  return prim_merge_sort_with(ctx, prim_merge_engine_for(ctx, layout), layout,
                              prim_columns_of(job->keys, job->values), job->n);
}
