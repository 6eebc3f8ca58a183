/* Gathering several arrays in one launch. The teams take a stretch of the indices through all the
 * arrays while it is in the cache. If the indices often jump, they go through one whole array after
 * another instead, so that the cache has only that one to cover. */
#include "gather_arrays.h"

#include "gather_tile.h"
#include "lib/backend/validate.h"
#include "locality.h"

enum { ARRAYS_A_LAUNCH = 7, STRETCH_TILES = LEAST_UNCACHED_ITEMS / TILE };

typedef gather_storage gather_tiles_storage;
typedef struct {
  prim_move arrays[ARRAYS_A_LAUNCH];
  prim_indices indices;
  size_t n;
  uint32_t n_arrays, tiles;
  const gather_note *note;
} gather_tiles_args;

PRIM_INLINE void gather_tiles(gather_storage *storage, gather_tiles_args args, size_t team) {
  prim_assume_team_size(THREADS);
  gather_note note = args.note ? *args.note : (gather_note){0};
  if (note.takes_detour)
    return;
  uint32_t first = note.often_jumps
                       ? 0
                       : (uint32_t)team / args.n_arrays / STRETCH_TILES * STRETCH_TILES,
           tiles = note.often_jumps ? args.tiles : PRIM_LESSER(args.tiles - first, STRETCH_TILES),
           turn = (uint32_t)team - first * args.n_arrays;
  prim_move array = args.arrays[0];
  PRIM_UNROLL
  for (unsigned i = 1; i < ARRAYS_A_LAUNCH; i++)
    if (i == turn / tiles)
      array = args.arrays[i];
  gather_tile(storage, array, args.indices, args.n, first + turn % tiles);
}

#define PRIM_KERNEL gather_tiles
#include <prim/arch/kernel.h>

prim_status prim_enqueue_gathers(prim_context *ctx, const prim_gather_arrays_job *job,
                                 const gather_note *note) {
  for (size_t done = 0; done < job->n_moves; done += ARRAYS_A_LAUNCH) {
    size_t n_arrays = PRIM_LESSER(job->n_moves - done, ARRAYS_A_LAUNCH),
           tiles = PRIM_DIVIDE_UP(job->n, TILE);
    gather_tiles_args args = {.indices = job->indices,
                              .n = job->n,
                              .n_arrays = (uint32_t)n_arrays,
                              .tiles = (uint32_t)tiles,
                              .note = note};
    memcpy(args.arrays, job->moves + done, n_arrays * sizeof *args.arrays);
    PRIM_TRY(gather_tiles_launch(ctx, tiles * n_arrays, THREADS, args));
  }
  return PRIM_OK;
}

typedef prim_count_storage sample_indices_storage;
typedef struct {
  prim_column indices;
  size_t n;
  gather_note *note;
  bool has_detour;
} sample_indices_args;

/* Both counts go into one sum. */
PRIM_INLINE void sample_indices(prim_count_storage *storage, sample_indices_args args,
                                size_t team) {
  enum { A_LEAP = 1 << 16 };
  size_t i = sampled_item(args.n);
  bool jumps = jumps_after(args.indices, i),
       leaps = jumps && !are_within(prim_read_word(args.indices, i), i, args.n / 16);
  unsigned total = prim_team_count_threads(storage, jumps + (unsigned)leaps * A_LEAP).total;
  if (prim_thread() == 0)
    *args.note = (gather_note){.often_jumps = total % A_LEAP > THREADS / 5,
                               .takes_detour = args.has_detour && total / A_LEAP > THREADS / 2};
}

#define PRIM_KERNEL sample_indices
#include <prim/arch/kernel.h>

prim_status prim_sample_indices(prim_context *ctx, prim_indices indices, size_t n, bool has_detour,
                                const gather_note **note) {
  sample_indices_args args = {{indices.data, .size = indices.size, .stride = indices.size},
                              n,
                              prim_notes_of(ctx),
                              has_detour};
  *note = n >= LEAST_UNCACHED_ITEMS ? args.note : NULL;
  return *note ? sample_indices_launch(ctx, 1, THREADS, args) : PRIM_OK;
}

static prim_status check_and_gather(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_gather_arrays_job *job = work;
  const gather_note *note = NULL;
  PRIM_TRY(
      prim_gpu_validate(ctx, "indices", prim_check_of_indices(job->indices, job->n, job->n_in)));
  if (job->n_moves > 1)
    PRIM_TRY(prim_sample_indices(ctx, job->indices, job->n, false, &note));
  return prim_enqueue_gathers(ctx, job, note);
}

const prim_back_end prim_gpu_gather_arrays = {.enqueue = check_and_gather};
