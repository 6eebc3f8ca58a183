/* Short segments are sorted window by window, all long ones by one merge sort, and each huge one by
 * a radix sort: see windows.h. */
#include "engines.h"
#include "lib/backend/assign.h"
#include "lib/backend/merge.h"
#include "offload/radix/radix.h"

#define WORD_TEMPLATE "offload/merge/window_kernel-inl.h"
#define LEAST_BITS 32
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

/* The emulator must reach both sides. */
#ifdef PRIM_ARCH_HEADER
enum { LEAST_HUGE_SEGMENT = 1 << 15 };
#else
enum { LEAST_HUGE_SEGMENT = 1 << 20 };
#endif

/* From this length on, a radix sort of one segment beats its share of the merge sort. That is later
 * where many segments can share the merge sort's launches. */
static size_t least_huge_among(size_t n) {
  size_t least = PRIM_CLAMP(n / 8, (size_t)LEAST_HUGE_SEGMENT, 4 * (size_t)LEAST_HUGE_SEGMENT);
  return PRIM_GREATER(least, n / MOST_HUGE_SEGMENTS + 1);
}

static window_engine engine_for(const prim_context *ctx, const prim_sort_job *job) {
  return prim_size_of(job->key_type) == 8 ? sort_windows_64_engine(ctx)
                                          : sort_windows_32_engine(ctx);
}

/* A short array gets narrower windows, to keep every processor busy. Their tiles then have more
 * room for a last segment, which may save the merge sort's launch. The emulator must reach both
 * sides. */
static size_t windows_among(const prim_context *ctx, size_t n, unsigned tile_size) {
  enum { NARROWEST_WINDOW = 1024 };
  const prim_gpu_traits *gpu = &prim_gpu_of(ctx)->traits;
  size_t resident =
      gpu->backend == PRIM_BACKEND_EMULATOR ? 2 : 4 * PRIM_TUNED(gpu->architecture, processors);
  return PRIM_GREATER(PRIM_DIVIDE_UP(n, tile_size - tile_size / 8),
                      PRIM_LESSER(PRIM_DIVIDE_UP(n, NARROWEST_WINDOW), resident));
}

/* Each window has at most one long segment, and each of those at most one partial tile. */
static window_set windows_of(const prim_context *ctx, const prim_segmented_sort_job *job) {
  prim_layout layout =
      prim_layout_of(job->sort.key_type, job->sort.direction, job->sort.value_size);
  unsigned tile_size = engine_for(ctx, &job->sort).tile_size;
  size_t n_windows = windows_among(ctx, job->sort.n, tile_size);
  window_set windows = {.layout = layout,
                        .data = prim_columns_of(job->sort.keys, job->sort.values),
                        .segments = job->segments,
                        .n_windows = n_windows,
                        .least_huge = least_huge_among(job->sort.n),
                        .window_size = (unsigned)PRIM_DIVIDE_UP(job->sort.n, n_windows),
                        .window_tile_size = tile_size,
                        .merge_tile_size = prim_merge_engine_for(ctx, layout).tile_size,
                        .block = prim_gpu_of(ctx)->block};
  windows.most_tiles = job->sort.n / windows.merge_tile_size + windows.n_windows;
  return windows;
}

enum { EDGES = RADIX_PIECES, SPANS };

/* The merge sort and the radix sort share their spare arrays. */
static void plan_sort(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_segmented_sort_job *job = work;
  window_set windows = windows_of(ctx, job);
  prim_want_piece(plan, EDGES, windows.n_windows + 1, sizeof(window_edge));
  prim_want_piece(plan, SPANS, windows.most_tiles, sizeof(prim_span_tile));
  if (job->sort.n >= windows.least_huge)
    prim_radix_plan(ctx, &job->sort, plan);
  else
    prim_want_spare(plan, windows.layout, job->sort.n);
  prim_want_cuts(ctx, plan, windows.most_tiles);
}

static prim_status sort_windows(prim_context *ctx, window_engine engine, window_set windows,
                                size_t n) {
  prim_validate_job check = prim_check_of_offsets(windows.segments.offsets, windows.segments.n, n);
  find_edges_args search = {windows, n, share_check(ctx, check, EDGES_A_TEAM).teams,
                            prim_suspect_for(ctx, "offsets"), prim_hints_of(ctx)};
  PRIM_TRY(find_edges_launch(ctx, edge_teams_of(&windows) + search.checking_teams, EDGES_A_TEAM,
                             search));
  return engine.launch(ctx, windows.n_windows, engine.threads, windows);
}

static prim_status sort_long_segments(prim_context *ctx, long_segments found,
                                      const prim_span_tile *spans, prim_merges merges) {
  if (found.tiles == 0)
    return PRIM_OK;
  merges.spans = spans;
  merges.tiles = (uint32_t)found.tiles;
  if (found.tiles <= PRIM_TUNED(prim_architecture_of(ctx), merge_chained))
    merges.cuts = NULL;
  prim_merge_engine engine = prim_merge_engine_for(ctx, merges.layout);
  return prim_enqueue_merges(ctx, engine, merges,
                             prim_last_step(merges, engine.tile_size, found.longest));
}

static prim_status sort_huge_segments(prim_context *ctx, prim_sort_job job, size_t n_huge,
                                      const window_set *windows, const prim_plan *plan) {
  huge_segment huge[MOST_HUGE_SEGMENTS];
  PRIM_TRY(prim_fetch(ctx, huge_segments_in(windows->block), n_huge * sizeof *huge, huge));
  for (size_t i = 0; i < n_huge; i++) {
    prim_columns own = prim_columns_from(windows->layout, windows->data, huge[i].first);
    job.keys = own.keys;
    job.values = job.value_size ? own.values : NULL;
    job.n = huge[i].n;
    PRIM_TRY(prim_radix_enqueue(ctx, &job, plan));
  }
  return PRIM_OK;
}

static prim_status enqueue_sort(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_segmented_sort_job *job = work;
  window_set windows = windows_of(ctx, job);
  windows.edges = plan->pieces[EDGES];
  windows.spans = plan->pieces[SPANS];
  prim_merges merges = {.layout = windows.layout,
                        .data = windows.data,
                        .spare = prim_spare_of(plan),
                        .cuts = plan->pieces[PRIM_CUTS]};
  if (!prim_hints_of(ctx))
    windows.least_huge = SIZE_MAX;
  PRIM_TRY(sort_windows(ctx, engine_for(ctx, &job->sort), windows, job->sort.n));
  if (job->sort.n <= windows.window_tile_size)
    return PRIM_OK;

  long_segments found = {windows.most_tiles, job->sort.n, 0};
  if (prim_hints_of(ctx)) {
    prim_hints hints;
    PRIM_TRY(prim_await_hints(ctx, &hints));
    found = (long_segments){hints.words[0], hints.words[1], hints.words[2]};
    PRIM_TRY(sort_huge_segments(ctx, job->sort, found.n_huge, &windows, plan));
  } else {
    merges.longest = &noted_in(windows.block)->longest;
  }
  return sort_long_segments(ctx, found, windows.spans, merges);
}

const prim_back_end prim_gpu_segmented_sort = {.plan = plan_sort, .enqueue = enqueue_sort};
