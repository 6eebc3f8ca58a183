/* Finishing a sort whose keys are in order by their leading digits. */
#ifndef PRIM_OFFLOAD_RADIX_FINISH_H
#define PRIM_OFFLOAD_RADIX_FINISH_H

#include <prim/arch/arch.h>

#include "args.h"

/* These are for kernels alone: see device/tuning.h. */
enum {
  RADIX_WINDOW_THREADS = PRIM_TUNED(PRIM_ARCHITECTURE, finish_threads),
  RADIX_WINDOW_ROWS = PRIM_TUNED(PRIM_ARCHITECTURE, finish_rows),
  RADIX_WINDOW_ITEMS = RADIX_WINDOW_THREADS * RADIX_WINDOW_ROWS,
  RADIX_WINDOW_ALIGNMENT = 32,
  RADIX_LONGEST_RUN = RADIX_WINDOW_ITEMS - RADIX_WINDOW_ALIGNMENT /* that any window can hold */
};

typedef struct {
  const char *from;
  char *to; /* may be `from`, or NULL to leave the array behind */
  size_t item_size;
  uint32_t word_size; /* nonzero if items are fetched by position, and so not in place */
} radix_move;

typedef struct {
  radix_move keys, values;
  size_t n;
  prim_key_order order;
  uint32_t run_shift;
  uint32_t rest_shift; /* brings to the top the first digit that varies within runs */
} radix_finish;

PRIM_INLINE bool radix_lies_in_spare(radix_schedule schedule) { return radix_passes(schedule) % 2; }

/* A run's keys have the same bits from here up. */
PRIM_INLINE unsigned radix_run_shift(radix_schedule schedule) {
  return (unsigned)__builtin_ctz(schedule.leading) * PRIM_DIGIT_BITS;
}

/* Where the runs start that no window can hold. The list follows the first tile's links. */
PRIM_INLINE uint64_t *radix_long_runs(const radix_sort *sort) {
  return (uint64_t *)prim_in_device_memory(sort->links) + radix_links_on(PRIM_ARCHITECTURE, 1);
}

/* It does nothing unless the note's schedule has leading digits. It only lists the long runs. */
prim_status prim_radix_finish(prim_context *ctx, const radix_sort *sort);
prim_status prim_radix_sort_long_runs(prim_context *ctx, const radix_sort *sort);

#endif
