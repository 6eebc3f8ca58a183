/* The engine of the keyed and segmented calls on a GPU: a scan that starts afresh at each head.
 *
 * A warp brings its stretch into team memory, and each thread folds its own neighbouring items. The
 * team scans those folds and looks back, which only the items up to a thread's first head wait for.
 * The order of the operands depends only on where the heads are. runs-inl.h has the steps. */
#ifndef PRIM_OFFLOAD_RUNS_RUNS_H
#define PRIM_OFFLOAD_RUNS_RUNS_H

#include <prim/arch/wide.h>
#include <prim/detail/device/prefetch.h>
#include <prim/device/slide.h>
#include <prim/team/scan_counts.h>

#include "lib/backend/folding.h"

#ifndef RUN_THREADS
#error "define RUN_THREADS before including runs.h"
#endif
#ifndef RUN_WIDENS_FLOATS /* whether floats are ever summed in words of 64 bits */
#define RUN_WIDENS_FLOATS false
#endif

/* A thread's items are that many of the widest accesses. An odd number keeps the threads out of one
 * another's banks, and with more their heads would not fit in a word. */
enum { RUN_CHUNKS = 7, THREADS = RUN_THREADS, WARPS = PRIM_WARPS_IN(THREADS) };

/* What an item is replaced by. */
typedef enum {
  TOTAL_THROUGH,
  TOTAL_BEFORE, /* a head gets the identity */
  TOTAL_ENDING  /* as before, but a head gets the total of the run that ends there */
} running_total;

PRIM_INLINE uint64_t opening_of(prim_folding folding, running_total which) {
  return which == TOTAL_BEFORE ? folding.identity : folding.neutral;
}

/* One copy of the rare operations keeps the kernels small. */
static __attribute__((noinline)) uint64_t combine_any(unsigned operation, uint64_t a, uint64_t b) {
  return prim_combine(operation, a, b);
}

PRIM_INLINE void prefetch_column(prim_column column, size_t first, size_t count) {
  if (column.data)
    prim_team_prefetch(column.data + first * column.stride, count * column.stride);
}

#endif
