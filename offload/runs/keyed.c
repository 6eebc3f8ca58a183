/* Reduce by key and run-length encoding: a head is a key that differs from the one before it. */
#include "lib/backend/keyed.h"

#include <prim/detail/team/key_order.h>

#define RUN_THREADS PRIM_TUNED(PRIM_ARCHITECTURE, keyed_threads) /* for the kernel alone */
#define RUN_WIDENS_FLOATS true                                   /* beside wide keys */
#include "runs.h"

typedef struct {
  prim_column keys;
  uint64_t flip;
  bool is_floating;
  size_t n;
  prim_folding folding;
  char *run_keys;              /* or NULL */
  const uint32_t *second_keys; /* if the keys are pairs; or NULL */
  uint32_t *second_run_keys;
  prim_indices n_runs;
  prim_relay relay;
} keyed_args;

PRIM_INLINE void prefetch_ahead(keyed_args args, size_t tile, size_t tile_size) {
  size_t ahead = tile + PRIM_SLIDE_PREFETCH_TILES;
  if (ahead + 1 >= args.relay.tiles)
    return;
  prefetch_column(args.keys, ahead * tile_size, tile_size);
  prefetch_column(args.folding.in, ahead * tile_size, tile_size);
  if (args.second_keys)
    prim_team_prefetch(args.second_keys + ahead * tile_size, tile_size * sizeof(uint32_t));
}

PRIM_INLINE uint64_t pair_at(keyed_args args, size_t i) {
  return (uint64_t)args.second_keys[i] << 32 | ((const uint32_t *)(void *)args.keys.data)[i];
}

/* The warp writes one half of each pair: 0 for the first, 1 for the second. */
PRIM_INLINE void write_halves(const uint64_t *pairs, unsigned count, unsigned half, uint32_t *out) {
  PRIM_UNROLL_BY(4)
  for (unsigned i = prim_first_in_aligned_rows(out, sizeof *out); i < count; i += PRIM_LANES)
    out[i] = (uint32_t)(pairs[i] >> 32 * half);
}

#define WORD_TEMPLATE "offload/runs/keyed-inl.h"
#define LEAST_BITS 32
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

static bool is_wide(const prim_reduce_by_key_job *job) {
  return job->has_pairs || prim_size_of(job->key_type) == 8 ||
         prim_alignment_of(job->fold.out_type) == 8;
}

static unsigned threads_of(const prim_context *ctx) {
  return PRIM_TUNED(prim_architecture_of(ctx), keyed_threads);
}

static size_t tiles_of(const prim_context *ctx, const prim_reduce_by_key_job *job) {
  return PRIM_DIVIDE_UP(job->n, (size_t)threads_of(ctx) * (is_wide(job) ? rows_64 : rows_32));
}

static void plan_runs(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_reduce_by_key_job *job = work;
  (is_wide(job) ? want_links_64 : want_links_32)(ctx, plan, tiles_of(ctx, job));
}

static prim_status enqueue_runs(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_reduce_by_key_job *job = work;
  prim_key_order order = prim_order_of(job->key_type, PRIM_ASCENDING);
  keyed_args args = {.keys = prim_column_of(job->keys, job->key_type, 0),
                     .flip = order.flip,
                     .is_floating = order.is_floating,
                     .n = job->n,
                     .second_keys = job->second_keys,
                     .second_run_keys = job->second_run_keys,
                     .n_runs = job->n_runs,
                     .relay = prim_relay_of(ctx, tiles_of(ctx, job))};
  for (size_t part = prim_parts_of(job->fold.in_type); part-- > 0;) {
    args.folding = prim_folding_of(job->fold, job->values, job->run_values, part);
    args.run_keys = part == 0 ? job->run_keys : NULL; /* in place, the keys must last till then */
    PRIM_TRY((is_wide(job) ? by_key_64_launch : by_key_32_launch)(ctx, args.relay.tiles,
                                                                  threads_of(ctx), args));
  }
  return PRIM_OK;
}

const prim_back_end prim_gpu_reduce_by_key = {.plan = plan_runs, .enqueue = enqueue_runs};
