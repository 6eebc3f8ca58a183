/* The lean sort's kernel: the count, or one batch of a pass with a tile for each team. A tile is
 * ranked as in any radix pass, but is read and written through the tables of pages.h. */
#ifndef PRIM_OFFLOAD_RADIX_LEAN_PASS_H
#define PRIM_OFFLOAD_RADIX_LEAN_PASS_H

#include <prim/detail/device/last_team.h>

#include "pages.h"

#define RADIX_SPARED_ROWS LEAN_SPARED_ROWS
#include "offload/radix/count.h"
#include "offload/radix/pass.h"

enum { LEAN_TILE_PAGES = RADIX_THREADS * RADIX_MOST_ROWS / LEAN_LEAST_PAGE_ITEMS };

/* The places of the pages that a tile reads and writes. Each run may add two partial ones. */
typedef struct {
  radix_storage radix;
  uint32_t sources[LEAN_TILE_PAGES + 1], targets[LEAN_TILE_PAGES + 2 * PRIM_RADIX];
} lean_storage;

PRIM_INLINE void lean_count(radix_storage *storage, const lean_args *args, radix_shape shape,
                            size_t team) {
  radix_counters *counters = prim_in_device_memory(args->radix.counters);
  lean_note *note = prim_in_device_memory(args->pages.note);
  radix_count_share(storage, args->radix, shape, team);
  if (!prim_is_last_team(&counters->teams_gone, args->radix.teams, &storage->ticket))
    return;
  bool has_value = prim_thread() < PRIM_RADIX;
  unsigned varying = 0;
  PRIM_NO_UNROLL
  for (unsigned digit = 0; digit < shape.key_size; digit++) {
    radix_find_starts(storage, args->radix, digit, note->starts[digit]);
    bool has_all = has_value && counters->bins[digit][prim_thread()] == args->radix.sort.n;
    varying |= (unsigned)!radix_team_sum(storage, has_all) << digit;
    if (has_value)
      counters->bins[digit][prim_thread()] = 0;
    if (prim_thread() == 0)
      note->places_taken[digit] = 0;
  }
  if (prim_thread() == 0)
    note->varying = varying, note->blanks_taken = 0;
}

/* One pass's view of the tables. */
typedef struct {
  const lean_pages *pages;
  const uint32_t *before;
  uint32_t *after, stamp;
} lean_tables;

/* A pass hands out places in turn: first the blank pages', and then those that it has read. The
 * blank ones last until an earlier batch has done that reading. */
PRIM_INLINE void lean_give_place(lean_tables tables, uint32_t page, uint32_t turn) {
  const lean_pages *pages = tables.pages;
  uint32_t giver = turn < pages->n_blank ? pages->n_filled + turn : turn - pages->n_blank;
  uint32_t place = lean_place_in(tables.before[giver]);
  prim_device_store_32(&tables.after[page], tables.stamp | lean_entry_for(place));
  ((uint32_t *)prim_in_device_memory(pages->owners))[place] = page;
}

/* The turns that no filled page takes. */
PRIM_INLINE void lean_place_blanks(lean_tables tables, size_t team, size_t teams) {
  const lean_pages *pages = tables.pages;
  for (size_t i = team * RADIX_THREADS + prim_thread(); i < pages->n_blank;
       i += teams * RADIX_THREADS)
    lean_give_place(tables, pages->n_filled + (uint32_t)i, pages->n_filled + (uint32_t)i);
}

PRIM_INLINE uint32_t lean_within_page(const lean_pages *pages, size_t item) {
  return (uint32_t)item & ((1u << pages->shift) - 1);
}

PRIM_INLINE unsigned lean_pages_under(const lean_pages *pages, size_t first, unsigned length) {
  return length ? ((lean_within_page(pages, first) + length - 1) >> pages->shift) + 1 : 0;
}

PRIM_INLINE void lean_list_sources(lean_storage *storage, lean_tables tables,
                                   const radix_tile *tile) {
  const uint32_t *entries = tables.before + (tile->first >> tables.pages->shift);
  unsigned n = lean_pages_under(tables.pages, tile->first, tile->valid);
  for (unsigned i = prim_thread(); i < n; i += RADIX_THREADS)
    storage->sources[i] = lean_place_in(entries[i]);
}

/* Lists each run's pages, and returns their number. The offsets then lead into that list. */
PRIM_INLINE unsigned lean_list_targets(lean_storage *storage, const lean_pages *pages,
                                       const radix_tile *tile, radix_run run) {
  bool has_run = prim_thread() < PRIM_RADIX && run.start < tile->valid;
  uint64_t *offset = &storage->radix.offsets[prim_thread() % PRIM_RADIX];
  size_t first = has_run ? *offset + run.start : 0;
  unsigned n = lean_pages_under(pages, first,
                                has_run ? PRIM_LESSER(run.length, tile->valid - run.start) : 0);
  prim_count_prefix listed = prim_team_count_threads(&storage->radix.count_scan, n);
  PRIM_NO_UNROLL
  for (unsigned i = 0; i < n; i++)
    storage->targets[listed.before + i] = (uint32_t)(first >> pages->shift) + i;
  if (has_run)
    *offset = (listed.before << pages->shift) + lean_within_page(pages, first) - run.start;
  prim_team_barrier();
  return listed.total;
}

/* Whoever first stamps a page gives it a place, without waiting for anything. */
PRIM_INLINE void lean_place_targets(lean_storage *storage, lean_tables tables, unsigned n,
                                    uint32_t *places_taken) {
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread(); i < n; i += RADIX_THREADS) {
    uint32_t page = storage->targets[i], *entry = &tables.after[page];
    uint32_t seen = prim_device_load_32(entry);
    if (seen > tables.stamp)
      storage->targets[i] = seen;
    else if (prim_device_max_32(entry, tables.stamp) < tables.stamp)
      lean_give_place(tables, page, prim_device_add_32(places_taken, 1));
  }
  prim_warp_barrier();
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread(); i < n; i += RADIX_THREADS) {
    uint32_t page = storage->targets[i], seen = page;
    while (seen <= tables.stamp &&
           (seen = prim_device_load_32(&tables.after[page])) == tables.stamp)
      prim_pause();
    storage->targets[i] = lean_place_in(seen);
  }
  prim_team_barrier();
}

/* Of item `i` of the pages in a list. */
PRIM_INLINE char *lean_listed(const lean_pages *pages, const uint32_t *list, radix_route route,
                              size_t size, uint32_t i) {
  return lean_address(pages, route, size, list[i >> pages->shift], lean_within_page(pages, i));
}

PRIM_INLINE void lean_load_rows(const lean_storage *storage, const lean_pages *pages,
                                radix_shape shape, radix_tile *tile, radix_route route,
                                unsigned size, radix_item padding) {
  unsigned own = radix_own_offset(tile), skipped = lean_within_page(pages, tile->first);
  int left = PRIM_LESSER((int)tile->valid - (int)own, (int)(tile->rows * PRIM_LANES));
  PRIM_UNROLL
  for (unsigned row = 0; row < radix_most_rows(shape); row++) {
    unsigned i = skipped + own + row * PRIM_LANES;
    tile->items[row] =
        (int)(row * PRIM_LANES) < left
            ? radix_load(lean_listed(pages, storage->sources, route, size, i), size, 0)
            : padding;
  }
}

/* Where this thread's row of the buffer goes. */
PRIM_INLINE char *lean_target(const lean_storage *storage, const lean_pages *pages,
                              const radix_tile *tile, unsigned row, radix_route route,
                              size_t size) {
  uint32_t offset = (uint32_t)storage->radix.offsets[radix_digit_at(tile, row)];
  return lean_listed(pages, storage->targets, route, size,
                     offset + tile->thread + row * RADIX_THREADS);
}

PRIM_INLINE bool lean_has_row(const radix_tile *tile, unsigned row) {
  return tile->thread + row * RADIX_THREADS < tile->valid;
}

PRIM_INLINE void lean_write_keys(lean_storage *storage, const lean_args *args, radix_shape shape,
                                 radix_tile *tile) {
  tile->thread = prim_settled(prim_thread());
  RADIX_FOR_EACH_QUAD (quad) {
    radix_item keys[RADIX_QUAD];
    radix_read_quad(&storage->radix, quad, shape.key_size, keys);
    radix_pack_digits(args->digit, args->radix, shape, tile, quad, keys);
    RADIX_FOR_EACH_ROW (row, quad)
      if (lean_has_row(tile, row))
        radix_store(
            lean_target(storage, &args->pages, tile, row, args->radix.sort.keys, shape.key_size),
            shape.key_size, 0, keys[row % RADIX_QUAD]);
  }
}

PRIM_INLINE void lean_carry_values(lean_storage *storage, const lean_args *args, radix_shape shape,
                                   radix_tile *tile) {
  radix_route route = args->radix.sort.values;
  lean_load_rows(storage, &args->pages, shape, tile, route, shape.value_size, radix_item_of(0));
  radix_place_values(&storage->radix, shape, tile);
  tile->thread = prim_settled(prim_thread());
  RADIX_FOR_EACH_QUAD (quad) {
    radix_item values[RADIX_QUAD];
    radix_read_quad(&storage->radix, quad, shape.value_size, values);
    RADIX_FOR_EACH_ROW (row, quad)
      if (lean_has_row(tile, row))
        radix_store(lean_target(storage, &args->pages, tile, row, route, shape.value_size),
                    shape.value_size, 0, values[row % RADIX_QUAD]);
  }
}

/* Values that are no words of 4 bytes come straight from their pages. */
PRIM_INLINE void lean_fetch_values(lean_storage *storage, const lean_args *args, radix_shape shape,
                                   radix_tile *tile) {
  const lean_pages *pages = &args->pages;
  PRIM_UNROLL
  for (unsigned row = 0; row < radix_most_rows(shape); row++)
    tile->items[row] = radix_item_of(radix_own_offset(tile) + row * PRIM_LANES);
  radix_place_values(&storage->radix, shape, tile);
  const prim_bits_32 *origins = radix_add_digits(&storage->radix, shape, tile);
  radix_route route = args->radix.sort.values;
  size_t size = args->radix.sort.value_size;
  PRIM_NO_UNROLL
  for (unsigned place = prim_thread(); place < tile->valid; place += RADIX_THREADS) {
    uint32_t from = lean_within_page(pages, tile->first) + (origins[place] & UINT16_MAX);
    uint32_t to = (uint32_t)storage->radix.offsets[origins[place] >> 16] + place;
    radix_copy_words(lean_listed(pages, storage->sources, route, size, from), size,
                     args->radix.value_word, 0, 1,
                     lean_listed(pages, storage->targets, route, size, to));
  }
}

PRIM_INLINE void lean_sweep_tile(lean_storage *storage, const lean_args *args, radix_shape shape,
                                 lean_tables tables, radix_tile *tile) {
  radix_storage *radix = &storage->radix;
  lean_note *note = prim_in_device_memory(args->pages.note);
  uint64_t *start = &note->starts[args->digit][prim_thread() % PRIM_RADIX];
  bool has_value = prim_thread() < PRIM_RADIX;
  if (tile->number == 0 && has_value)
    radix->offsets[prim_thread()] = *start;
  lean_list_sources(storage, tables, tile);
  prim_team_barrier();

  lean_load_rows(storage, &args->pages, shape, tile, args->radix.sort.keys, shape.key_size,
                 radix_padding(args->radix));
  radix_run run = radix_rank_tile(radix, args->radix, shape, tile);
  radix_find_offsets(radix, args->radix, tile, run);
  if (tile->number + 1 == args->radix.tiles && has_value)
    *start = radix->offsets[prim_thread()] + run.start + run.length;

  unsigned n_targets = lean_list_targets(storage, &args->pages, tile, run);
  lean_place_targets(storage, tables, n_targets, &note->places_taken[args->digit]);
  lean_write_keys(storage, args, shape, tile);
  if (args->radix.value_word)
    lean_fetch_values(storage, args, shape, tile);
  else if (args->radix.sort.value_size)
    lean_carry_values(storage, args, shape, tile);
}

PRIM_INLINE void lean_sweep_batch(lean_storage *storage, const lean_args *args, radix_shape shape) {
  const lean_pages *pages = &args->pages;
  unsigned varying = prim_device_load_32(&pages->note->varying);
  if (!(varying >> args->digit & 1))
    return;
  unsigned passes = (unsigned)__builtin_popcount(varying & ((1u << args->digit) - 1));
  unsigned parity = (passes * args->n_batches + args->batch) % 2, tiles = args->radix.tiles;
  lean_tables tables = {pages, lean_table_after(pages, passes), lean_table_after(pages, passes + 1),
                        (passes + 1) * LEAN_STAMP};
  if (prim_thread() == 0)
    storage->radix.pass.digit = args->digit, storage->radix.pass.parity = parity;
  size_t number = prim_take_ticket(&args->radix.counters->tickets, tiles, &storage->radix.ticket);
  if (args->batch == 0)
    lean_place_blanks(tables, number, tiles);

  unsigned size = args->radix.rows * RADIX_THREADS;
  radix_tile tile = {.number = number,
                     .first = ((size_t)args->batch * tiles + number) * size,
                     .rows = args->radix.rows};
  if (tile.first < args->radix.sort.n) {
    tile.valid = prim_valid_in_tile(tile.first, args->radix.sort.n, size);
    lean_sweep_tile(storage, args, shape, tables, &tile);
  } else if (prim_thread() < PRIM_RADIX) { /* every link must end a launch as a prefix */
    radix_publish(args->radix, parity, number, RADIX_PREFIX, 0);
  }
}

#endif
