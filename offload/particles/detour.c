#include "detour.h"

#include <prim/device/ticket.h>
#include <prim/device/tuning.h>

#include "gather_tile.h"
#include "locality.h"

enum { MOST_BLOCKS = TILE, LARGEST_ITEM = 32, TEAMS_A_PROCESSOR = 4 };

/* In the context's counters. */
typedef struct {
  uint32_t tickets;
  uint32_t filled[MOST_BLOCKS];
} detour_counters;

typedef struct {
  const gather_note *note;
  detour_counters *counters;
  uint32_t *first_leg, *order; /* which becomes the second leg */
  uint32_t n, block_bits, teams;
  prim_move array;
  uint32_t *leg;
} detour;

typedef detour plan_legs_args, go_leg_args;

typedef struct {
  uint32_t ticket;
  union {
    uint32_t of_block[MOST_BLOCKS];
    gather_storage gather;
  };
} detour_storage;

typedef detour_storage plan_legs_storage, go_leg_storage;

/* There are few teams, so that a launch that is not needed costs little. Tickets keep them close
 * together. It is false when no tile is left. */
PRIM_INLINE bool take_tile(detour_storage *storage, const detour *args, uint32_t *tile) {
  uint32_t tiles = PRIM_DIVIDE_UP(args->n, TILE);
  prim_team_barrier();
  *tile = prim_take_ticket(&args->counters->tickets, tiles + args->teams, &storage->ticket);
  return *tile < tiles;
}

/* Each of a block's items is wanted once, so whoever takes the last places can zero the counter. */
PRIM_INLINE uint32_t take_places(const detour *args, uint32_t block, uint32_t count) {
  uint32_t start = block << args->block_bits,
           filled = prim_device_add_32(&args->counters->filled[block], count);
  if (filled + count == PRIM_LESSER(args->n - start, (uint32_t)1 << args->block_bits))
    prim_device_store_32(&args->counters->filled[block], 0);
  return start + filled;
}

/* The items that a tile wants from one block will wait side by side, in any order. */
PRIM_INLINE void plan_tile(uint32_t *of_block, const detour *args, size_t first) {
  item_rows rows = rows_of_tile(first, prim_valid_in_tile(first, args->n, TILE), THREADS, ROWS);
  uint32_t n_blocks = ((args->n - 1) >> args->block_bits) + 1, ranks[ROWS];
  uint64_t sources[ROWS];
  load_rows(args->order, sizeof *args->order, 1, rows, sources);
  for (uint32_t block = prim_thread(); block < n_blocks; block += THREADS)
    of_block[block] = 0;
  prim_team_barrier();
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    ranks[row] =
        has_row(rows, row) ? prim_team_add_32(&of_block[sources[row] >> args->block_bits], 1) : 0;
  prim_team_barrier();
  for (uint32_t block = prim_thread(); block < n_blocks; block += THREADS)
    if (of_block[block])
      of_block[block] = take_places(args, block, of_block[block]);
  prim_team_barrier();
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    if (has_row(rows, row)) {
      uint32_t stop = of_block[sources[row] >> args->block_bits] + ranks[row];
      args->first_leg[stop] = (uint32_t)sources[row];
      args->order[item_of_row(rows, row)] = stop;
    }
}

PRIM_INLINE void plan_legs(detour_storage *storage, detour args, size_t team) {
  prim_assume_team_size(THREADS);
  for (uint32_t tile; args.note->takes_detour && take_tile(storage, &args, &tile);)
    plan_tile(storage->of_block, &args, (size_t)tile * TILE);
}

PRIM_INLINE void go_leg(detour_storage *storage, detour args, size_t team) {
  prim_assume_team_size(THREADS);
  prim_indices leg = {.data = args.leg, .size = sizeof *args.leg};
  for (uint32_t tile; args.note->takes_detour && take_tile(storage, &args, &tile);)
    gather_tile(&storage->gather, args.array, leg, args.n, tile);
}

#define PRIM_KERNEL plan_legs
#include <prim/arch/kernel.h>
#define PRIM_KERNEL go_leg
#include <prim/arch/kernel.h>

static size_t bytes_of_leg(size_t n) { return PRIM_DIVIDE_UP(n * sizeof(uint32_t), 256) * 256; }

/* A long item fills what a miss brings in. */
size_t prim_detour_bytes(const prim_permute_job *job) {
  size_t largest = prim_largest_item_of(job), bytes = job->n * largest;
  bool pays = bytes > (size_t)2 * CACHED_BYTES && largest <= LARGEST_ITEM &&
              job->n >= LEAST_UNCACHED_ITEMS && job->n <= INT32_MAX;
  return pays ? bytes_of_leg(job->n) + bytes : 0;
}

/* The teams may be at work on two blocks and their outputs at once. */
static uint32_t block_bits_of(const prim_permute_job *job) {
  size_t fewest = PRIM_DIVIDE_UP(job->n, MOST_BLOCKS),
         cached = CACHED_BYTES / 3 / PRIM_GREATER(prim_largest_item_of(job), 1);
  return 63 - (uint32_t)__builtin_clzll(PRIM_GREATER(cached, 2 * fewest));
}

prim_status prim_enqueue_detour(prim_context *ctx, const prim_permute_job *job,
                                const gather_note *note, void *scratch) {
  size_t resident = (size_t)PRIM_TUNED(prim_architecture_of(ctx), processors) * TEAMS_A_PROCESSOR;
  char *stop = (char *)scratch + bytes_of_leg(job->n);
  detour args = {note,
                 prim_counters_of(ctx),
                 scratch,
                 job->order.data,
                 (uint32_t)job->n,
                 block_bits_of(job),
                 .teams = (uint32_t)PRIM_LESSER(resident, PRIM_DIVIDE_UP(job->n, TILE))};
  PRIM_TRY(plan_legs_launch(ctx, args.teams, THREADS, args));
  for (const prim_move *array = job->moves; array < job->moves + job->n_moves; array++) {
    args.array = (prim_move){array->in, stop, array->item_size}, args.leg = args.first_leg;
    PRIM_TRY(go_leg_launch(ctx, args.teams, THREADS, args));
    args.array = (prim_move){stop, array->out, array->item_size}, args.leg = args.order;
    PRIM_TRY(go_leg_launch(ctx, args.teams, THREADS, args));
  }
  return PRIM_OK;
}
