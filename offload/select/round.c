/* One round: what its two widths share, and its launch. */
#include <prim/arch/post.h>
#include <prim/detail/device/last_team.h>
#include <prim/device/tuning.h>
#include <prim/team/scan_counts.h>

#include "offload/rows.h"
#include "rounds.h"

enum { THREADS = 512, BYTES_A_THREAD = 64, BINS_A_THREAD = PRIM_TALLY_BINS / THREADS };

PRIM_INLINE uint64_t add_counts(uint64_t a, uint64_t b) { return a + b; }

#define PRIM_TEAM_NAME counts
#define PRIM_TEAM_T uint64_t
#define PRIM_TEAM_OP add_counts
#define PRIM_TEAM_THREADS THREADS
#define PRIM_TEAM_ITEMS BINS_A_THREAD
#include <prim/team/scan.h>

typedef struct {
  uint64_t below, least, greatest;
} seen_codes;

PRIM_INLINE seen_codes join_seen(seen_codes a, seen_codes b) {
  return (seen_codes){a.below + b.below, PRIM_LESSER(a.least, b.least),
                      PRIM_GREATER(a.greatest, b.greatest)};
}

#define PRIM_WARP_NAME seen
#define PRIM_WARP_T seen_codes
#define PRIM_WARP_OP join_seen
#include <prim/warp/reduce.h>

typedef struct {
  prim_rounds rounds; /* with only the targets that are in use */
  union {
    uint32_t counts[PRIM_TALLY_BINS];
    uint64_t through[PRIM_TALLY_BINS];
  };
  union {
    seen_codes of_warp[PRIM_WARPS_IN(THREADS)];
    counts_team_scan_storage scan;
  };
  uint32_t n_kept, ticket;
} sweep_storage;

typedef struct {
  sweep_job job;
  uint32_t *counter;
  uint32_t teams, region; /* the words that each may keep */
} sweep_args;

PRIM_INLINE void copy_rounds(const prim_rounds *from, unsigned n_targets, prim_rounds *to) {
  unsigned bytes = (unsigned)(offsetof(prim_rounds, targets) + n_targets * sizeof(prim_target));
  PRIM_NO_UNROLL
  for (unsigned i = prim_thread(); i < bytes / sizeof(uint64_t); i += THREADS)
    ((prim_bits_64 *)to)[i] = ((const prim_bits_64 *)from)[i];
}

/* Returns whether the round is needed. */
PRIM_INLINE bool open_sweep(sweep_storage *storage, const sweep_job *job) {
  copy_rounds(&job->memory->rounds, job->n_targets, &storage->rounds);
  PRIM_UNROLL
  for (unsigned i = 0; i < BINS_A_THREAD; i++)
    storage->counts[i * THREADS + prim_thread()] = 0;
  if (prim_thread() == 0)
    storage->n_kept = 0;
  prim_team_barrier();
  prim_rounds *rounds = &storage->rounds;
  if (rounds->stage == PRIM_GUESSING && job->from.most_collected) {
    if (prim_thread() == 0)
      prim_widen_guess(&rounds->targets[0].of_row);
    prim_team_barrier();
  }
  return rounds->stage != PRIM_FOUND && rounds->n_ended == job->round;
}

/* Every lane calls, and gets the first of `count` places among what is kept or collected. */
PRIM_INLINE uint64_t draw_places(sweep_storage *storage, const sweep_job *job, unsigned count) {
  unsigned through = prim_count_warp_scan(count, PRIM_LANES);
  uint64_t first = 0;
  if (prim_lane() == PRIM_LANES - 1)
    first = storage->rounds.stage == PRIM_COLLECTING
                ? prim_device_add_64(&job->memory->n_collected, through)
                : prim_team_add_32(&storage->n_kept, through);
  prim_shuffle(&first, sizeof first, PRIM_FROM_LANE, PRIM_LANES - 1);
  return first + through - count;
}

/* Thread 0 gets the team's. The barrier also ends the sweep. A short call's time goes to fetching
 * instructions, so both steps are one loop. */
PRIM_INLINE seen_codes join_all_seen(sweep_storage *storage, seen_codes seen) {
  PRIM_NO_UNROLL
  for (unsigned lanes = PRIM_LANES;; lanes = PRIM_WARPS_IN(THREADS)) {
    seen = seen_warp_reduce(seen, lanes);
    if (lanes < PRIM_LANES)
      return seen;
    if (prim_lane() == 0)
      storage->of_warp[prim_warp()] = seen;
    prim_team_barrier();
    if (prim_warp() > 0)
      return seen;
    seen = storage->of_warp[prim_lane() % PRIM_WARPS_IN(THREADS)];
  }
}

PRIM_INLINE void report_tally(sweep_storage *storage, const sweep_args *args, size_t team,
                              seen_codes own) {
  prim_tally *tally = &args->job.memory->tally;
  seen_codes all = join_all_seen(storage, own);
  PRIM_UNROLL
  for (unsigned i = 0, bin = prim_thread(); i < BINS_A_THREAD; i++, bin += THREADS)
    if (storage->counts[bin])
      prim_post_add_64(&tally->counts[bin], storage->counts[bin]);
  if (prim_thread() > 0)
    return;
  if (all.below)
    prim_post_add_64(&tally->found.below, all.below);
  if (all.least <= all.greatest) {
    prim_post_max_64(&tally->found.not_least, ~all.least);
    prim_post_max_64(&tally->found.greatest, all.greatest);
  }
  if (storage->rounds.keeps)
    args->job.memory->n_kept[team] = storage->n_kept;
  if (storage->n_kept > args->region)
    prim_device_store_64(&tally->found.has_overflowed, 1);
}

PRIM_INLINE void narrow_targets(sweep_storage *storage, const sweep_job *job) {
  prim_tally *tally = &job->memory->tally;
  prim_findings found = tally->found;
  uint64_t own[BINS_A_THREAD];
  unsigned first = prim_thread() * BINS_A_THREAD;
  PRIM_UNROLL
  for (unsigned i = 0; i < BINS_A_THREAD; i++)
    own[i] = tally->counts[first + i];
  counts_team_inclusive_scan(&storage->scan, own, PRIM_TALLY_BINS, NULL);
  PRIM_UNROLL
  for (unsigned i = 0; i < BINS_A_THREAD; i++) {
    storage->through[first + i] = own[i];
    tally->counts[i * THREADS + prim_thread()] = 0;
  }
  prim_team_barrier();
  prim_rounds *rounds = &storage->rounds;
  if (prim_thread() < job->n_targets)
    prim_narrow_bracket(rounds, found, storage->through, &rounds->targets[prim_thread()]);
  prim_team_barrier();
  if (prim_thread() == 0) {
    tally->found = (prim_findings){0};
    prim_choose_round(&job->from, rounds, found);
  }
}

PRIM_INLINE void close_sweep(sweep_storage *storage, const sweep_args *args, size_t team,
                             seen_codes own) {
  const sweep_job *job = &args->job;
  prim_rounds *rounds = &storage->rounds;
  if (rounds->stage == PRIM_COLLECTING) {
    if (team == 0 && prim_thread() == 0 && job->hints)
      job->hints->words[0] = 1;
    return;
  }
  report_tally(storage, args, team, own);
  if (job->is_single || !prim_is_last_team(args->counter, args->teams, &storage->ticket))
    return;
  narrow_targets(storage, job);
  prim_team_barrier();
  copy_rounds(rounds, job->n_targets, &job->memory->rounds);
  if (rounds->stage != PRIM_FOUND || prim_thread() >= job->n_targets)
    return;
  prim_write_found(&job->from, &rounds->targets[prim_thread()], job->out);
  if (job->hints && prim_thread() == 0)
    job->hints->words[0] = 1;
}

#define WORD_TEMPLATE "offload/select/round-inl.h"
#define LEAST_BITS 32
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

/* Teams take tiles in turn, so the keys that matter are spread evenly even if they lie together.
 * The emulator has few teams, so that short arrays give each several tiles. */
static sweep_args grid_for(const prim_context *ctx, const prim_selection *from) {
  const prim_gpu_traits *gpu = &prim_gpu_of(ctx)->traits;
  size_t resident =
      gpu->backend == PRIM_BACKEND_EMULATOR ? 2 : 2 * PRIM_TUNED(gpu->architecture, processors);
  size_t tile = (size_t)THREADS * BYTES_A_THREAD / prim_word_size_for(from);
  size_t teams =
      PRIM_LESSER(PRIM_DIVIDE_UP(from->n, tile), PRIM_LESSER(resident, MOST_SWEEPING_TEAMS));
  return (sweep_args){.teams = (uint32_t)teams,
                      .region = (uint32_t)PRIM_LESSER(from->room / teams + tile, from->n)};
}

size_t prim_round_bytes(const prim_context *ctx, const prim_selection *from) {
  sweep_args grid = grid_for(ctx, from);
  return sizeof(round_memory) + (size_t)grid.teams * grid.region * prim_word_size_for(from);
}

prim_status prim_launch_round(prim_context *ctx, const sweep_job *job) {
  sweep_args args = grid_for(ctx, &job->from);
  args.job = *job;
  args.counter = prim_counters_of(ctx);
  return (prim_word_size_for(&job->from) == 8 ? sweep_64_launch : sweep_32_launch)(ctx, args.teams,
                                                                                   THREADS, args);
}
