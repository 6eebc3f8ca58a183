/* Threads take blocks of the output, by merge path. The keys' order cannot fail, so neighbours
 * agree on the cut between them, and each block can tell by itself whether the merge is torn. */
#include "lib/backend/merge.h"

#include <prim/detail/host/merge_blocks.h>

#include "kernels.h"
#include "merger.h"
#include "threads.h"

/* The common sizes need no call. */
static inline void move_value(const char *from, size_t size, char *to) {
  if (size == 4)
    memcpy(to, from, 4);
  else if (size == 8)
    memcpy(to, from, 8);
  else
    memcpy(to, from, size);
}

#define WORD_TEMPLATE "lib/host/merge-inl.h"
#define LEAST_BITS 8
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

const prim_merger *prim_merger_for(size_t key_size) {
  static const prim_merger *const of_size[] = {
      [1] = &merger_8, [2] = &merger_16, [4] = &merger_32, [8] = &merger_64};
  return of_size[key_size];
}

/* Whether a sorted run passes through zero or ends in a NaN. */
static bool may_tie_unlike_keys(prim_layout layout, const char *keys, size_t n) {
  if (!layout.order.is_floating || n == 0)
    return false;
  size_t size = layout.key_size;
  uint64_t first = prim_rank(prim_bits_at(keys, size, 0), size, layout.order);
  uint64_t last = prim_rank(prim_bits_at(keys, size, n - 1), size, layout.order);
  uint64_t zero = prim_rank(0, size, layout.order);
  return (first <= zero && zero <= last) || last == UINT64_MAX >> (64 - 8 * size);
}

/* The network is not stable, so equal keys must be alike in every bit. With two lanes, it is no
 * faster than comparing one by one. */
static bool suits_network(const prim_kernels *kernels, prim_layout layout, prim_two_runs runs) {
  return layout.value_size == 0 && layout.key_size == kernels->word_size && kernels->lanes >= 4 &&
         !may_tie_unlike_keys(layout, runs.a.keys, runs.n_a) &&
         !may_tie_unlike_keys(layout, runs.b.keys, runs.n_b);
}

typedef struct {
  const prim_merge_job *job;
  const prim_kernels *kernels;
  bool is_torn;
} shared_merge;

static void merge_block(void *work, size_t block) {
  shared_merge *merge = work;
  const prim_merge_job *job = merge->job;
  prim_layout layout = prim_layout_of(job->key_type, job->direction, job->value_size);
  prim_coding coding = prim_lossless_coding(job->key_type, job->direction, false);
  const prim_merger *scalar = prim_merger_for(layout.key_size);
  prim_two_runs all = prim_runs_of_job(job), runs;
  if (!prim_find_block(layout, all, block, scalar->cut_block(layout, all, block), &runs)) {
    __atomic_store_n(&merge->is_torn, true, __ATOMIC_RELAXED);
    return;
  }
  if (!suits_network(merge->kernels, layout, runs) ||
      !merge->kernels->merge(&coding, runs.a.keys, runs.n_a, runs.b.keys, runs.n_b, runs.out.keys))
    scalar->merge_alone(layout, runs);
}

static void copy_run(const prim_context *ctx, prim_layout layout, prim_columns run, size_t n,
                     prim_columns out) {
  prim_copy_in_shares(ctx, run.keys, n * layout.key_size, out.keys);
  prim_copy_in_shares(ctx, run.values, n * layout.value_size, out.values);
}

static void put_end_to_end(const prim_context *ctx, const prim_merge_job *job) {
  prim_layout layout = prim_layout_of(job->key_type, job->direction, job->value_size);
  prim_two_runs runs = prim_runs_of_job(job);
  copy_run(ctx, layout, runs.a, runs.n_a, runs.out);
  copy_run(ctx, layout, runs.b, runs.n_b, prim_columns_from(layout, runs.out, runs.n_a));
}

static prim_status merge_runs(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_merge_job *job = work;
  shared_merge merge = {job, prim_kernels_for(ctx, prim_size_of(job->key_type)), false};
  prim_run_tasks(ctx, prim_blocks_in(job->a.n + job->b.n), merge_block, &merge);
  if (merge.is_torn)
    put_end_to_end(ctx, job);
  return PRIM_OK;
}

const prim_back_end prim_host_merge = {.enqueue = merge_runs};
