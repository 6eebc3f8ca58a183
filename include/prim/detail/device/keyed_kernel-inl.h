/* Part of keyed.h: runs of keys on a GPU, in one pass. */

typedef struct {
  PRIM_ID(tile_storage) values;
  PRIM_KEY_T keys[1 + PRIM_ID(tile)]; /* the first is the key before the tile */
} PRIM_ID(kernel_storage);

typedef struct {
  PRIM_ID(job) job;
  prim_relay relay;
} PRIM_ID(kernel_args);

PRIM_INLINE void PRIM_ID(load_keys)(const PRIM_KEY_T *keys, size_t first, unsigned valid,
                                    PRIM_KEY_T *staged) {
  PRIM_KEY_T own[PRIM_ID(rows)], before = keys[first - (first > 0)];
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_ID(rows); row++)
    own[row] = keys[first + PRIM_ID(place_in_row)(row, valid)];
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_ID(rows); row++)
    staged[1 + row * PRIM_ID(threads) + prim_thread()] = own[row];
  if (prim_thread() == 0)
    staged[0] = before;
}

/* Each head gives the run before it the total, and its own run the key. A key that would land on
 * itself is not written, since the next tile may be reading it. */
PRIM_INLINE void PRIM_ID(write_runs)(PRIM_ID(job) job, const PRIM_ID(kernel_storage) * storage,
                                     size_t first, PRIM_ID(head_counts) heads) {
  PRIM_NO_UNROLL
  for (unsigned head = prim_thread(); head < heads.within; head += PRIM_ID(threads)) {
    size_t run = heads.before + head;
    unsigned place = storage->values.marks[head];
    if (job.run_keys != job.keys || run != first + place)
      job.run_keys[run] = storage->keys[1 + place];
    if (run > 0)
      job.run_values[run - 1] = PRIM_ID(output)(job.source, storage->values.totals[place]);
  }
}

PRIM_INLINE void PRIM_ID(kernel)(PRIM_ID(kernel_storage) * storage, PRIM_ID(kernel_args) args,
                                 size_t team) {
  (void)team;
  prim_assume_team_size(PRIM_ID(threads));
  PRIM_ID(job) job = args.job;
  PRIM_ID(tile_storage) *values = &storage->values;
  size_t tile = prim_take_turn(args.relay, &values->turn), first = tile * PRIM_ID(tile);
  unsigned valid = prim_valid_in_tile(first, job.n, PRIM_ID(tile));
  PRIM_ID(load_keys)(job.keys, first, valid, storage->keys);
  PRIM_ID(load_tile)(values, job.source, first, valid);
  if (tile + PRIM_ID(ahead) + 1 < args.relay.tiles) {
    size_t ahead = first + (size_t)PRIM_ID(ahead) * PRIM_ID(tile);
    prim_team_prefetch(job.keys + ahead, sizeof(PRIM_KEY_T[PRIM_ID(tile)]));
    PRIM_ID(prefetch)(job.source, ahead, PRIM_ID(tile));
  }
  prim_team_barrier();
  PRIM_UNROLL
  for (unsigned row = 0; row < PRIM_ID(rows); row++) {
    unsigned i = prim_thread() * PRIM_ID(rows) + row; /* it reads these marks itself */
    values->marks[i] = first + i == 0 || !PRIM_ID(same)(storage->keys[i], storage->keys[i + 1]);
  }
  PRIM_ID(head_counts) heads = PRIM_ID(scan_tile)(values, args.relay, tile, valid, true);
  PRIM_ID(write_runs)(job, storage, first, heads);
  if (tile + 1 == args.relay.tiles && prim_thread() == 0) {
    size_t n_runs = heads.before + heads.within;
    job.run_values[n_runs - 1] = PRIM_ID(output)(job.source, values->totals[valid]);
    prim_set_index(job.n_runs, 0, n_runs);
  }
}

#define PRIM_KERNEL PRIM_ID(kernel)
#define PRIM_KERNEL_REGISTERS PRIM_RUN_REGISTERS(sizeof(PRIM_T))
#include "../../arch/kernel.h"

static inline void PRIM_ID(plan)(const prim_context *ctx, const void *work, prim_plan *plan) {
  size_t tiles = PRIM_DIVIDE_UP(((const PRIM_ID(job) *)work)->n, PRIM_ID(tile));
  prim_want_look_back(ctx, plan, tiles, sizeof(PRIM_ID(partial)));
}

static inline prim_status PRIM_ID(enqueue)(prim_context *ctx, const void *work,
                                           const prim_plan *plan) {
  const PRIM_ID(job) *job = (const PRIM_ID(job) *)work;
  (void)plan;
  size_t tiles = PRIM_DIVIDE_UP(job->n, PRIM_ID(tile));
  PRIM_ID(kernel_args) args = {*job, prim_relay_of(ctx, tiles)};
  return PRIM_ID(kernel_launch)(ctx, tiles, PRIM_ID(threads), args);
}
