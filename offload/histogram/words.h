/* The loops that keep up with memory: they load samples in wide words, and bin them with no branch.
 * Floating samples are compared with a table of their bins' edges, in team memory. */
#ifndef PRIM_OFFLOAD_HISTOGRAM_WORDS_H
#define PRIM_OFFLOAD_HISTOGRAM_WORDS_H

#include <prim/arch/wide.h>

#include "slots.h"

enum { WORD = PRIM_WIDEST_ACCESS, WORDS_AHEAD = 4 };

typedef enum {
  NO_LOOP,
  BY_VALUE, /* bytes, whose values are binned afterwards */
  BY_RATIO,
  BY_NEAREST_EDGE, /* an estimate leaves only that one in doubt */
  BY_SEARCH
} word_loop;

static inline word_loop loop_for(const prim_bins *bins) {
  bool has_sharp_estimate = bins->slack < 0x1p-4 && bins->scale > 0x1p-100 && bins->scale < 0x1p100;
  if (bins->sample_size == 1)
    return BY_VALUE;
  switch (bins->rule) {
  case PRIM_BY_RATIO: return BY_RATIO;
  case PRIM_BY_REAL: return has_sharp_estimate ? BY_NEAREST_EDGE : BY_SEARCH;
  case PRIM_BY_FLOAT_EDGES: return BY_SEARCH;
  case PRIM_BY_DOUBLE_EDGES: return bins->sample_size == sizeof(double) ? BY_SEARCH : NO_LOOP;
  default: return NO_LOOP;
  }
}

PRIM_INLINE bool has_edge_table(word_loop loop) { return loop >= BY_NEAREST_EDGE; }

PRIM_INLINE double edge_at(const prim_bins *bins, unsigned i) {
  size_t size = bins->sample_size;
  if (bins->rule != PRIM_BY_REAL)
    return prim_real_of(prim_bits_at(bins->edges.data, size, i), size);
  double edge = i < bins->n ? prim_real_edge(bins, i) : bins->reals.beyond;
  return PRIM_CLAMP(edge, bins->reals.least, bins->reals.beyond);
}

/* The n + 1 edges, in the samples' type. */
PRIM_INLINE void fill_edge_table(const prim_bins *bins, void *table) {
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread(); i <= bins->n; i += THREADS) {
    double edge = edge_at(bins, i);
    if (bins->sample_size == sizeof(float))
      ((float *)table)[i] = (float)edge;
    else
      ((double *)table)[i] = edge;
  }
}

/* A thread's own copy, so that what a loop needs is in registers. `loop` and `size` are constants.
 */
typedef struct {
  word_loop loop;
  size_t size;
  prim_bins bins;
  const void *edges;
  slot_table table;
} word_counter;

PRIM_INLINE bool reaches(const word_counter *counter, uint64_t bits, unsigned edge) {
  return counter->size == sizeof(float)
             ? prim_float_of(bits) >= ((const float *)counter->edges)[edge]
             : prim_real_of(bits, sizeof(double)) >= ((const double *)counter->edges)[edge];
}

/* A NaN gets edge 0, and does not reach it. */
PRIM_INLINE unsigned nearest_edge(const word_counter *counter, uint64_t bits) {
  double lo = counter->bins.reals.lo, scale = counter->bins.scale;
  float estimate = counter->size == sizeof(float)
                       ? (prim_float_of(bits) - (float)lo) * (float)scale
                       : (float)((prim_real_of(bits, sizeof(double)) - lo) * scale);
  return (unsigned)__builtin_fminf(__builtin_fmaxf(estimate + 0.5f, 0), (float)counter->bins.n);
}

/* A sample's row is the number of edges that it reaches. A search starts from 0. */
PRIM_INLINE unsigned first_row(const word_counter *counter, uint64_t bits) {
  if (counter->loop == BY_VALUE)
    return row_of(bits);
  if (counter->loop == BY_RATIO)
    return row_of(prim_bin_by_ratio(&counter->bins, counter->size, bits));
  if (counter->loop == BY_SEARCH)
    return 0;
  unsigned edge = nearest_edge(counter, bits);
  return edge + reaches(counter, bits, edge);
}

PRIM_INLINE uint64_t sample_in(prim_bits_128 word, size_t size, size_t i) {
  size_t byte = i * size;
  if (size == 8)
    return (uint64_t)word[byte / 4 + 1] << 32 | word[byte / 4];
  return word[byte / 4] >> byte % 4 * 8 & UINT32_MAX >> (32 - 8 * size);
}

/* n is a constant. */
PRIM_INLINE void find_rows(const word_counter *counter, const uint64_t *samples, size_t n,
                           unsigned *rows) {
  PRIM_UNROLL
  for (size_t i = 0; i < n; i++)
    rows[i] = first_row(counter, samples[i]);
  unsigned choices = counter->loop == BY_SEARCH ? ROWS_FOR((unsigned)counter->bins.n) : 1;
  PRIM_NO_UNROLL
  for (; choices > 1; choices -= choices / 2) {
    PRIM_UNROLL
    for (size_t i = 0; i < n; i++)
      if (reaches(counter, samples[i], rows[i] + choices / 2 - 1))
        rows[i] += choices / 2;
  }
}

PRIM_INLINE void count_word(const word_counter *counter, prim_bits_128 word) {
  size_t size = counter->size, n = WORD / size;
  uint64_t samples[WORD];
  unsigned rows[WORD];
  PRIM_UNROLL
  for (size_t i = 0; i < n; i++)
    samples[i] = sample_in(word, size, i);
  find_rows(counter, samples, n, rows);
  PRIM_UNROLL
  for (size_t i = 0; i < n; i++)
    count_in_row(counter->table, rows[i]);
}

/* A thread's words are THREADS apart, and the next few are always on their way. */
typedef struct {
  prim_bits_128 ahead[WORDS_AHEAD];
  const prim_bits_128 *next;
  int left; /* of the team's words, from `next` on */
} word_stream;

PRIM_INLINE void open_stream(word_stream *stream, const prim_bits_128 *words, unsigned n_words) {
  *stream = (word_stream){.next = words + PRIM_LESSER(prim_thread(), n_words),
                          .left = (int)n_words - (int)prim_thread()};
  PRIM_UNROLL
  for (int i = 0; i < WORDS_AHEAD; i++)
    if (i * THREADS < stream->left)
      stream->ahead[i] = stream->next[i * THREADS];
}

PRIM_INLINE void count_words_by(word_counter counter, word_loop loop, size_t size,
                                word_stream *stream) {
  enum { STEP = WORDS_AHEAD * THREADS };
  counter.loop = loop;
  counter.size = size;
  if (loop == BY_VALUE)
    counter.table.width = BYTE_ROW_ON(PRIM_ARCHITECTURE);
  PRIM_NO_UNROLL
  for (; stream->left > 0; stream->left -= STEP, stream->next += STEP) {
    PRIM_UNROLL
    for (int i = 0; i < WORDS_AHEAD; i++) {
      if (i * THREADS < stream->left)
        count_word(&counter, stream->ahead[i]);
      if (i * THREADS + STEP < stream->left)
        stream->ahead[i] = stream->next[i * THREADS + STEP];
    }
  }
}

PRIM_INLINE void count_words(word_counter counter, word_stream *stream) {
  word_loop loop = counter.loop;
  size_t size = counter.size;
  if (loop == BY_VALUE)
    count_words_by(counter, BY_VALUE, 1, stream);
  else if (loop == BY_NEAREST_EDGE && size == 4)
    count_words_by(counter, BY_NEAREST_EDGE, 4, stream);
  else if (loop == BY_NEAREST_EDGE)
    count_words_by(counter, BY_NEAREST_EDGE, 8, stream);
  else if (loop == BY_SEARCH && size == 4)
    count_words_by(counter, BY_SEARCH, 4, stream);
  else if (loop == BY_SEARCH)
    count_words_by(counter, BY_SEARCH, 8, stream);
  else if (size == 2)
    count_words_by(counter, BY_RATIO, 2, stream);
  else if (size == 4)
    count_words_by(counter, BY_RATIO, 4, stream);
  else
    count_words_by(counter, BY_RATIO, 8, stream);
}

#endif
