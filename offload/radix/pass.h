/* One tile of one pass of the radix sort. Each warp holds a stretch of the tile as rows of one item
 * a lane. The team counts digits and publishes the counts, puts the tile in order in team memory,
 * looks back for where each digit value's run goes, and writes the runs out. */
#ifndef PRIM_OFFLOAD_RADIX_PASS_H
#define PRIM_OFFLOAD_RADIX_PASS_H

#include <prim/device/prefetch.h>

#include "links.h"

typedef struct {
  const char *keys, *values;
  char *keys_out, *values_out; /* keys_out is NULL if the keys are not needed again */
  unsigned number, digit;
} radix_pass;

/* Rows are handled in fours: their digits share a register, and a short tile skips whole fours. */
enum { RADIX_QUAD = 4, RADIX_MOST_QUADS = RADIX_MOST_ROWS / RADIX_QUAD };

typedef struct {
  size_t number, first;
  unsigned valid, rows;
  radix_item items[RADIX_MOST_ROWS];
  uint32_t digits[RADIX_MOST_QUADS];
  uint32_t places[RADIX_MOST_ROWS / 2]; /* in the buffer, for the values to follow their keys */
} radix_tile;

#define RADIX_FOR_EACH_QUAD(quad)                                                                  \
  PRIM_UNROLL                                                                                      \
  for (unsigned quad = 0; (quad) < radix_most_rows(shape) / RADIX_QUAD; (quad)++)                  \
    if ((quad) * RADIX_QUAD < tile->rows)
#define RADIX_FOR_EACH_ROW(row, quad)                                                              \
  PRIM_UNROLL                                                                                      \
  for (unsigned row = (quad) * RADIX_QUAD; (row) < ((quad) + 1) * RADIX_QUAD; (row)++)

PRIM_INLINE unsigned radix_digit_at(const radix_tile *tile, unsigned row) {
  return tile->digits[row / RADIX_QUAD] >> row % RADIX_QUAD * PRIM_DIGIT_BITS & (PRIM_RADIX - 1);
}

PRIM_INLINE void radix_pack_digits(radix_args args, radix_shape shape, radix_pass pass,
                                   radix_tile *tile, unsigned quad, const radix_item *keys) {
  radix_item ranks[RADIX_QUAD];
  radix_ranks(shape, args.sort.order, keys, RADIX_QUAD, ranks);
  uint32_t words[RADIX_QUAD];
  PRIM_UNROLL
  for (unsigned i = 0; i < RADIX_QUAD; i++)
    words[i] = shape.key_size > 4 && pass.digit >= 4 ? ranks[i].high : ranks[i].low;
  tile->digits[quad] = prim_pack_bytes(words, pass.digit % 4);
}

/* Where this thread's first item lies in the tile. The others follow PRIM_LANES apart. */
PRIM_INLINE unsigned radix_own_offset(const radix_tile *tile) {
  return prim_warp() * PRIM_LANES * tile->rows + prim_lane();
}

PRIM_INLINE void radix_load_rows(radix_shape shape, radix_tile *tile, const char *array,
                                 unsigned size, radix_item padding) {
  const char *own = array + (tile->first + radix_own_offset(tile)) * size;
  int left =
      PRIM_LESSER((int)tile->valid - (int)radix_own_offset(tile), (int)(tile->rows * PRIM_LANES));
  PRIM_UNROLL
  for (unsigned row = 0; row < radix_most_rows(shape); row++)
    tile->items[row] =
        (int)(row * PRIM_LANES) < left ? radix_load(own, size, (size_t)row * PRIM_LANES) : padding;
}

/* Loads the keys, and counts each warp's digits. Padding has the last rank, so it stays last. */
PRIM_INLINE void radix_load_and_count(radix_storage *storage, radix_args args, radix_shape shape,
                                      radix_pass pass, radix_tile *tile) {
  prim_key_order order = args.sort.order;
  radix_load_rows(shape, tile, pass.keys, shape.key_size,
                  radix_item_of(order.is_floating ? UINT64_MAX : ~order.flip));
  size_t ahead = tile->first + (size_t)RADIX_PREFETCH_TILES * tile->valid;
  if (RADIX_PREFETCH_TILES > 0 && ahead + tile->valid <= args.sort.n)
    prim_team_prefetch(pass.keys + ahead * shape.key_size, (size_t)tile->valid * shape.key_size);
  if (shape.value_size && pass.values && !args.value_word)
    prim_team_prefetch(pass.values + tile->first * shape.value_size,
                       (size_t)tile->valid * shape.value_size);

  uint32_t *counts = storage->places[prim_warp()];
  PRIM_UNROLL
  for (unsigned value = 0; value < PRIM_RADIX; value += PRIM_LANES)
    counts[value + prim_lane()] = 0;
  prim_warp_barrier();
  RADIX_FOR_EACH_QUAD (quad) {
    radix_pack_digits(args, shape, pass, tile, quad, &tile->items[(size_t)quad * RADIX_QUAD]);
    RADIX_FOR_EACH_ROW (row, quad)
      prim_team_add_32(&counts[radix_digit_at(tile, row)], 1);
  }
}

/* The tile's items with one digit value. */
typedef struct {
  unsigned start, length;
} radix_run;

/* Publishes the tile's counts, and turns each warp's into its first places in the buffer. */
PRIM_INLINE radix_run radix_lay_out_runs(radix_storage *storage, radix_args args, radix_pass pass,
                                         const radix_tile *tile) {
  unsigned value = prim_thread();
  radix_run run = {0, 0};
  if (value < PRIM_RADIX) {
    PRIM_UNROLL
    for (unsigned warp = 0; warp < RADIX_WARPS; warp++)
      run.length += storage->places[warp][value];
    bool is_first = tile->number == 0;
    radix_publish(args, pass.number, tile->number, is_first ? RADIX_PREFIX : RADIX_TOTAL,
                  run.length + (is_first ? storage->offsets[value] : 0));
  }
  run.start = prim_team_count_threads(&storage->count_scan, run.length).before;
  if (value < PRIM_RADIX) {
    unsigned next = run.start;
    PRIM_UNROLL
    for (unsigned warp = 0; warp < RADIX_WARPS; warp++) {
      unsigned count = storage->places[warp][value];
      storage->places[warp][value] = next;
      next += count;
    }
  }
  return run;
}

PRIM_INLINE void radix_place_keys(radix_storage *storage, radix_shape shape, radix_tile *tile) {
  RADIX_FOR_EACH_QUAD (quad)
    RADIX_FOR_EACH_ROW (row, quad) {
#ifdef T_ATOMIC
      unsigned place =
          prim_team_add_32(&storage->places[prim_warp()][radix_digit_at(tile, row)], 1);
#else
      unsigned place = prim_take_place(storage->places[prim_warp()], radix_digit_at(tile, row));
#endif
      radix_store(storage->buffer, shape.key_size, place, tile->items[row]);
      tile->places[row / 2] = row % 2 ? tile->places[row / 2] | place << 16 : place;
    }
}

PRIM_INLINE void radix_find_offsets(radix_storage *storage, radix_args args, radix_pass pass,
                                    const radix_tile *tile, radix_run run) {
  if (prim_thread() >= PRIM_RADIX)
    return;
  uint64_t start = storage->offsets[prim_thread()];
  if (tile->number > 0) {
    start = radix_look_back(args, pass.number, tile->number);
    radix_publish(args, pass.number, tile->number, RADIX_PREFIX, start + run.length);
  }
  storage->offsets[prim_thread()] = start - run.start;
}

/* From here on a thread's rows are RADIX_THREADS apart in the buffer, and `digits` are theirs. */
PRIM_INLINE void radix_write_quad(const radix_storage *storage, const radix_tile *tile,
                                  unsigned quad, const radix_item *items, unsigned size,
                                  char *out) {
  int left = (int)tile->valid - (int)prim_thread();
  char *own = out + (size_t)prim_thread() * size;
  RADIX_FOR_EACH_ROW (row, quad) {
    char *run = own + storage->offsets[radix_digit_at(tile, row)] * size;
    if ((int)row * RADIX_THREADS < left)
      radix_store(run, size, (size_t)row * RADIX_THREADS, items[row % RADIX_QUAD]);
  }
}

PRIM_INLINE void radix_read_quad(const radix_storage *storage, unsigned quad, unsigned size,
                                 radix_item *items) {
  RADIX_FOR_EACH_ROW (row, quad)
    items[row % RADIX_QUAD] =
        radix_load((const char *)storage->buffer + (size_t)prim_thread() * size, size,
                   (size_t)row * RADIX_THREADS);
}

PRIM_INLINE void radix_write_keys(radix_storage *storage, radix_args args, radix_shape shape,
                                  radix_pass pass, radix_tile *tile) {
  RADIX_FOR_EACH_QUAD (quad) {
    radix_item keys[RADIX_QUAD];
    radix_read_quad(storage, quad, shape.key_size, keys);
    radix_pack_digits(args, shape, pass, tile, quad, keys);
    if (!shape.value_size || pass.keys_out)
      radix_write_quad(storage, tile, quad, keys, shape.key_size, pass.keys_out);
  }
}

/* Loads the values, or stands their positions in for them. */
PRIM_INLINE void radix_load_values(radix_args args, radix_shape shape, radix_pass pass,
                                   radix_tile *tile) {
  if (pass.values && !args.value_word) {
    radix_load_rows(shape, tile, pass.values, shape.value_size, radix_item_of(0));
    return;
  }
  size_t own = radix_own_offset(tile) + (args.value_word ? 0 : tile->first + args.sort.base);
  PRIM_UNROLL
  for (unsigned row = 0; row < radix_most_rows(shape); row++)
    tile->items[row] = radix_item_of(own + (size_t)row * PRIM_LANES);
}

/* Values of other sizes come straight from the input, a word a thread. The buffer has their
 * positions in the tile, and gets their digits too, since other threads now need those. */
PRIM_INLINE void radix_fetch_values(radix_storage *storage, radix_args args, radix_shape shape,
                                    radix_pass pass, const radix_tile *tile) {
  prim_bits_32 *buffer = (prim_bits_32 *)storage->buffer;
  RADIX_FOR_EACH_QUAD (quad)
    RADIX_FOR_EACH_ROW (row, quad)
      (buffer + prim_thread())[(size_t)row * RADIX_THREADS] |= radix_digit_at(tile, row) << 16;
  prim_team_barrier();
  size_t words = args.sort.value_size / args.value_word;
  unsigned threads_an_item = (unsigned)PRIM_LESSER(words, RADIX_THREADS),
           items_at_once = RADIX_THREADS / threads_an_item;
  if (prim_thread() >= items_at_once * threads_an_item)
    return;
  for (unsigned place = prim_thread() / threads_an_item; place < tile->valid;
       place += items_at_once) {
    size_t from = (tile->first + (buffer[place] & UINT16_MAX)) * words;
    size_t to = (storage->offsets[buffer[place] >> 16] + place) * words;
    PRIM_NO_UNROLL
    for (size_t word = prim_thread() % threads_an_item; word < words; word += RADIX_THREADS)
      prim_set_bits(pass.values_out, args.value_word, to + word,
                    prim_bits_at(pass.values, args.value_word, from + word));
  }
}

PRIM_INLINE void radix_write_values(radix_storage *storage, radix_args args, radix_shape shape,
                                    radix_pass pass, radix_tile *tile) {
  prim_team_barrier(); /* the keys have left the buffer */
  RADIX_FOR_EACH_QUAD (quad)
    RADIX_FOR_EACH_ROW (row, quad)
      radix_store(storage->buffer, shape.value_size,
                  tile->places[row / 2] >> row % 2 * 16 & UINT16_MAX, tile->items[row]);
  prim_team_barrier();
  if (shape.value_size == 4 && args.value_word) {
    radix_fetch_values(storage, args, shape, pass, tile);
    return;
  }
  RADIX_FOR_EACH_QUAD (quad) {
    radix_item values[RADIX_QUAD];
    radix_read_quad(storage, quad, shape.value_size, values);
    radix_write_quad(storage, tile, quad, values, shape.value_size, pass.values_out);
  }
}

/* Returns the team's next ticket, which it draws early to hide the wait. */
PRIM_INLINE uint32_t radix_sweep_tile(radix_storage *storage, radix_args args, radix_shape shape,
                                      radix_pass pass, size_t number) {
  unsigned size = args.rows * RADIX_THREADS;
  radix_tile tile = {.number = number, .first = number * size, .rows = args.rows};
  tile.valid = prim_valid_in_tile(tile.first, args.sort.n, size);

  radix_load_and_count(storage, args, shape, pass, &tile);
  prim_team_barrier();
  radix_run run = radix_lay_out_runs(storage, args, pass, &tile);
  prim_team_barrier();
  radix_place_keys(storage, shape, &tile);
  radix_find_offsets(storage, args, pass, &tile, run);
  uint32_t ticket = prim_thread() == 0 ? prim_device_add_32(&args.counters->tickets, 1) : 0;
  if (shape.value_size)
    radix_load_values(args, shape, pass, &tile);
  prim_team_barrier();
  radix_write_keys(storage, args, shape, pass, &tile);
  if (shape.value_size)
    radix_write_values(storage, args, shape, pass, &tile);
  if (prim_thread() == 0)
    storage->ticket = ticket;
  prim_team_barrier();
  return storage->ticket;
}

#endif
