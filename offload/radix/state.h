/* What the parts of the radix kernel share. */
#ifndef PRIM_OFFLOAD_RADIX_STATE_H
#define PRIM_OFFLOAD_RADIX_STATE_H

#include <prim/api/gpu.h>
#include <prim/arch/settle.h>
#include <prim/device/tuning.h>
#include <prim/team/scan_counts.h>
#include <prim/warp/rank.h>

#include "item.h"
#include "routes.h"

/* Items a thread. */
#define RADIX_ROWS_ON(gpu, key_size, value_size)                                                   \
  PRIM_TUNED_FOR(gpu, radix_rows, PRIM_GREATER(key_size, value_size))
#define RADIX_ROWS(key_size, value_size) RADIX_ROWS_ON(PRIM_ARCHITECTURE, key_size, value_size)

/* These are for the kernel alone: see device/tuning.h. */
enum {
  RADIX_THREADS = PRIM_TUNED(PRIM_ARCHITECTURE, radix_threads),
  RADIX_REGISTERS = PRIM_TUNED(PRIM_ARCHITECTURE, radix_registers),
  RADIX_LOOK_BACK_WINDOW = PRIM_TUNED(PRIM_ARCHITECTURE, radix_window),
  RADIX_PREFETCH_TILES = PRIM_TUNED(PRIM_ARCHITECTURE, radix_prefetch),
  RADIX_EVEN_RUN = PRIM_TUNED(PRIM_ARCHITECTURE, radix_even_run),
  RADIX_MOST_DIGITS = 8,
  RADIX_WARPS = PRIM_WARPS_IN(RADIX_THREADS),
  RADIX_MOST_ROWS = RADIX_ROWS(1, 0),
  RADIX_BUFFER_BYTES = RADIX_THREADS * PRIM_GREATER(RADIX_ROWS(4, 0) * 4, RADIX_ROWS(8, 0) * 8)
};
_Static_assert((int)RADIX_THREADS >= (int)PRIM_RADIX, "each digit value has a thread");

/* The sizes that an instance is compiled for. Every function takes them as constants. Values that
 * are not plain words of 4 or 8 bytes go through the instance for 4, which then carries positions.
 */
typedef struct {
  unsigned key_size, value_size;
} radix_shape;

PRIM_INLINE unsigned radix_most_rows(radix_shape shape) {
  return RADIX_ROWS(shape.key_size, shape.value_size);
}

/* In the context's counters. */
typedef struct {
  _Alignas(128) uint32_t tickets;
  _Alignas(128) uint32_t finished; /* pieces of work, of all phases */
  uint32_t teams_gone;
  radix_plan plan;
  _Alignas(128) uint64_t bins[RADIX_MOST_DIGITS][PRIM_RADIX];
} radix_counters;
_Static_assert(sizeof(radix_counters) <= PRIM_COUNTER_BYTES, "the counters must fit");

typedef struct {
  radix_sort sort;
  radix_counters *counters;
  radix_plan *plan_for_host;
  uint32_t least_saving; /* as in sweep.h */
  uint32_t teams, tiles;
  uint32_t rows;       /* items a thread: fewer than the most spread a short array over the GPU */
  uint32_t value_word; /* nonzero if values are fetched by position, in words of this size */
} radix_args;

PRIM_INLINE uint64_t radix_add(uint64_t a, uint64_t b) { return a + b; }

#define PRIM_TEAM_NAME radix_bins
#define PRIM_TEAM_T uint64_t
#define PRIM_TEAM_OP radix_add
#define PRIM_TEAM_THREADS RADIX_THREADS
#include <prim/team/scan.h>

enum { RADIX_SAMPLE_SLOTS = 8192 };

typedef struct {
  union {
    uint32_t bins[RADIX_MOST_DIGITS][PRIM_RADIX]; /* while counting */
    struct {                                      /* in a pass */
      union {
        uint32_t counts[RADIX_WARPS][PRIM_RADIX];
        uint64_t buffer[RADIX_BUFFER_BYTES / sizeof(uint64_t)]; /* the tile, in order */
      };
      uint16_t places[RADIX_WARPS][PRIM_RADIX]; /* each warp's next ones in the buffer */
      uint64_t offsets[PRIM_RADIX];             /* from a place there to one in the array */
      uint64_t last_starts[PRIM_RADIX];         /* of the last pass's values, for halves.h */
      uint8_t long_runs[PRIM_RADIX]; /* the values that have more than RADIX_EVEN_RUN items */
    };
    struct { /* while planning */
      uint64_t commonest[RADIX_MOST_DIGITS];
      uint32_t sample[RADIX_SAMPLE_SLOTS];
    };
  };
  prim_count_storage count_scan;
  radix_bins_team_scan_storage bin_scan;
  radix_plan plan;
  radix_pass pass; /* these two are here, and not in registers, which the items need */
  uint32_t ticket;
} radix_storage;

PRIM_INLINE unsigned radix_team_sum(radix_storage *storage, unsigned count) {
  prim_team_barrier();
  return prim_team_count_threads(&storage->count_scan, count).total;
}

PRIM_INLINE unsigned radix_digit(radix_shape shape, radix_item rank, unsigned digit) {
  uint32_t word = shape.key_size > 4 && digit >= 4 ? rank.high : rank.low;
  return word >> digit % 4 * PRIM_DIGIT_BITS & (PRIM_RADIX - 1);
}

#endif
