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

typedef struct {
  size_t from, to;
  bool is_taken;
} route;

PRIM_INLINE route route_of_word(move_words_args args, size_t word) {
  if (word >= args.n_words || !args.indices.data)
    return (route){word, word, word < args.n_words};
  size_t item = args.words_an_item == 1 ? word : word / args.words_an_item;
  size_t index = prim_index_at(args.indices, item);
  size_t indexed_word = word + (index - item) * args.words_an_item;
  if (!args.scatters)
    return (route){indexed_word, word, true};
  return (route){word, indexed_word,
                 !args.owners.data || prim_index_at(args.owners, index) == item};
}

PRIM_INLINE void move_rows(move_words_args args, const route *routes, size_t word_size) {
  prim_bits_128 words[ROWS];
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++)
    if (routes[row].is_taken)
      prim_load_wide(args.in + routes[row].from * word_size, word_size, &words[row]);
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++)
    if (routes[row].is_taken)
      prim_store_wide(&words[row], word_size, args.out + routes[row].to * word_size);
}

PRIM_INLINE void move_words(move_words_storage *storage, move_words_args args, size_t team) {
  route routes[ROWS];
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++)
    routes[row] = route_of_word(args, team * TILE + row * THREADS + prim_thread());
  switch (args.word_size) {
  case 1: move_rows(args, routes, 1); break;
  case 2: move_rows(args, routes, 2); break;
  case 4: move_rows(args, routes, 4); break;
  case 8: move_rows(args, routes, 8); break;
  default: move_rows(args, routes, PRIM_WIDEST_ACCESS);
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
