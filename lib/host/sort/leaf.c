/* Finishes a span on one thread. Keys alone are sorted as words. With values, each word also holds
 * its item's index, which makes the sort stable and says where to fetch the item. */
#include "sorter.h"

static void finish_keys(const prim_sorter *sort, prim_span span, prim_workspace *workspace) {
  const prim_kernels *kernels = sort->kernels;
  void *from = prim_key_at(sort, span.side, span.start);
  void *to = prim_key_at(sort, PRIM_OUTPUT, span.start);
  void *words = prim_sorts_in_place(sort) ? to : workspace->leaf.words;
  kernels->encode(&sort->coding, from, span.n, words);
  kernels->sort(words, span.n, words == to ? &sort->coding : NULL);
  if (words != to)
    kernels->decode(&sort->coding, words, span.n, to);
}

static unsigned bits_in(uint64_t number) {
  return number ? 64 - (unsigned)__builtin_clzll(number) : 0;
}

/* Where the key's low bits had no room beside the index, sorts each run of ties by those. */
static void break_ties(const prim_sorter *sort, prim_span span, int64_t least, unsigned dropped,
                       unsigned index_bits, int64_t *words) {
  for (size_t start = 0, end; start < span.n; start = end) {
    for (end = start + 1; end < span.n && (words[end] ^ words[start]) >> index_bits == 0;)
      end++;
    if (end - start == 1)
      continue;
    for (size_t i = start; i < end; i++) {
      uint64_t index = (uint64_t)words[i] & ((1u << index_bits) - 1);
      prim_key_order order = {sort->coding.flip, sort->coding.kind == PRIM_CODE_FLOAT_RANK};
      uint64_t key = prim_bits_at(sort->keys[span.side], sizeof key, span.start + index);
      uint64_t distance = prim_rank_64(key, order) + sort->coding.offset - (uint64_t)least;
      words[i] = (int64_t)((distance & ((1u << dropped) - 1)) << index_bits | index);
    }
    sort->kernels->sort(words + start, end - start, NULL);
  }
}

/* In the narrower words that hold both the index and the bits in which the keys differ. */
static void find_order(const prim_sorter *sort, prim_span span, prim_workspace *workspace) {
  int64_t *words = workspace->leaf.words;
  prim_range range = prim_span_range(sort, span, 1);
  unsigned index_bits = bits_in(span.n - 1);
  unsigned bits = bits_in((uint64_t)range.greatest - (uint64_t)range.least) + index_bits;
  unsigned dropped = bits > 64 ? bits - 64 : 0;
  const prim_kernels *kernels = bits > 32 ? prim_kernels_for(sort->ctx, 8) : sort->kernels;
  kernels->encode(&sort->coding, prim_key_at(sort, span.side, span.start), span.n, words);
  kernels->append_indices(words, span.n, range.least, dropped, index_bits);
  kernels->sort(words, span.n, NULL);
  if (dropped)
    break_ties(sort, span, range.least, dropped, index_bits, words);
  kernels->read_indices(words, span.n, index_bits, workspace->leaf.indices);
}

INLINE void gather_sized(const char *from, size_t size, const uint16_t *indices, size_t n,
                         char *to) {
  for (size_t byte = 0; byte < n * size; byte += PRIM_CACHE_LINE)
    __builtin_prefetch(from + byte, 0, 2);
#pragma GCC unroll 4
  for (size_t i = 0; i < n; i++)
    memcpy(to + i * size, from + indices[i] * size, size);
}

static void gather(const char *from, size_t size, const uint16_t *indices, size_t n, char *to) {
  switch (size) {
  case 1: gather_sized(from, 1, indices, n, to); break;
  case 2: gather_sized(from, 2, indices, n, to); break;
  case 4: gather_sized(from, 4, indices, n, to); break;
  case 8: gather_sized(from, 8, indices, n, to); break;
  default: gather_sized(from, size, indices, n, to);
  }
}

static void finish_pairs(const prim_sorter *sort, prim_span span, prim_workspace *workspace) {
  if (span.side != PRIM_SPARE)
    prim_move_span(sort, span, PRIM_SPARE, 1);
  span.side = PRIM_SPARE;
  find_order(sort, span, workspace);
  if (sort->writes_keys)
    gather(prim_key_at(sort, PRIM_SPARE, span.start), sort->key_size, workspace->leaf.indices,
           span.n, prim_key_at(sort, PRIM_OUTPUT, span.start));
  if (sort->value_size)
    gather(prim_value_at(sort, PRIM_SPARE, span.start), sort->value_size, workspace->leaf.indices,
           span.n, prim_value_at(sort, PRIM_OUTPUT, span.start));
}

void prim_finish_span(const prim_sorter *sort, prim_span span, prim_workspace *workspace) {
  (prim_sorts_words_alone(sort) ? finish_keys : finish_pairs)(sort, span, workspace);
}
