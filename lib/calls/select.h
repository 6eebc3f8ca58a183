/* The parts of prim_select that its form across ranks uses too. libprim exports them for that. */
#ifndef PRIM_LIB_CALLS_SELECT_H
#define PRIM_LIB_CALLS_SELECT_H

#include <prim/api/run.h>

#include "lib/backend/select.h"
#include "lib/backend/sort.h"

enum { PRIM_SELECT_KEYS, PRIM_SELECT_POSITIONS, PRIM_SELECT_OUT };

static inline uint64_t prim_position_at(const prim_call *call, size_t i) {
  return prim_index_at(prim_indices_of(call->views[PRIM_SELECT_POSITIONS]), i);
}

static inline prim_view prim_view_of_positions(const size_t *positions, size_t n) {
  return prim_view_of_indices(positions, n, prim_unsigned_of_size(sizeof *positions), 0);
}

/* That all of the call's positions lie among n keys. */
PRIM_API prim_status prim_steps_check_positions(prim_context *ctx, const prim_call *call, size_t n);

/* Up to PRIM_MOST_TARGETS of them, from `first` on, in rising order. It returns how many. */
PRIM_API size_t prim_steps_list_wishes(const prim_call *call, size_t first, prim_wish *wishes);

/* The back end of a single round; or NULL, if a sort is quicker for so many positions. */
PRIM_API const prim_single_round *prim_steps_round_for(const prim_context *ctx, size_t n,
                                                       size_t n_positions);

/* A sorted copy of the keys' codes. */
static inline prim_sort_job prim_sort_of_codes(prim_view keys, void *codes) {
  return (prim_sort_job){codes, prim_unsigned_of_size(keys.item_size), .n = keys.count};
}
PRIM_API prim_status prim_steps_sort_codes(prim_context *ctx, prim_view keys, void *codes);

#endif
