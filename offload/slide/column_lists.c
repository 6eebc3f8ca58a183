/* An index list for each of many columns, in one launch. A warp takes a short column. A team takes
 * a longer one: each warp counts its share, and then reads it again from the cache to list it. */
#include <prim/team/scan_counts.h>

#include "lib/backend/compact.h"
#include "offload/rows.h"

enum { THREADS = 1024, ROWS = 8, BATCH = ROWS * PRIM_LANES, WARPS = PRIM_WARPS_IN(THREADS) };

/* The emulator must reach both sides of each. */
#ifdef PRIM_ARCH_HEADER
enum { SHORT_COLUMN = 100, ROWS_A_LAUNCH = 1000 };
#else
enum { SHORT_COLUMN = 2048, ROWS_A_LAUNCH = 1 << 15 /* that a team lists in the time of one */ };
#endif

typedef prim_count_storage list_columns_storage;
typedef prim_columns_job list_columns_args;

/* Of one column. */
typedef struct {
  size_t column, first, end;
} row_range;

/* Every lane calls. It returns `listed` plus the number of flags that are set. */
PRIM_INLINE unsigned sweep_rows(const prim_flagged_job *job, row_range range, unsigned listed,
                                bool writes) {
  size_t start = range.column * job->n;
  PRIM_NO_UNROLL
  for (size_t at = range.first; at < range.end; at += BATCH) {
    item_rows rows = {start + at, prim_valid_in_tile(at, range.end, BATCH), prim_lane(), PRIM_LANES,
                      ROWS};
    uint64_t flags[ROWS];
    load_rows(job->flags.data, job->flags.size, 1, rows, flags);
    PRIM_UNROLL
    for (unsigned row = 0; row < ROWS; row++) {
      bool is_set = has_row(rows, row) && flags[row];
      prim_lane_mask set = prim_ballot(is_set);
      if (writes && is_set)
        prim_set_bits(job->indices.data, job->indices.size == 4 ? 4 : 8,
                      start + listed + prim_count_lanes(set & prim_lanes_below()),
                      job->first + at + place_of_row(rows, row));
      listed += prim_count_lanes(set);
    }
  }
  return listed;
}

PRIM_INLINE void list_columns(prim_count_storage *storage, prim_columns_job args, size_t team) {
  prim_assume_team_size(THREADS);
  const prim_flagged_job *job = &args.of_first;
  row_range range = {team * WARPS + prim_warp(), 0, job->n};
  unsigned listed = 0;
  if (job->n > SHORT_COLUMN) {
    size_t share = PRIM_DIVIDE_UP(job->n, THREADS) * PRIM_LANES;
    range = (row_range){team, prim_warp() * share, PRIM_LESSER((prim_warp() + 1) * share, job->n)};
    listed = prim_team_count_warps(storage, sweep_rows(job, range, 0, false)).before;
  }
  if (range.column >= args.n_columns)
    return;
  listed = sweep_rows(job, range, listed, true);
  if (prim_lane() == 0 && (job->n <= SHORT_COLUMN || prim_warp() == WARPS - 1))
    prim_set_index(job->n_indices, range.column, listed);
}

#define PRIM_KERNEL list_columns
#include <prim/arch/kernel.h>

/* A few long columns would leave most of the GPU idle. */
static bool goes_one_by_one(const prim_columns_job *job) {
  return job->of_first.n / ROWS_A_LAUNCH >= job->n_columns || job->of_first.n > UINT32_MAX;
}

static void plan_columns(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_columns_job *job = work;
  if (goes_one_by_one(job))
    prim_want_step(ctx, plan, &prim_gpu_flagged_indices, &job->of_first);
}

static prim_status enqueue_columns(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_columns_job *job = work;
  if (!goes_one_by_one(job)) {
    size_t columns_a_team =
        job->of_first.n > SHORT_COLUMN ? 1 : THREADS / prim_gpu_of(ctx)->traits.lanes;
    return list_columns_launch(ctx, PRIM_DIVIDE_UP(job->n_columns, columns_a_team), THREADS, *job);
  }
  for (size_t column = 0; column < job->n_columns; column++) {
    prim_flagged_job own = prim_column_of_job(job, column);
    PRIM_TRY(prim_dispatch(ctx, &prim_gpu_flagged_indices, &own));
  }
  return PRIM_OK;
}

const prim_back_end prim_gpu_column_lists = {.plan = plan_columns, .enqueue = enqueue_columns};
