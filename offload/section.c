/* Items move as words, and neighbouring threads take neighbouring words of the packed array. */
#include "lib/backend/section.h"

#include <prim/arch/arch.h>
#include <prim/arch/wide.h>

enum { THREADS = 256, ROWS = 4, TILE = THREADS * ROWS };

typedef char pack_storage;
typedef struct {
  char *first, *packed;
  size_t n, words_an_item, word_size;
  prim_shape shape;
  prim_indices count;
  bool unpacks;
} pack_args;

/* Turns the numbers of words into their offsets from the first. */
PRIM_INLINE void find_offsets(pack_args args, size_t *words, ptrdiff_t *offsets) {
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++) {
    size_t item = args.words_an_item == 1 ? words[row] : words[row] / args.words_an_item;
    offsets[row] = (ptrdiff_t)((words[row] - item * args.words_an_item) * args.word_size);
    words[row] = item;
  }
  PRIM_UNROLL
  for (int d = 0; d < PRIM_MOST_DIMENSIONS; d++) {
    PRIM_UNROLL
    for (size_t row = 0; row < ROWS; row++) {
      size_t rest = d + 1 < args.shape.rank ? words[row] / args.shape.extents[d] : 0;
      offsets[row] +=
          (ptrdiff_t)(words[row] - rest * args.shape.extents[d]) * args.shape.strides[d];
      words[row] = rest;
    }
    if (d + 1 >= args.shape.rank)
      return;
  }
}

/* `size` is the words', as a constant. */
PRIM_INLINE void move_rows(pack_args args, size_t first, size_t n_words, const ptrdiff_t *offsets,
                           size_t size) {
  prim_bits_128 words[ROWS] = {{0}};
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++) {
    char *packed = args.packed + PRIM_LESSER(first + row * THREADS, n_words - 1) * size;
    prim_load_wide(args.unpacks ? packed : args.first + offsets[row], size, &words[row]);
  }
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++) {
    size_t word = first + row * THREADS;
    if (word < n_words)
      prim_store_wide(&words[row], size,
                      args.unpacks ? args.first + offsets[row] : args.packed + word * size);
  }
}

PRIM_INLINE void pack(pack_storage *storage, pack_args args, size_t team) {
  size_t n = args.count.data ? PRIM_LESSER(prim_index_at(args.count, 0), args.n) : args.n;
  size_t n_words = n * args.words_an_item, first = team * TILE + prim_thread();
  if (first >= n_words)
    return;
  size_t words[ROWS];
  ptrdiff_t offsets[ROWS];
  PRIM_UNROLL
  for (size_t row = 0; row < ROWS; row++)
    words[row] = PRIM_LESSER(first + row * THREADS, n_words - 1);
  find_offsets(args, words, offsets);
  switch (args.word_size) {
  case 1: move_rows(args, first, n_words, offsets, 1); break;
  case 2: move_rows(args, first, n_words, offsets, 2); break;
  case 4: move_rows(args, first, n_words, offsets, 4); break;
  case 8: move_rows(args, first, n_words, offsets, 8); break;
  default: move_rows(args, first, n_words, offsets, PRIM_WIDEST_ACCESS);
  }
}

#define PRIM_KERNEL pack
#include <prim/arch/kernel.h>

prim_status prim_gpu_pack(prim_context *ctx, const prim_packing_job *job) {
  pack_args args = {job->first,
                    job->packed,
                    job->n,
                    .shape = prim_simplest_shape(job->shape),
                    .count = job->count,
                    .unpacks = job->unpacks};
  size_t bits = job->item_size;
  for (int d = 0; d < args.shape.rank; d++)
    bits |= (size_t)args.shape.strides[d];
  args.word_size = prim_word_size(bits, job->first, job->packed, PRIM_WIDEST_ACCESS);
  args.words_an_item = job->item_size / args.word_size;
  size_t teams = PRIM_DIVIDE_UP(job->n * args.words_an_item, TILE);
  return teams ? pack_launch(ctx, teams, THREADS, args) : PRIM_OK;
}
