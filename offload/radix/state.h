/* What the parts of the radix kernel share. A source file has the kernels of one team size, for
 * keys of up to RADIX_WIDEST_KEY bytes: 4 or 8. */
#ifndef PRIM_OFFLOAD_RADIX_STATE_H
#define PRIM_OFFLOAD_RADIX_STATE_H

#include <prim/arch/settle.h>
#include <prim/detail/warp/rank.h>
#include <prim/team/scan_counts.h>

#include "args.h"
#include "item.h"

/* A kernel that needs team memory of its own gives up some rows. */
#ifndef RADIX_SPARED_ROWS
#define RADIX_SPARED_ROWS 0
#endif

/* These are for the kernel alone: see device/tuning.h. */
enum {
  RADIX_THREADS = PRIM_TUNED_FOR(PRIM_ARCHITECTURE, radix_threads, RADIX_WIDEST_KEY),
  RADIX_REGISTERS = PRIM_TUNED_FOR(PRIM_ARCHITECTURE, radix_registers, RADIX_WIDEST_KEY),
  RADIX_MOST_ROWS =
      PRIM_TUNED_FOR(PRIM_ARCHITECTURE, radix_rows, RADIX_WIDEST_KEY) - RADIX_SPARED_ROWS,
  RADIX_LOOK_BACK_WINDOW = PRIM_TUNED(PRIM_ARCHITECTURE, radix_window),
  RADIX_PREFETCH_TILES = PRIM_TUNED(PRIM_ARCHITECTURE, radix_prefetch),
  RADIX_EVEN_RUN = PRIM_TUNED(PRIM_ARCHITECTURE, radix_even_run),
  RADIX_WARPS = PRIM_WARPS_IN(RADIX_THREADS),
  RADIX_BUFFER_BYTES = RADIX_THREADS * RADIX_MOST_ROWS * RADIX_WIDEST_KEY,
  RADIX_LAST_STARTS =
      RADIX_WIDEST_KEY == 4 ? PRIM_RADIX : 1 /* wide keys' buffer takes their room */
};
_Static_assert((int)RADIX_THREADS >= (int)PRIM_RADIX, "each digit value has a thread");

PRIM_INLINE unsigned radix_most_rows(radix_shape shape) {
  return PRIM_LESSER(radix_rows_on(PRIM_ARCHITECTURE, shape), (unsigned)RADIX_MOST_ROWS);
}

PRIM_INLINE uint64_t radix_add(uint64_t a, uint64_t b) { return a + b; }

#define PRIM_TEAM_NAME radix_bins
#define PRIM_TEAM_T uint64_t
#define PRIM_TEAM_OP radix_add
#define PRIM_TEAM_THREADS RADIX_THREADS
#include <prim/team/scan.h>

enum { RADIX_SAMPLE_SLOTS = PRIM_LESSER(8192, RADIX_BUFFER_BYTES / sizeof(uint32_t)) };

typedef struct {
  union {
    uint32_t bins[RADIX_MOST_DIGITS][PRIM_RADIX]; /* while counting */
    struct {                                      /* in a pass */
      union {
        radix_bins_team_scan_storage bin_scan; /* before the first tile */
        uint32_t counts[RADIX_WARPS][PRIM_RADIX];
        uint64_t buffer[RADIX_BUFFER_BYTES / sizeof(uint64_t)]; /* the tile, in order */
      };
      uint16_t places[RADIX_WARPS][PRIM_RADIX]; /* each warp's next ones in the buffer */
      uint64_t offsets[PRIM_RADIX];             /* from a place there to one in the array */
      uint64_t last_starts[RADIX_LAST_STARTS];  /* of the last pass's values, for halves.h */
      uint8_t frequent[PRIM_RADIX]; /* the values that have more than RADIX_EVEN_RUN items */
    };
    struct { /* while scheduling */
      uint64_t commonest[RADIX_MOST_DIGITS];
      uint32_t sample[RADIX_SAMPLE_SLOTS];
    };
  };
  prim_count_storage count_scan;
  radix_schedule schedule;
  radix_pass pass; /* these two are here, and not in registers, which the items need */
  uint32_t ticket;
} radix_storage;

/* The host pass has warps of one lane, and never runs this kernel. */
_Static_assert(
    PRIM_LANES == 1 || sizeof(radix_storage) <= 48 << 10,
    "radix_threads and radix_rows must leave the tile within the team memory that every GPU has");

PRIM_INLINE unsigned radix_team_sum(radix_storage *storage, unsigned count) {
  prim_team_barrier();
  return prim_team_count_threads(&storage->count_scan, count).total;
}

PRIM_INLINE unsigned radix_digit(radix_shape shape, radix_item rank, unsigned digit) {
  uint32_t word = shape.key_size > 4 && digit >= 4 ? rank.high : rank.low;
  return word >> digit % 4 * PRIM_DIGIT_BITS & (PRIM_RADIX - 1);
}

#endif
