/* The rounds of lib/backend/brackets.h on a GPU. Their state is in scratch, where the last team of
 * each launch chooses the next round. A launch that finds nothing left to do leaves at once. */
#ifndef PRIM_OFFLOAD_SELECT_ROUNDS_H
#define PRIM_OFFLOAD_SELECT_ROUNDS_H

#include <prim/api/gpu.h>

#include "lib/backend/select.h"

enum { MOST_SWEEPING_TEAMS = 1024 };

/* The kept words follow: codes, or for a top-k indices. Each team has a region of its own. */
typedef struct {
  prim_rounds rounds;
  prim_tally tally; /* zero between rounds */
  uint64_t n_collected;
  prim_wish wishes[PRIM_MOST_TARGETS];
  uint32_t n_kept[MOST_SWEEPING_TEAMS];
} round_memory;

typedef struct {
  prim_selection from;
  round_memory *memory;
  unsigned n_targets, round;
  void *out;              /* for the keys that a select finds */
  prim_indices collected; /* for a top-k */
  bool is_single;         /* the host ends the round */
  prim_hints *hints;      /* to say that all is found, or NULL */
} sweep_job;

/* round.c */
size_t prim_round_bytes(const prim_context *ctx, const prim_selection *from);
prim_status prim_launch_round(prim_context *ctx, const sweep_job *job);

#endif
