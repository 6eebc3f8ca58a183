/* Selection by the rounds of brackets.h. */
#ifndef PRIM_BACKEND_SELECT_H
#define PRIM_BACKEND_SELECT_H

#include "brackets.h"

/* Up to PRIM_MOST_TARGETS positions. */
typedef struct {
  prim_selection from;
  const prim_wish *wishes; /* on the host, and rising */
  size_t n_wishes;
  void *out;
} prim_select_job;
extern const prim_back_end prim_host_select, prim_gpu_select;

/* The indices of the first from.most_collected keys of the stable sort, in any order. */
typedef struct {
  prim_selection from;
  prim_indices indices;
} prim_collect_job;
extern const prim_back_end prim_host_collect, prim_gpu_collect;

/* A whole top-k on a GPU, whose last launch can put so few keys in order. */
enum { PRIM_MOST_PLACED = 2304 };

typedef struct {
  prim_collect_job first; /* the indices' data may be NULL */
  void *top_keys;
} prim_short_top_job;
extern const prim_back_end prim_gpu_short_top;

/* One round, which the host ends. `memory` holds what is kept from one round to the next. */
typedef struct {
  size_t (*bytes_for)(const prim_context *ctx, const prim_selection *from);
  prim_status (*run)(prim_context *ctx, const prim_selection *from, void *memory,
                     const prim_rounds *rounds, prim_tally *tally);
} prim_single_round;
extern const prim_single_round prim_host_round, prim_gpu_round;

enum { PRIM_KEYS_A_KEPT_ONE = 8 };

static inline prim_selection prim_selection_of(const void *keys, prim_type type, size_t n) {
  return (prim_selection){keys, n, prim_order_of(type, PRIM_ASCENDING), (uint8_t)prim_size_of(type),
                          .room = n / PRIM_KEYS_A_KEPT_ONE};
}

/* The size of a word that holds any code, any index counted from 1, and a number beyond those. */
static inline size_t prim_word_size_for(const prim_selection *from) {
  return PRIM_GREATER(from->key_size, prim_size_to_count(from->n + 1));
}

#endif
