/* Short segments are sorted window by window, and all long ones by one merge sort: see windows.h.
 */
#include "engines.h"
#include "jobs/merge.h"

#define PRIM_NAME sort_windows_32
#define RANK_BITS 32
#include "window_kernel.h"
#define PRIM_NAME sort_windows_64
#define RANK_BITS 64
#include "window_kernel.h"

static window_plan plan_windows(prim_context *ctx, const prim_segmented_sort_job *job,
                                prim_layout layout, window_engine engine) {
  unsigned window_size = engine.tile_size - engine.tile_size / 8;
  return (window_plan){.layout = layout,
                       .data = prim_columns_of(job->sort.keys, job->sort.values),
                       .segments = job->segments,
                       .n_windows = PRIM_DIVIDE_UP(job->sort.n, window_size),
                       .window_size = window_size,
                       .window_tile_size = engine.tile_size,
                       .merge_tile_size = prim_merge_engine_for(ctx, layout).tile_size,
                       .counted = prim_gpu_of(ctx)->counters,
                       .reported = prim_gpu_of(ctx)->mailbox};
}

/* Each window has at most one long segment, and each of those at most one partial tile. */
static prim_status get_scratch(prim_context *ctx, size_t n, window_plan *windows,
                               prim_merge_plan *merges) {
  size_t most_tiles = n / windows->merge_tile_size + windows->n_windows;
  prim_scratch_want(ctx, (void *)&windows->edges, windows->n_windows + 1, sizeof(window_edge));
  prim_scratch_want(ctx, (void *)&windows->spans, most_tiles, sizeof(prim_span_tile));
  prim_want_columns(ctx, windows->layout, n, &merges->spare);
  prim_want_cuts(ctx, most_tiles, merges);
  return prim_scratch_get(ctx);
}

static prim_status sort_long_segments(prim_context *ctx, const window_plan *windows,
                                      prim_merge_plan merges) {
  long_segments found = *windows->reported;
  if (found.tiles == 0)
    return PRIM_OK;
  merges.spans = windows->spans;
  merges.tiles = (uint32_t)found.tiles;
  if (found.tiles <= PRIM_MERGE_CHAINED_TILES)
    merges.cuts = NULL;
  prim_merge_engine engine = prim_merge_engine_for(ctx, merges.layout);
  return prim_run_steps(ctx, engine, merges,
                        prim_last_step(merges, engine.tile_size, found.longest));
}

prim_status prim_gpu_segmented_sort(prim_context *ctx, const prim_segmented_sort_job *job) {
  prim_layout layout =
      prim_layout_of(job->sort.key_type, job->sort.direction, job->sort.value_size);
  window_engine engine =
      layout.key_size == 8 ? sort_windows_64_engine(ctx) : sort_windows_32_engine(ctx);
  window_plan windows = plan_windows(ctx, job, layout, engine);
  prim_merge_plan merges = {.layout = layout, .data = windows.data};
  PRIM_TRY(get_scratch(ctx, job->sort.n, &windows, &merges));
  PRIM_TRY(find_edges_launch(ctx, windows.n_windows / EDGES_A_TEAM + 1, EDGES_A_TEAM, windows));
  PRIM_TRY(engine.launch(ctx, windows.n_windows, engine.threads, windows));
  return sort_long_segments(ctx, &windows, merges);
}
