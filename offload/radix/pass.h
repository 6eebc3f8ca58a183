/* One tile of one pass of the radix sort. The team counts digits and publishes the counts, puts the
 * tile in order in team memory, looks back for where each digit value's run goes, and writes it. */
#ifndef PRIM_OFFLOAD_RADIX_PASS_H
#define PRIM_OFFLOAD_RADIX_PASS_H

#include <prim/detail/device/prefetch.h>

#include "links.h"
#include "write.h"

/* It has the last rank, so it stays last. */
PRIM_INLINE radix_item radix_padding(radix_args args) {
  return radix_item_of(args.sort.order.is_floating ? UINT64_MAX : ~args.sort.order.flip);
}

PRIM_INLINE void radix_load_keys(const radix_storage *storage, radix_args args, radix_shape shape,
                                 radix_tile *tile) {
  if (shape.key_size >= 4 && storage->pass.reads_halves)
    radix_load_halves(storage, args, shape, tile, radix_padding(args));
  else
    radix_load_rows(shape, tile, storage->pass.keys, shape.key_size, radix_padding(args));
}

PRIM_INLINE void radix_count_by_warps(radix_storage *storage, radix_args args, radix_shape shape,
                                      radix_tile *tile) {
  unsigned digit = storage->pass.digit;
  uint32_t *counts = storage->counts[prim_warp()];
  PRIM_UNROLL
  for (unsigned value = 0; value < PRIM_RADIX; value += PRIM_LANES)
    counts[value + prim_lane()] = 0;
  prim_warp_barrier();
  RADIX_FOR_EACH_QUAD (quad) {
    radix_pack_digits(digit, args, shape, tile, quad, &tile->items[(size_t)quad * RADIX_QUAD]);
    RADIX_FOR_EACH_ROW (row, quad)
      prim_team_add_32(&counts[radix_digit_at(tile, row)], 1);
  }
}

/* The tile's items with one digit value. */
typedef struct {
  unsigned start, length;
} radix_run;

/* Returns where this thread's run starts. The same scan lists the runs that are too long for one
 * warp, and counts those that have items. Writing by runs visits all, so it pays only if many have,
 * and beside a few long ones only if most have. */
PRIM_INLINE unsigned radix_survey_runs(radix_storage *storage, radix_tile *tile, unsigned length) {
  enum { LONG = 1 << 16, NOT_EMPTY = 1 << 23, FEW_LONG = 4 };
  enum { MANY = PRIM_RADIX * 3 / 8, MOST = PRIM_RADIX * 7 / 8 };
  bool is_long = length > RADIX_EVEN_RUN;
  prim_count_prefix runs = prim_team_count_threads(
      &storage->count_scan, length + (is_long ? LONG : 0) + (length > 0 ? NOT_EMPTY : 0));
  if (is_long)
    storage->frequent[runs.before % NOT_EMPTY / LONG] = (uint8_t)prim_thread();
  tile->n_frequent = runs.total % NOT_EMPTY / LONG;
  tile->suits_runs =
      tile->n_frequent <= FEW_LONG && runs.total / NOT_EMPTY >= (tile->n_frequent ? MOST : MANY);
  return runs.before % LONG;
}
_Static_assert(128 * (RADIX_EVEN_RUN + 1) > RADIX_THREADS * RADIX_MOST_ROWS,
               "long runs are counted in 7 bits");

/* Publishes the tile's counts, and turns each warp's into its first places in the buffer. */
PRIM_INLINE radix_run radix_lay_out_runs(radix_storage *storage, radix_args args,
                                         radix_tile *tile) {
  unsigned value = prim_thread();
  radix_run run = {0, 0};
  if (value < PRIM_RADIX) {
    PRIM_UNROLL
    for (unsigned warp = 0; warp < RADIX_WARPS; warp++)
      run.length += storage->counts[warp][value];
    bool is_first = tile->number == 0;
    radix_publish(args, storage->pass.parity, tile->number, is_first ? RADIX_PREFIX : RADIX_TOTAL,
                  run.length + (is_first ? storage->offsets[value] : 0));
  }
  run.start = radix_survey_runs(storage, tile, run.length);
  if (value < PRIM_RADIX) {
    unsigned next = run.start;
    PRIM_UNROLL
    for (unsigned warp = 0; warp < RADIX_WARPS; warp++) {
      storage->places[warp][value] = (uint16_t)next;
      next += storage->counts[warp][value];
    }
  }
  return run;
}

PRIM_INLINE void radix_place_keys(radix_storage *storage, radix_shape shape, radix_tile *tile) {
  RADIX_FOR_EACH_QUAD (quad)
    RADIX_FOR_EACH_ROW (row, quad) {
      unsigned place = prim_take_place(storage->places[prim_warp()], radix_digit_at(tile, row));
      radix_store(storage->buffer, shape.key_size, place, tile->items[row]);
      tile->places[row / 2] = row % 2 ? tile->places[row / 2] | place << 16 : place;
    }
}

/* Puts the tile's keys in order in the buffer, and returns the run of this thread's value. */
PRIM_INLINE radix_run radix_rank_tile(radix_storage *storage, radix_args args, radix_shape shape,
                                      radix_tile *tile) {
  radix_count_by_warps(storage, args, shape, tile);
  prim_team_barrier();
  radix_run run = radix_lay_out_runs(storage, args, tile);
  prim_team_barrier();
  radix_place_keys(storage, shape, tile);
  return run;
}

PRIM_INLINE void radix_find_offsets(radix_storage *storage, radix_args args, const radix_tile *tile,
                                    radix_run run) {
  if (prim_thread() >= PRIM_RADIX)
    return;
  uint64_t start = storage->offsets[prim_thread()];
  if (tile->number > 0) {
    start = radix_look_back(args, storage->pass.parity, tile->number);
    radix_publish(args, storage->pass.parity, tile->number, RADIX_PREFIX, start + run.length);
  }
  storage->offsets[prim_thread()] = start - run.start;
}

/* While the look-back waits, memory brings the tile's values, or else a later tile's keys. */
PRIM_INLINE void radix_prefetch(const radix_storage *storage, radix_args args, radix_shape shape,
                                const radix_tile *tile) {
  size_t later = tile->number + RADIX_PREFETCH_TILES;
  if (shape.value_size) {
    if (storage->pass.values && !args.value_word)
      prim_team_prefetch(storage->pass.values + tile->first * shape.value_size,
                         (size_t)tile->valid * shape.value_size);
  } else if (RADIX_PREFETCH_TILES > 0 && later + 1 < args.tiles) {
    unsigned bytes = tile->rows * RADIX_THREADS * shape.key_size >> storage->pass.reads_halves;
    prim_team_prefetch(storage->pass.keys + later * bytes, bytes);
  }
}

/* Returns the team's next ticket, which it draws early to hide the wait. */
PRIM_INLINE uint32_t radix_sweep_tile(radix_storage *storage, radix_args args, radix_shape shape,
                                      size_t number) {
  unsigned size = args.rows * RADIX_THREADS;
  radix_tile tile = {.number = number, .first = number * size, .rows = args.rows};
  tile.valid = prim_valid_in_tile(tile.first, args.sort.n, size);

  radix_load_keys(storage, args, shape, &tile);
  radix_run run = radix_rank_tile(storage, args, shape, &tile);
  radix_prefetch(storage, args, shape, &tile);
  radix_find_offsets(storage, args, &tile, run);
  uint32_t ticket = prim_thread() == 0 ? prim_device_add_32(&args.counters->tickets, 1) : 0;
  prim_team_barrier();
  radix_write_keys(storage, args, shape, &tile);
  if (shape.value_size)
    radix_write_values(storage, args, shape, &tile);
  if (prim_thread() == 0)
    storage->ticket = ticket;
  prim_team_barrier();
  return storage->ticket;
}

#endif
