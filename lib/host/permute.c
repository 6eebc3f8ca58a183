#include "permute.h"

#include <prim/detail/host/blocks.h>

#include "loops.h"
#include "threads.h"

typedef enum { GATHER, SCATTER_WORDS, SCATTER, SCATTER_LISTED } motion;

/* The n items from `start`, or n that the list counts from there. */
typedef struct {
  size_t start, n;
  const uint16_t *list;
} selection;

INLINE void store_whole(void *word, size_t size, uint64_t bits) {
  switch (size) {
  case 1: __atomic_store_n((prim_bits_8 *)word, (uint8_t)bits, __ATOMIC_RELAXED); break;
  case 2: __atomic_store_n((prim_bits_16 *)word, (uint16_t)bits, __ATOMIC_RELAXED); break;
  case 4: __atomic_store_n((prim_bits_32 *)word, (uint32_t)bits, __ATOMIC_RELAXED); break;
  default: __atomic_store_n((prim_bits_64 *)word, bits, __ATOMIC_RELAXED);
  }
}

INLINE void move_each(prim_indexed_job job, motion how, size_t size, selection items) {
  enum { LEAD = 128 };
  for (size_t k = 0; k < items.n; k++) {
    size_t i = items.start + (how == SCATTER_LISTED ? items.list[k] : k);
    size_t index = prim_index_at(job.indices, i);
    const char *from = (const char *)job.in + (how == GATHER ? index : i) * size;
    char *to = (char *)job.out + (how == GATHER ? i : index) * size;
    if (how != GATHER) /* stores miss the cache one at a time, but prefetches overlap */
      __builtin_prefetch(to, 1);
    else if (k + LEAD < items.n)
      __builtin_prefetch((const char *)job.in + prim_index_at(job.indices, i + LEAD) * size);
    if (how == SCATTER_WORDS)
      store_whole(to, size, prim_bits_at(from, size, 0));
    else
      memcpy(to, from, size);
  }
}

/* Valid indices are not negative. With that and both sizes constant, a move is two loads and a
 * store, and many cache misses overlap. */
INLINE void move_sized(prim_indexed_job job, motion how, size_t size, selection items) {
  job.indices.is_signed = false;
  if (job.indices.size == 8) {
    move_each(job, how, size, items);
  } else {
    job.indices.size = 4;
    move_each(job, how, size, items);
  }
}

INLINE void move(const prim_indexed_job *job, motion how, selection items) {
  size_t size = job->item_size;
  bool takes_words = how <= SCATTER_WORDS, takes_others = how != SCATTER_WORDS;
  if (takes_words && size == 4)
    move_sized(*job, how, 4, items);
  else if (size == 8)
    move_sized(*job, how, 8, items);
  else if (takes_others && size == 12)
    move_sized(*job, how, 12, items);
  else if (takes_others && size == 16)
    move_sized(*job, how, 16, items);
  else if (takes_others && size == 24)
    move_sized(*job, how, 24, items);
  else
    move_sized(*job, how, size, items);
}

static selection block_of(const prim_indexed_job *job, size_t block) {
  size_t start = PRIM_LESSER(prim_block_start(block), job->n);
  return (selection){start, prim_block_end(block, job->n) - start, NULL};
}

static void gather_block(void *job, size_t block) { move(job, GATHER, block_of(job, block)); }
static void scatter_words(void *job, size_t block) {
  move(job, SCATTER_WORDS, block_of(job, block));
}

static void gather(prim_context *ctx, const prim_indexed_job *job) {
  prim_run_tasks(ctx, prim_blocks_in(job->n), gather_block, (void *)job);
}

static prim_status gather_items(prim_context *ctx, const void *job, const prim_plan *plan) {
  gather(ctx, job);
  return PRIM_OK;
}

const prim_back_end prim_host_gather = {.enqueue = gather_items};

/* Items that take several stores could mix, so each stretch of the output has one thread for its
 * owner. In each round the threads list a block each by owner, and then move what they own. */
typedef struct {
  _Alignas(64) uint16_t items[PRIM_BLOCK_ITEMS];
  uint16_t starts[PRIM_MOST_HOST_THREADS + 1];
} owner_lists;

typedef struct {
  const prim_indexed_job *job;
  size_t threads, first_block;
  owner_lists *lists;
} scatter_round;

/* By a hash, so that indices which lie close together are shared out too. */
INLINE size_t owner_of(size_t index, size_t threads) {
  enum { STRETCH = 64 };
  return (uint64_t)((uint32_t)(index / STRETCH) * 0x9e3779b9u) * threads >> 32;
}

static void list_by_owner(void *work, size_t thread) {
  const scatter_round *round = work;
  prim_indices indices = round->job->indices;
  selection block = block_of(round->job, round->first_block + thread);
  owner_lists *lists = &round->lists[thread];
  size_t threads = round->threads, places[PRIM_MOST_HOST_THREADS];
  uint16_t owners[PRIM_BLOCK_ITEMS];
  memset(places, 0, threads * sizeof *places);
  for (size_t i = 0; i < block.n; i++) {
    size_t owner = owner_of(prim_index_at(indices, block.start + i), threads);
    owners[i] = (uint16_t)owner;
    places[owner]++;
  }
  lists->starts[0] = 0;
  for (size_t owner = 0; owner < threads; owner++) {
    lists->starts[owner + 1] = (uint16_t)(lists->starts[owner] + places[owner]);
    places[owner] = lists->starts[owner];
  }
  for (size_t i = 0; i < block.n; i++)
    lists->items[places[owners[i]]++] = (uint16_t)i;
}

static void scatter_owned(void *work, size_t owner) {
  const scatter_round *round = work;
  for (size_t thread = 0; thread < round->threads; thread++) {
    const owner_lists *lists = &round->lists[thread];
    size_t first = lists->starts[owner];
    move(round->job, SCATTER_LISTED,
         (selection){prim_block_start(round->first_block + thread),
                     lists->starts[owner + 1] - first, lists->items + first});
  }
}

static prim_status scatter_in_rounds(prim_context *ctx, scatter_round round) {
  for (; round.first_block < prim_blocks_in(round.job->n); round.first_block += round.threads) {
    prim_run_tasks(ctx, round.threads, list_by_owner, &round);
    prim_run_tasks(ctx, round.threads, scatter_owned, &round);
  }
  return PRIM_OK;
}

enum { LISTS };

static size_t threads_for_rounds(const prim_context *ctx, const prim_indexed_job *job) {
  return PRIM_LESSER((size_t)prim_host_threads(ctx), prim_blocks_in(job->n));
}

static void plan_scatter(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_indexed_job *job = work;
  size_t threads = threads_for_rounds(ctx, job);
  if (threads > 1 && !prim_has_word_items(job))
    prim_want_piece(plan, LISTS, threads, sizeof(owner_lists));
}

static prim_status scatter(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_indexed_job *job = work;
  if (plan->pieces[LISTS])
    return scatter_in_rounds(
        ctx, (scatter_round){job, threads_for_rounds(ctx, job), 0, plan->pieces[LISTS]});
  if (prim_has_word_items(job))
    prim_run_tasks(ctx, prim_blocks_in(job->n), scatter_words, (void *)job);
  else
    move(job, SCATTER, (selection){0, job->n, NULL});
  return PRIM_OK;
}

const prim_back_end prim_host_scatter = {.plan = plan_scatter, .enqueue = scatter};

enum { ASIDE };

static void plan_permute(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_permute_job *job = work;
  prim_want_piece(plan, ASIDE, job->n, prim_largest_item_of(job));
}

/* An array is gathered back from `aside` while that copy may still be in cache. */
void prim_gather_each(prim_context *ctx, const prim_move *moves, size_t n_moves,
                      prim_indices indices, size_t n, void *aside) {
  for (const prim_move *array = moves; array < moves + n_moves; array++) {
    bool is_in_place = array->in == array->out;
    if (is_in_place)
      prim_copy_in_shares(ctx, array->in, n * array->item_size, aside);
    gather(ctx, &(prim_indexed_job){is_in_place ? aside : array->in, array->out, array->item_size,
                                    indices, n, n});
  }
}

static prim_status permute(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_permute_job *job = work;
  prim_gather_each(ctx, job->moves, job->n_moves, job->order, job->n, plan->pieces[ASIDE]);
  return PRIM_OK;
}

const prim_back_end prim_host_permute = {.plan = plan_permute, .enqueue = permute};
