/* One result for each line of a field. On the way it is a partial result, which can be merged with
 * those of the line's other pieces, or of other ranks. */
#ifndef PRIM_BACKEND_FIELD_REDUCE_H
#define PRIM_BACKEND_FIELD_REDUCE_H

#include "long_sum.h"
#include "moments.h"
#include "squares.h"
#include "word_fold.h"

typedef enum {
  PRIM_FOR_FOLD,
  PRIM_FOR_COUNT, /* these three are folds too: two count nonzero items, and the last zeros */
  PRIM_FOR_ANY,
  PRIM_FOR_ALL,
  PRIM_FOR_INDEX,      /* of the least term in its line */
  PRIM_FOR_SUBSCRIPTS, /* the same, along each inner axis */
  PRIM_FOR_NORM,
  PRIM_FOR_SUMMARY,
  PRIM_FOR_EXACT_SUM, /* the partial results of these two are long sums */
  PRIM_FOR_ACCUMULATOR
} prim_goal;

/* The least rank is the best, and then the least index. */
typedef struct {
  int64_t rank;
  uint64_t index;
} prim_candidate;
#define PRIM_NO_INDEX UINT64_MAX

typedef union {
  uint64_t total; /* a term */
  prim_candidate best;
  prim_squares squares;
  prim_moments moments;
  uint64_t words[sizeof(prim_moments) / sizeof(uint64_t)];
} prim_partial;

typedef struct {
  void *out;
  prim_word_fold fold; /* whatever the goal, it has the size of the numbers in `out` */
  uint8_t goal, base;
  bool stays_partial; /* `out` gets the partial results */
} prim_reduction;

/* There is a line at least. A GPU checks the accumulators first, if they have a name. */
typedef struct {
  prim_field field;
  prim_reduction reduction;
  const char *name_of_sums;
} prim_field_reduce_job;
extern const prim_back_end prim_host_field_reduce, prim_gpu_field_reduce;
extern const prim_back_end prim_host_field_exact_sum, prim_gpu_field_exact_sum;

PRIM_INLINE bool prim_is_exact(unsigned goal) { return goal >= PRIM_FOR_EXACT_SUM; }

/* The goals of one method differ only at the start and the end. */
PRIM_INLINE prim_goal prim_method_of(unsigned goal) {
  if (goal <= PRIM_FOR_SUBSCRIPTS)
    return goal <= PRIM_FOR_ALL ? PRIM_FOR_FOLD : PRIM_FOR_INDEX;
  return (prim_goal)PRIM_LESSER(goal, PRIM_FOR_EXACT_SUM);
}

PRIM_INLINE size_t prim_partial_size(prim_goal method) {
  switch (method) {
  case PRIM_FOR_FOLD: return sizeof(uint64_t);
  case PRIM_FOR_INDEX: return sizeof(prim_candidate);
  case PRIM_FOR_NORM: return sizeof(prim_squares);
  case PRIM_FOR_SUMMARY: return sizeof(prim_moments);
  default: return sizeof(prim_long_sum);
  }
}

/* The two zeros are equal, and so are all NaNs. */
PRIM_INLINE int64_t prim_rank_of_word(const prim_word_fold *fold, uint64_t word) {
  double x = prim_double_in(word);
  if (!prim_orders_doubles(fold))
    return (int64_t)prim_term_of_word(fold, word);
  return x != x ? INT64_MIN : (int64_t)prim_term_of_word(fold, prim_word_of_double(x + 0.0));
}

PRIM_INLINE double prim_real_of_word(const prim_source *source, uint64_t word) {
  if (source->is_floating)
    return prim_double_in(word);
  return source->is_signed ? (double)(int64_t)word : (double)word;
}

PRIM_INLINE void prim_open_partial(prim_goal method, const prim_word_fold *fold,
                                   prim_partial *partial) {
  if (method == PRIM_FOR_FOLD)
    partial->total = fold->neutral;
  else if (method == PRIM_FOR_INDEX)
    partial->best = (prim_candidate){INT64_MAX, PRIM_NO_INDEX};
  else if (method == PRIM_FOR_NORM)
    partial->squares = (prim_squares){0, 0, 0};
  else
    partial->moments = prim_no_moments();
}

PRIM_INLINE void prim_merge_candidates(prim_candidate other, prim_candidate *into) {
  if (other.rank < into->rank || (other.rank == into->rank && other.index < into->index))
    *into = other;
}

PRIM_INLINE void prim_merge_partial(prim_goal method, const prim_word_fold *fold,
                                    const prim_partial *other, prim_partial *into) {
  if (method == PRIM_FOR_FOLD)
    into->total = prim_join_terms(fold->op, into->total, other->total);
  else if (method == PRIM_FOR_INDEX)
    prim_merge_candidates(other->best, &into->best);
  else if (method == PRIM_FOR_NORM)
    prim_merge_squares(&other->squares, &into->squares);
  else
    prim_merge_moments(&other->moments, &into->moments);
}

PRIM_INLINE void prim_copy_partial(prim_goal method, const void *from, void *to) {
  PRIM_UNROLL
  for (size_t i = 0; i < prim_partial_size(method) / sizeof(uint64_t); i++)
    ((prim_bits_64 *)to)[i] = ((const prim_bits_64 *)from)[i];
}

PRIM_INLINE uint64_t prim_result_of_total(const prim_reduction *reduction, uint64_t total) {
  const prim_word_fold *fold = &reduction->fold;
  if (reduction->goal == PRIM_FOR_ANY || reduction->goal == PRIM_FOR_ALL)
    return (total != 0) == (reduction->goal == PRIM_FOR_ANY);
  return prim_output_of(fold,
                        fold->adds_to_zero ? prim_join_terms(PRIM_REAL_SUM, 0, total) : total);
}

PRIM_INLINE void prim_deliver_index(const prim_reduction *reduction, const prim_axis *axes,
                                    unsigned n_inner, size_t line, uint64_t index) {
  unsigned n = reduction->goal == PRIM_FOR_SUBSCRIPTS ? n_inner : 1;
  PRIM_NO_UNROLL
  for (unsigned d = 0; d < n; d++) {
    uint64_t subscript = index;
    if (index != PRIM_NO_INDEX && d + 1 < n)
      index /= axes[d].extent, subscript -= index * axes[d].extent;
    prim_set_bits(reduction->out, reduction->fold.out_size, line * n + d,
                  subscript + reduction->base);
  }
}

/* `axes` and `n_inner` are the field's. */
PRIM_INLINE void prim_deliver_partial(prim_goal method, const prim_reduction *reduction,
                                      const prim_axis *axes, unsigned n_inner, size_t line,
                                      const prim_partial *partial) {
  size_t size = reduction->fold.out_size;
  if (reduction->stays_partial)
    prim_copy_partial(method, partial, (char *)reduction->out + line * prim_partial_size(method));
  else if (method == PRIM_FOR_FOLD)
    prim_set_bits(reduction->out, size, line, prim_result_of_total(reduction, partial->total));
  else if (method == PRIM_FOR_INDEX)
    prim_deliver_index(reduction, axes, n_inner, line, partial->best.index);
  else if (method == PRIM_FOR_NORM)
    prim_set_bits(reduction->out, size, line,
                  prim_narrow(true, size, prim_word_of_double(prim_root_of(&partial->squares))));
  else
    ((prim_summary *)reduction->out)[line] = prim_summary_of(&partial->moments);
}

/* On the host. It spoils the digits in use. */
static inline void prim_deliver_long_sum(const prim_reduction *reduction, size_t line,
                                         prim_long_sum *sum) {
  size_t size = reduction->fold.out_size;
  if (reduction->stays_partial)
    ((prim_long_sum *)reduction->out)[line] = *sum;
  else if (reduction->goal == PRIM_FOR_ACCUMULATOR)
    prim_add_to_accumulator(sum, (prim_accumulator *)reduction->out + line);
  else
    prim_set_bits(reduction->out, size, line, prim_round_long_sum(sum, size));
}

#endif
