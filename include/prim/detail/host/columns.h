/* What merges move, on the host and on GPUs alike: an array of keys, and perhaps one of values. */
#ifndef PRIM_DETAIL_HOST_COLUMNS_H
#define PRIM_DETAIL_HOST_COLUMNS_H

#include "../../api/call.h"
#include "../team/key_order.h"

typedef struct {
  size_t key_size, value_size; /* the second is 0 with no values */
  prim_key_order order;        /* of built-in keys */
} prim_layout;

typedef struct {
  char *keys, *values;
} prim_columns;

/* Absent values lie at the keys' address, since even adding 0 to NULL is undefined. */
PRIM_INLINE prim_columns prim_columns_of(const void *keys, const void *values) {
  return (prim_columns){(char *)keys, (char *)(values ? values : keys)};
}

PRIM_INLINE prim_columns prim_columns_from(prim_layout layout, prim_columns columns, size_t first) {
  return (prim_columns){columns.keys + first * layout.key_size,
                        columns.values + first * layout.value_size};
}

/* Item j of b if `takes_b` is 1, and item i of a if it is 0. Compilers would make a branch of `?:`.
 */
PRIM_INLINE prim_columns prim_either_item(prim_layout layout, size_t takes_b, prim_columns a,
                                          size_t i, prim_columns b, size_t j) {
  a = prim_columns_from(layout, a, i), b = prim_columns_from(layout, b, j);
  uintptr_t keys = (uintptr_t)a.keys, values = (uintptr_t)a.values;
  prim_columns item = {(char *)(keys ^ ((keys ^ (uintptr_t)b.keys) & -takes_b)),
                       (char *)(values ^ ((values ^ (uintptr_t)b.values) & -takes_b))};
  return item;
}

/* Two sorted runs, and where their merge goes. */
typedef struct {
  prim_columns a, b, out;
  size_t n_a, n_b;
} prim_two_runs;

/* How many items of the first run come before a block of a merge, and before its end. */
typedef struct {
  size_t start, end;
} prim_block_cuts;

/* A pass of a merge sort on the host, which joins runs of `length` items in pairs. */
typedef struct {
  prim_layout layout;
  prim_columns from, to;
  size_t n, length;
  prim_block_cuts *cuts; /* of each block, where threads share the pass */
} prim_merge_pass;

PRIM_INLINE prim_merge_pass prim_next_pass(prim_merge_pass pass) {
  return (prim_merge_pass){pass.layout, pass.to, pass.from, pass.n, 2 * pass.length, pass.cuts};
}

PRIM_INLINE prim_two_runs prim_runs_of_pass(prim_merge_pass pass, size_t first) {
  size_t n_a = PRIM_LESSER(pass.length, pass.n - first);
  return (prim_two_runs){prim_columns_from(pass.layout, pass.from, first),
                         prim_columns_from(pass.layout, pass.from, first + n_a),
                         prim_columns_from(pass.layout, pass.to, first), n_a,
                         PRIM_LESSER(pass.length, pass.n - first - n_a)};
}

/* The pieces of merges and sorts. A plan numbers any others from PRIM_SORT_PIECES on. */
enum { PRIM_SPARE_KEYS, PRIM_SPARE_VALUES, PRIM_CUTS, PRIM_SORT_PIECES };

static inline __attribute__((unused)) void prim_want_spare(prim_plan *plan, prim_layout layout,
                                                           size_t n) {
  prim_want_piece(plan, PRIM_SPARE_VALUES, n, layout.value_size);
  prim_want_piece(plan, PRIM_SPARE_KEYS, n, layout.key_size);
}

static inline __attribute__((unused)) prim_columns prim_spare_of(const prim_plan *plan) {
  return prim_columns_of(plan->pieces[PRIM_SPARE_KEYS], plan->pieces[PRIM_SPARE_VALUES]);
}

/* How often runs of `length` items must double to hold n. */
PRIM_INLINE unsigned prim_doublings(size_t length, size_t n) {
  return n <= length ? 0 : 64 - (unsigned)__builtin_clzll((n - 1) / length);
}

#endif
