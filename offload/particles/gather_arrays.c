/* Gathering several arrays in one launch. A team reads a tile of indices once, and moves its items
 * of every array. If the indices are scattered, the teams go through one array after another
 * instead, so that the caches and the address translation have only one to cover. */
#include "gather_arrays.h"

#include <prim/arch/wide.h>

#include "lib/backend/validate.h"
#include "locality.h"
#include "rows.h"

enum { THREADS = 256, ROWS = 4, TILE = THREADS * ROWS, ARRAYS_A_LAUNCH = 7 };

typedef struct {
  prim_move arrays[ARRAYS_A_LAUNCH];
  prim_indices indices;
  size_t n, n_arrays;
  const uint32_t *is_scattered;
} gather_tiles_args;

typedef struct {
  prim_move arrays[ARRAYS_A_LAUNCH];
  uint64_t sources[TILE];
} gather_tiles_storage;

/* In both, `size` is that of a word, as a constant. */
PRIM_INLINE void move_items(prim_move array, const uint64_t *sources, unsigned valid, size_t size) {
  prim_bits_128 words[ROWS] = {{0}};
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    prim_load_wide((const char *)array.in + sources[row * THREADS + prim_thread()] * size, size,
                   &words[row]);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    if (row * THREADS + prim_thread() < valid)
      prim_store_wide(&words[row], size,
                      (char *)array.out + (row * THREADS + prim_thread()) * size);
}

/* Neighbouring threads take neighbouring words of the output. */
PRIM_INLINE void move_words(prim_move array, const uint64_t *sources, unsigned valid, size_t size) {
  size_t n_words = array.item_size / size;
  unsigned few_words = (unsigned)PRIM_LESSER(n_words, THREADS + 1);
  unsigned item = prim_thread() / few_words, item_step = THREADS / few_words;
  size_t part = prim_thread() % few_words, part_step = THREADS % few_words;
  char *to = (char *)array.out + prim_thread() * size;
  PRIM_NO_UNROLL
  for (; item < valid; to += TILE * size) {
    prim_bits_128 words[ROWS] = {{0}};
    unsigned loaded = 0;
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++) {
      if (item < valid)
        prim_load_wide((const char *)array.in + (sources[item] * n_words + part) * size, size,
                       &words[row]);
      loaded += item < valid;
      bool wraps = (part += part_step) >= n_words;
      part -= wraps ? n_words : 0;
      item += item_step + wraps;
    }
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++)
      if (row < loaded)
        prim_store_wide(&words[row], size, to + (size_t)row * THREADS * size);
  }
}

PRIM_INLINE void move_sized(prim_move array, const uint64_t *sources, unsigned valid, size_t size) {
  if (array.item_size == size)
    move_items(array, sources, valid, size);
  else
    move_words(array, sources, valid, size);
}

PRIM_INLINE void move_tile(prim_move array, const uint64_t *sources, size_t first, unsigned valid) {
  size_t size = prim_word_size(array.item_size, array.in, array.out, PRIM_WIDEST_ACCESS);
  array.in = prim_in_device_memory(array.in);
  array.out = (char *)prim_in_device_memory(array.out) + first * array.item_size;
  switch (size) {
  case 1: move_sized(array, sources, valid, 1); break;
  case 2: move_sized(array, sources, valid, 2); break;
  case 4: move_sized(array, sources, valid, 4); break;
  case 8: move_sized(array, sources, valid, 8); break;
  default: move_sized(array, sources, valid, PRIM_WIDEST_ACCESS);
  }
}

PRIM_INLINE void read_sources(gather_tiles_storage *storage, prim_indices indices, size_t first,
                              size_t n) {
  uint64_t bits[ROWS];
  load_rows(indices.data, indices.size == 4 ? 4 : 8, indices.size,
            (item_rows){first + prim_thread(), n - 1, THREADS, ROWS}, bits);
  prim_team_barrier();
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    storage->sources[row * THREADS + prim_thread()] = bits[row] - indices.base;
  prim_team_barrier();
}

PRIM_INLINE void gather_tiles(gather_tiles_storage *storage, gather_tiles_args args, size_t team) {
  prim_assume_team_size(THREADS);
  if (prim_thread() == 0) {
    PRIM_UNROLL
    for (unsigned i = 0; i < ARRAYS_A_LAUNCH; i++)
      storage->arrays[i] = args.arrays[i];
  }
  size_t tiles = PRIM_DIVIDE_UP(args.n, TILE), tile = team, array = 0;
  bool goes_by_array = args.is_scattered && *args.is_scattered;
  if (goes_by_array) {
    array = team * args.n_arrays / tiles;
    tile = team * args.n_arrays - array * tiles;
  }
  PRIM_NO_UNROLL
  for (unsigned turn = 0; turn < args.n_arrays; turn++) {
    if (turn == 0 || goes_by_array)
      read_sources(storage, args.indices, tile * TILE, args.n);
    move_tile(storage->arrays[array], storage->sources, tile * TILE,
              prim_valid_in_tile(tile * TILE, args.n, TILE));
    tile += goes_by_array;
    array += !goes_by_array || tile == tiles;
    tile = tile == tiles ? 0 : tile;
  }
}

#define PRIM_KERNEL gather_tiles
#include <prim/arch/kernel.h>

prim_status prim_enqueue_gathers(prim_context *ctx, const prim_gather_arrays_job *job,
                                 const uint32_t *is_scattered) {
  for (size_t done = 0; done < job->n_moves; done += ARRAYS_A_LAUNCH) {
    gather_tiles_args args = {.indices = job->indices,
                              .n = job->n,
                              .n_arrays = PRIM_LESSER(job->n_moves - done, ARRAYS_A_LAUNCH),
                              .is_scattered = is_scattered};
    memcpy(args.arrays, job->moves + done, args.n_arrays * sizeof *args.arrays);
    PRIM_TRY(gather_tiles_launch(ctx, PRIM_DIVIDE_UP(job->n, TILE), THREADS, args));
  }
  return PRIM_OK;
}

typedef prim_count_storage sample_indices_storage;
typedef struct {
  prim_column indices;
  size_t n;
  uint32_t *is_scattered;
} sample_indices_args;

PRIM_INLINE void sample_indices(sample_indices_storage *storage, sample_indices_args args,
                                size_t team) {
  bool is_scattered = are_keys_scattered(storage, args.indices, args.n);
  if (prim_thread() == 0)
    *args.is_scattered = is_scattered;
}

#define PRIM_KERNEL sample_indices
#include <prim/arch/kernel.h>

static prim_status check_and_gather(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_gather_arrays_job *job = work;
  prim_indices indices = job->indices;
  PRIM_TRY(prim_gpu_validate(ctx, "indices", prim_check_of_indices(indices, job->n, job->n_in)));
  if (job->n < LEAST_UNCACHED_ITEMS || job->n_moves < 2)
    return prim_enqueue_gathers(ctx, job, NULL);
  sample_indices_args sample = {
      {indices.data, .size = indices.size, .stride = indices.size}, job->n, prim_notes_of(ctx)};
  PRIM_TRY(sample_indices_launch(ctx, 1, THREADS, sample));
  return prim_enqueue_gathers(ctx, job, sample.is_scattered);
}

const prim_back_end prim_gpu_gather_arrays = {.enqueue = check_and_gather};
