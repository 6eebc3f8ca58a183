/* Reduce by key: a compaction that keeps, at each head but the first, the total of the run that
 * ends there. The keys then go through unique. */
#include "jobs/keyed.h"

#include <prim/host/compact.h>
#include <prim/team/key_order.h>

#include "runs.h"
#include "sieve.h"

enum { MOST_PARTS = 2 };

typedef struct {
  const prim_reduce_by_key_job *job;
  prim_key_order order;
  size_t key_size, parts;
  prim_folding foldings[MOST_PARTS];
  prim_tail *tails[MOST_PARTS];
} runs;

static inline bool ends_run(const runs *all, size_t i) {
  size_t size = all->key_size;
  return i > 0 && prim_rank(prim_bits_at(all->job->keys, size, i - 1), size, all->order) !=
                      prim_rank(prim_bits_at(all->job->keys, size, i), size, all->order);
}

static void fold_tail(void *work, size_t block) {
  const runs *all = work;
  size_t end = prim_block_end(block, all->job->n), start = end - 1;
  while (start > prim_block_start(block) && !ends_run(all, start))
    start--;
  for (size_t part = 0; part < all->parts; part++)
    all->tails[part][block] =
        (prim_tail){prim_fold_range(&all->foldings[part], start, end), ends_run(all, start)};
}

/* In place, a run's total may land on the first item of the next, so that is read beforehand. */
static size_t sift_part(const runs *all, size_t part, size_t first, size_t end, void *out) {
  const prim_folding *folding = &all->foldings[part];
  prim_column totals = prim_column_of(out, all->job->fold.out_type, part);
  uint64_t total = all->tails[part][first / PRIM_BLOCK_ITEMS].value;
  size_t kept = 0, start = first;
  for (size_t i = first; i < end; i++) {
    if (!ends_run(all, i))
      continue;
    if (out) {
      uint64_t opening = prim_read_word(folding->in, i);
      if (start < i)
        total = prim_combine(folding->operation, total, prim_fold_range(folding, start, i));
      prim_write_word(totals, kept, total);
      total = opening;
    }
    start = i + 1;
    kept++;
  }
  return kept;
}

static size_t sift_runs(const void *work, size_t first, size_t end, void *out) {
  const runs *all = work;
  if (out && all->parts > 1)
    sift_part(all, 1, first, end, out);
  return sift_part(all, 0, first, end, out);
}

prim_status prim_host_reduce_by_key(prim_context *ctx, const prim_reduce_by_key_job *job) {
  runs all = {.job = job,
              .order = prim_order_of(job->key_type, PRIM_ASCENDING),
              .key_size = prim_size_of(job->key_type),
              .parts = prim_parts_of(job->fold.in_type)};
  size_t blocks = prim_blocks_in(job->n), size = prim_size_of(job->fold.out_type);
  prim_sieve sieve = {sift_runs, &all, job->values, size, job->n, job->run_values, NULL};
  prim_want_sieve(ctx, &sieve);
  prim_host_sieve for_unique; /* wanted now, so that unique cannot fail */
  prim_want_host_sieve(ctx, job->n, all.key_size, &for_unique);
  for (size_t part = 0; part < all.parts; part++) {
    all.foldings[part] = prim_folding_of(job->fold, job->values, job->run_values, part);
    prim_scratch_want(ctx, (void *)&all.tails[part], blocks, sizeof(prim_tail));
  }
  PRIM_TRY(prim_scratch_get(ctx));

  prim_run_tasks(ctx, blocks, fold_tail, &all);
  uint64_t last_run[MOST_PARTS];
  for (size_t part = 0; part < all.parts; part++)
    last_run[part] = prim_carry_tails(&all.foldings[part], all.tails[part], blocks);
  size_t ended = prim_shake_sieve(ctx, sieve);
  for (size_t part = 0; part < all.parts; part++)
    prim_write_word(all.foldings[part].out, ended, last_run[part]);
  prim_filter_job unique = {job->keys, job->run_keys, job->key_type, job->n, NULL, job->n_runs};
  return prim_host_filter(ctx, &unique);
}
