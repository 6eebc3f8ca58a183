/* The table of calls, and the choices that a trial is made from. */
#include "../random.h"
#include "trial.h"

static const call_entry *calls[128];
static size_t n_calls;

void add_calls(const call_entry *entries, size_t n) {
  CHECK(n_calls + n <= COUNT_OF(calls));
  for (size_t i = 0; i < n; i++)
    calls[n_calls++] = &entries[i];
}

size_t count_calls(void) { return n_calls; }
const call_entry *call_at(size_t i) { return calls[i]; }

#define ONE_OF(array) (array)[random_below(COUNT_OF(array))]

choices random_choices_for(size_t n) {
  static const prim_type index_types[] = {PRIM_INT32, PRIM_UINT32, PRIM_INT64, PRIM_UINT64};
  static const size_t item_sizes[] = {1, 2, 3, 4, 4, 4, 6, 8, 8, 12, 16, 24, 37};
  choices chosen = {.n = n};
  chosen.m = random_below(4) ? random_below(2 * n + 2) : random_below(3);
  chosen.type = (prim_type)(PRIM_INT8 + random_below(PRIM_DOUBLE));
  chosen.index_type = ONE_OF(index_types);
  chosen.fold = piecewise_case_at(random_below(N_PIECEWISE_CASES));
  if (random_below(4) == 0) /* floating sums are few among the folds, but common in programs */
    chosen.fold = piecewise_case_at(N_FOLD_CASES + random_below(3)),
    chosen.fold.parts = 1 + random_below(2);
  chosen.item_size = n < 1000 && random_below(16) == 0 ? 1 + random_below(600) : ONE_OF(item_sizes);
  chosen.flag_size = (size_t)1 << random_below(4);
  chosen.direction = random_below(2) ? PRIM_ASCENDING : PRIM_DESCENDING;
  chosen.base = (int)random_below(2);
  chosen.shape = (distribution)random_below(N_DISTRIBUTIONS);
  chosen.is_in_place = random_below(3) == 0;
  return chosen;
}
