/* The end of a radix pass: a tile's keys leave the buffer for the array, and its values follow. */
#ifndef PRIM_OFFLOAD_RADIX_WRITE_H
#define PRIM_OFFLOAD_RADIX_WRITE_H

#include "halves.h"

/* The buffer's words of one digit value. */
typedef struct {
  void *out;      /* where the buffer's first word would go */
  int start, end; /* places in the buffer */
  int line;       /* the place that starts the first word's line of memory */
} radix_words;

PRIM_INLINE radix_words radix_words_of(const radix_storage *storage, const radix_tile *tile,
                                       unsigned value, char *out) {
  enum { LINE_WORDS = 32 };
  const uint16_t *ends = storage->places[RADIX_WARPS - 1];
  int start = value ? ends[value - 1] : 0;
  uintptr_t address = (uintptr_t)out + storage->offsets[value] * sizeof(uint32_t);
  return (radix_words){
      .out = prim_in_device_memory((void *)address), // NOLINT(performance-no-int-to-ptr)
      .start = start,
      .end = PRIM_LESSER(ends[value], (int)tile->valid),
      .line = start - (int)(((uint32_t)address / 4 + (unsigned)start) % LINE_WORDS)};
}

PRIM_INLINE void radix_write_word(const radix_storage *storage, radix_words words, int place) {
  radix_store(words.out, sizeof(uint32_t), (size_t)place,
              radix_load(storage->buffer, sizeof(uint32_t), (size_t)place));
}

/* Writes a buffer of 4-byte words a run at a time, each warp's stores starting on a line of memory.
 * That takes more instructions than writing by rows, but splits fewer lines, which is what limits
 * pairs. A run is one warp's, but after two steps the team takes over a long one. */
PRIM_INLINE void radix_write_runs(const radix_storage *storage, const radix_tile *tile, char *out) {
  PRIM_UNROLL_BY(2)
  for (unsigned value = prim_warp(); value < PRIM_RADIX; value += RADIX_WARPS) {
    radix_words words = radix_words_of(storage, tile, value, out);
    int place = words.line + (int)prim_lane();
    PRIM_UNROLL
    for (int step = 0; step < 2; step++, place += (int)PRIM_LANES)
      if ((step || place >= words.start) && place < words.end)
        radix_write_word(storage, words, place);
    PRIM_NO_UNROLL
    for (; place < words.end && words.end - words.start <= RADIX_EVEN_RUN; place += (int)PRIM_LANES)
      radix_write_word(storage, words, place);
  }
  PRIM_NO_UNROLL
  for (unsigned run = 0; run < tile->n_frequent; run++) {
    radix_words words = radix_words_of(storage, tile, storage->frequent[run], out);
    PRIM_UNROLL_BY(2)
    for (int place = words.line + (int)(2 * PRIM_LANES + prim_thread()); place < words.end;
         place += RADIX_THREADS)
      radix_write_word(storage, words, place);
  }
}

PRIM_INLINE bool radix_writes_runs(radix_args args, radix_shape shape, const radix_tile *tile) {
  return shape.key_size == 4 && shape.value_size == 4 && !args.value_word && tile->suits_runs &&
         tile->rows == radix_most_rows(shape);
}

/* In writing by rows, a thread's are RADIX_THREADS apart in the buffer, and `digits` are theirs. */
PRIM_INLINE void radix_write_quad(const radix_storage *storage, const radix_tile *tile,
                                  unsigned quad, const radix_item *items, unsigned size,
                                  char *out) {
  int left = (int)tile->valid - (int)tile->thread;
  char *own = (char *)prim_in_device_memory(out) + (size_t)tile->thread * size;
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
                                  radix_tile *tile) {
  radix_pass pass = storage->pass;
  if (radix_writes_runs(args, shape, tile) && !pass.writes_halves) {
    if (pass.keys_out)
      radix_write_runs(storage, tile, pass.keys_out);
    return;
  }
  tile->thread = prim_settled(prim_thread());
  RADIX_FOR_EACH_QUAD (quad) {
    radix_item keys[RADIX_QUAD];
    radix_read_quad(storage, quad, shape.key_size, keys);
    radix_pack_digits(pass.digit, args, shape, tile, quad, keys);
    if (shape.key_size >= 4 && pass.writes_halves) {
      RADIX_FOR_EACH_ROW (row, 0)
        keys[row] = radix_halve(shape, keys[row], pass.digit);
      radix_write_quad(storage, tile, quad, keys, shape.key_size / 2, pass.keys_out);
    } else if (!shape.value_size || pass.keys_out) {
      radix_write_quad(storage, tile, quad, keys, shape.key_size, pass.keys_out);
    }
  }
}

/* Loads the values, or stands their positions in for them. */
PRIM_INLINE void radix_load_values(const radix_storage *storage, radix_args args, radix_shape shape,
                                   radix_tile *tile) {
  if (storage->pass.values && !args.value_word) {
    radix_load_rows(shape, tile, storage->pass.values, shape.value_size, radix_item_of(0));
    return;
  }
  size_t own = radix_own_offset(tile) + (args.value_word ? 0 : tile->first + args.sort.base);
  PRIM_UNROLL
  for (unsigned row = 0; row < radix_most_rows(shape); row++)
    tile->items[row] = radix_item_of(own + (size_t)row * PRIM_LANES);
}

/* The buffer has the items' positions in the tile. Their digits go above those, for the threads
 * that fetch the values. */
PRIM_INLINE const prim_bits_32 *radix_add_digits(radix_storage *storage, radix_shape shape,
                                                 const radix_tile *tile) {
  prim_bits_32 *buffer = (prim_bits_32 *)storage->buffer;
  RADIX_FOR_EACH_QUAD (quad)
    RADIX_FOR_EACH_ROW (row, quad)
      (buffer + prim_thread())[(size_t)row * RADIX_THREADS] |= radix_digit_at(tile, row) << 16;
  prim_team_barrier();
  return buffer;
}

/* Values of other sizes come straight from the input, a word a thread. */
PRIM_INLINE void radix_fetch_values(radix_storage *storage, radix_args args, radix_shape shape,
                                    const radix_tile *tile) {
  const prim_bits_32 *buffer = radix_add_digits(storage, shape, tile);
  size_t size = args.sort.value_size, words = size >> __builtin_ctz(prim_settled(args.value_word));
  unsigned threads_an_item = (unsigned)PRIM_LESSER(words, RADIX_THREADS),
           items_at_once = RADIX_THREADS / threads_an_item;
  if (prim_thread() >= items_at_once * threads_an_item)
    return;
  for (unsigned place = prim_thread() / threads_an_item; place < tile->valid;
       place += items_at_once)
    radix_copy_words(storage->pass.values + (tile->first + (buffer[place] & UINT16_MAX)) * size,
                     size, args.value_word, prim_thread() % threads_an_item, RADIX_THREADS,
                     storage->pass.values_out +
                         (storage->offsets[buffer[place] >> 16] + place) * size);
}

PRIM_INLINE void radix_place_values(radix_storage *storage, radix_shape shape,
                                    const radix_tile *tile) {
  prim_team_barrier(); /* the keys have left the buffer */
  RADIX_FOR_EACH_QUAD (quad)
    RADIX_FOR_EACH_ROW (row, quad)
      radix_store(storage->buffer, shape.value_size,
                  tile->places[row / 2] >> row % 2 * 16 & UINT16_MAX, tile->items[row]);
  prim_team_barrier();
}

PRIM_INLINE void radix_write_values(radix_storage *storage, radix_args args, radix_shape shape,
                                    radix_tile *tile) {
  radix_load_values(storage, args, shape, tile);
  radix_place_values(storage, shape, tile);
  if (shape.value_size == 4 && args.value_word) {
    radix_fetch_values(storage, args, shape, tile);
    return;
  }
  char *out = storage->pass.values_out;
  if (radix_writes_runs(args, shape, tile)) {
    radix_write_runs(storage, tile, out);
    return;
  }
  tile->thread = prim_settled(prim_thread());
  RADIX_FOR_EACH_QUAD (quad) {
    radix_item values[RADIX_QUAD];
    radix_read_quad(storage, quad, shape.value_size, values);
    radix_write_quad(storage, tile, quad, values, shape.value_size, out);
  }
}

#endif
