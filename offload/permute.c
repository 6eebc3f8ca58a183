/* Items move as words, and neighbouring threads take neighbouring words of the side that has no
 * indices. So that side coalesces, and so does the other within an item. */
#include "jobs/permute.h"

#include <prim/arch/arch.h>

enum { THREADS = 256, ROWS = 4, TILE = THREADS * ROWS };

typedef char move_words_storage;
typedef struct {
  const char *in;
  char *out;
  size_t n_words, word_size, words_an_item;
  prim_indices indices; /* with no data, item i goes to place i */
  prim_indices owners;  /* if it has data: for each place, the one item that may go there */
  bool scatters;
} move_words_args;

/* For each of a thread's words: its number on either side, and whether it moves. */
typedef struct {
  size_t plain[ROWS], indexed[ROWS];
  bool moves[ROWS];
} routes;

/* One test of the width for all rows, so that their loads go out together. */
PRIM_INLINE void look_up(prim_indices indices, const size_t *at, size_t *found) {
  if (indices.size == 4) {
    PRIM_UNROLL
    for (size_t row = 0; row < ROWS; row++)
      found[row] = ((const uint32_t *)indices.data)[at[row]] - indices.base;
  } else {
    PRIM_UNROLL
    for (size_t row = 0; row < ROWS; row++)
      found[row] = ((const uint64_t *)indices.data)[at[row]] - indices.base;
  }
}

PRIM_INLINE routes find_routes(move_words_args args, size_t first) {
  routes found;
  size_t items[ROWS], indices[ROWS], owners[ROWS];
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++) {
    size_t word = found.plain[row] = PRIM_LESSER(first + row * THREADS, args.n_words - 1);
    owners[row] = indices[row] = items[row] =
        args.words_an_item == 1 ? word : word / args.words_an_item;
  }
  if (args.indices.data)
    look_up(args.indices, items, indices);
  if (args.owners.data)
    look_up(args.owners, indices, owners);
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++) {
    found.indexed[row] = found.plain[row] + (indices[row] - items[row]) * args.words_an_item;
    found.moves[row] = owners[row] == items[row] && first + row * THREADS < args.n_words;
  }
  return found;
}

PRIM_INLINE void move_rows(move_words_args args, const routes *own, size_t word_size) {
  prim_bits_128 words[ROWS] = {{0}};
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++) {
    size_t from = args.scatters ? own->plain[row] : own->indexed[row];
    prim_load_wide(args.in + from * word_size, word_size, &words[row]);
  }
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++) {
    size_t to = args.scatters ? own->indexed[row] : own->plain[row];
    if (own->moves[row])
      prim_store_wide(&words[row], word_size, args.out + to * word_size);
  }
}

PRIM_INLINE void move_words(move_words_storage *storage, move_words_args args, size_t team) {
  routes own = find_routes(args, team * TILE + prim_thread());
  switch (args.word_size) {
  case 1: move_rows(args, &own, 1); break;
  case 2: move_rows(args, &own, 2); break;
  case 4: move_rows(args, &own, 4); break;
  case 8: move_rows(args, &own, 8); break;
  default: move_rows(args, &own, PRIM_WIDEST_ACCESS);
  }
}

#define PRIM_KERNEL move_words
#include <prim/arch/kernel.h>

static prim_status move_items(prim_context *ctx, const prim_indexed_job *job, bool scatters,
                              prim_indices owners) {
  size_t word_size = prim_word_size(job->item_size, job->in, job->out, PRIM_WIDEST_ACCESS);
  size_t words_an_item = job->item_size / word_size, n_words = job->n * words_an_item;
  return move_words_launch(ctx, PRIM_DIVIDE_UP(n_words, TILE), THREADS,
                           (move_words_args){job->in, job->out, n_words, word_size, words_an_item,
                                             job->indices, owners, scatters});
}

/* Of the items that claim a place, the one whose store lands last owns it. */
typedef char claim_places_storage;
typedef struct {
  prim_indices indices, owners;
  size_t n;
} claim_places_args;

PRIM_INLINE void claim_places(claim_places_storage *storage, claim_places_args args, size_t team) {
  size_t end = PRIM_LESSER((team + 1) * TILE, args.n);
  for (size_t i = team * TILE + prim_thread(); i < end; i += THREADS)
    prim_set_index(args.owners, prim_index_at(args.indices, i), i);
}

#define PRIM_KERNEL claim_places
#include <prim/arch/kernel.h>

prim_status prim_gpu_gather(prim_context *ctx, const prim_indexed_job *job) {
  return move_items(ctx, job, false, (prim_indices){0});
}

prim_status prim_gpu_scatter(prim_context *ctx, const prim_indexed_job *job) {
  prim_indices owners = {.size = job->n > UINT32_MAX ? 8 : 4};
  if (!prim_has_word_items(job)) {
    prim_scratch_want(ctx, (void *)&owners.data, job->n_indexed, owners.size);
    PRIM_TRY(prim_scratch_get(ctx));
    PRIM_TRY(claim_places_launch(ctx, PRIM_DIVIDE_UP(job->n, TILE), THREADS,
                                 (claim_places_args){job->indices, owners, job->n}));
  }
  return move_items(ctx, job, true, owners);
}

prim_status prim_gpu_permute(prim_context *ctx, const prim_permute_job *job) {
  return prim_permute_by(ctx, job, prim_gpu_gather);
}
