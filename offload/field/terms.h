/* A batch's words as terms, and values on their way between the threads of a line. */
#ifndef PRIM_OFFLOAD_FIELD_TERMS_H
#define PRIM_OFFLOAD_FIELD_TERMS_H

#include <prim/detail/warp/shuffle.h>

#include "lib/backend/word_fold.h"
#include "loader.h"

/* Makes a statement for each operator, in which `op` is a constant. */
// clang-format off
#define WITH_CONSTANT_OP(given, op, statement)                                                     \
  switch (given) {                                                                                 \
  case PRIM_WORD_SUM:     { const unsigned op = PRIM_WORD_SUM;     statement; } break;             \
  case PRIM_WORD_PRODUCT: { const unsigned op = PRIM_WORD_PRODUCT; statement; } break;             \
  case PRIM_WORD_MIN:     { const unsigned op = PRIM_WORD_MIN;     statement; } break;             \
  case PRIM_WORD_AND:     { const unsigned op = PRIM_WORD_AND;     statement; } break;             \
  case PRIM_WORD_XOR:     { const unsigned op = PRIM_WORD_XOR;     statement; } break;             \
  case PRIM_REAL_PRODUCT: { const unsigned op = PRIM_REAL_PRODUCT; statement; } break;             \
  default:                { const unsigned op = PRIM_REAL_SUM;     statement; }                    \
  }
// clang-format on

PRIM_INLINE void make_terms(const prim_word_fold *fold, batch *got) {
  if (prim_codes_words(fold)) {
    PRIM_UNROLL
    for (int i = 0; i < BATCH; i++)
      got->words[i] = prim_term_of_word(fold, got->words[i]);
  }
  replace_untaken(got->taken, fold->neutral, got->words);
}

typedef uint64_t exchange_row[WALK_THREADS];

/* Every thread calls, and its n words become those of `giver`, whose number differs from its own in
 * no bit above `bit`. n is a constant. */
PRIM_INLINE void fetch_words(exchange_row *rows, unsigned giver, unsigned bit, size_t n,
                             uint64_t *words) {
  if (1u << bit < PRIM_LANES) {
    prim_shuffle(words, n * sizeof *words, PRIM_FROM_LANE, giver % PRIM_LANES);
    return;
  }
  PRIM_UNROLL
  for (size_t i = 0; i < n; i++)
    rows[i][prim_thread()] = words[i];
  prim_team_barrier();
  PRIM_UNROLL
  for (size_t i = 0; i < n; i++)
    words[i] = rows[i][giver];
  prim_team_barrier();
}

#endif
