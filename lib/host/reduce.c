#include "lib/backend/reduce.h"

#include "fold.h"
#include "lib/backend/indices.h"
#include "threads.h"

static prim_status reduce(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_reduce_job *job = work;
  prim_folder folder = prim_folder_of(ctx, job->fold);
  size_t n = job->n * folder.parts;
  prim_total total =
      prim_fold_all(&folder, job->in, 0, n, prim_threads_for(ctx, n * folder.in.item_size));
  folder.kernels->decode(&folder.out, &total, folder.parts, job->result);
  return PRIM_OK;
}

const prim_back_end prim_host_reduce = {.enqueue = reduce};

/* An extreme is found by narrowing: the least rank of each of a few parts, then the same within the
 * first part that has the least of all. */
enum { MOST_PARTS = 1024, LEAST_PART_ITEMS = 64 };

typedef struct {
  const prim_extreme_job *job;
  prim_folder folder;
  size_t start, n, n_parts;
  uint64_t ranks[MOST_PARTS];
} extreme_search;

/* NaNs come first. No number of a floating type has rank 0. */
static uint64_t rank_at(const prim_extreme_job *job, const void *items, size_t i) {
  prim_key_order order =
      prim_order_of(job->type, job->op == PRIM_MIN ? PRIM_ASCENDING : PRIM_DESCENDING);
  size_t size = prim_size_of(job->type);
  uint64_t rank = prim_rank(prim_bits_at(items, size, i), size, order);
  return order.is_floating && rank == prim_all_bits(job->type) ? 0 : rank;
}

static size_t part_start(const extreme_search *search, size_t part) {
  return search->start + prim_share_start(search->n, search->n_parts, part);
}

static void rank_part(void *work, size_t part) {
  extreme_search *search = work;
  const prim_folder *folder = &search->folder;
  size_t start = part_start(search, part), end = part_start(search, part + 1);
  prim_total total = prim_fold_all(folder, search->job->in, start, end, 1), extreme;
  folder->kernels->decode(&folder->out, &total, 1, &extreme);
  search->ranks[part] = rank_at(search->job, &extreme, 0);
}

static size_t first_least(const uint64_t *ranks, size_t n) {
  size_t best = 0;
  for (size_t i = 1; i < n; i++)
    if (ranks[i] < ranks[best])
      best = i;
  return best;
}

static prim_status find_extreme(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_extreme_job *job = work;
  extreme_search search;
  search.job = job;
  search.folder = prim_folder_of(ctx, (prim_fold){job->op, job->type, job->type});
  search.start = 0;
  search.n = job->n;
  while (search.n > LEAST_PART_ITEMS) {
    search.n_parts = PRIM_CLAMP(search.n / PRIM_CHUNK, 4, MOST_PARTS);
    size_t threads = prim_threads_for(ctx, search.n * prim_size_of(job->type));
    prim_run_on(ctx, threads, search.n_parts, rank_part, &search);
    size_t best = first_least(search.ranks, search.n_parts), start = part_start(&search, best);
    search.n = part_start(&search, best + 1) - start;
    search.start = start;
  }
  for (size_t i = 0; i < search.n; i++)
    search.ranks[i] = rank_at(job, job->in, search.start + i);
  prim_set_index(job->index, 0, search.start + first_least(search.ranks, search.n));
  return PRIM_OK;
}

const prim_back_end prim_host_find_extreme = {.enqueue = find_extreme};
