/* What the host and the radix kernel agree on. */
#ifndef PRIM_OFFLOAD_RADIX_ARGS_H
#define PRIM_OFFLOAD_RADIX_ARGS_H

#include <prim/api/gpu.h>
#include <prim/device/tuning.h>

#include "routes.h"

/* Rows are handled in fours: their digits share a register, and a short tile skips whole fours. */
enum { RADIX_QUAD = 4, RADIX_MOST_DIGITS = 8 };

/* The sizes that an instance is compiled for. Every function takes them as constants. Values that
 * are not plain words of 4 or 8 bytes go through the instance for 4, which then carries positions.
 */
typedef struct {
  unsigned key_size, value_size;
} radix_shape;

/* Items a thread. Values go through the keys' buffer, so wider ones get half the rows. */
PRIM_INLINE unsigned radix_rows_on(unsigned gpu, radix_shape shape) {
  unsigned rows = PRIM_TUNED_FOR(gpu, radix_rows, shape.key_size);
  return shape.value_size > PRIM_GREATER(shape.key_size, 4) ? rows / 2 / RADIX_QUAD * RADIX_QUAD
                                                            : rows;
}

/* Up to here a link has 32 bits. The emulator lowers it. */
#ifndef RADIX_NARROW_LINK_ITEMS
#define RADIX_NARROW_LINK_ITEMS ((1u << 30) - (1u << 16))
#endif

PRIM_INLINE unsigned radix_link_size(size_t n) { return n <= RADIX_NARROW_LINK_ITEMS ? 4 : 8; }

/* A look-back may reach before tile 0, so that many rows come first. */
PRIM_INLINE size_t radix_links_on(unsigned gpu, size_t tiles) {
  return (tiles + PRIM_TUNED(gpu, radix_window)) * PRIM_RADIX;
}

/* In the context's counters. */
typedef struct {
  _Alignas(128) uint32_t tickets;
  _Alignas(128) uint32_t finished; /* pieces of work, of all phases */
  uint32_t teams_gone;
  radix_schedule schedule;
  _Alignas(128) uint64_t bins[RADIX_MOST_DIGITS][PRIM_RADIX];
} radix_counters;
_Static_assert(sizeof(radix_counters) <= PRIM_COUNTER_BYTES, "the counters must fit");

typedef struct {
  radix_sort sort;
  radix_counters *counters;
  radix_note *note;
  prim_hints *hints;
  const uint32_t *is_wanted; /* these two are as in sweep.h */
  uint32_t least_saving;
  uint32_t seed; /* of the sample */
  uint32_t teams, tiles;
  uint32_t rows;       /* items a thread: fewer than the most spread a short array over the GPU */
  uint32_t value_word; /* nonzero if values are fetched by position, in words of this size */
} radix_args;

/* The kernel, for keys of each size. */
typedef prim_status radix_kernel(prim_context *ctx, radix_shape shape, unsigned threads,
                                 radix_args args);
radix_kernel prim_radix_kernel_8, prim_radix_kernel_16, prim_radix_kernel_32, prim_radix_kernel_64;

#endif
