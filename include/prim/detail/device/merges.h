/* What merges and merge sorts on a GPU do whatever their items' type: which items each tile takes,
 * and which launches there are.
 *
 * A sort's step 0 sorts each tile, and each later step merges runs into longer ones, from one of
 * two arrays to the other. Long sorts join four runs at a time, which halves the trips through
 * device memory, and a launch before each step finds where the tiles cut the runs. Short sorts are
 * mostly latency, so they are chained: all steps are one launch, and join two runs at a time, since
 * a team can quickly cut those by itself.
 *
 * If runs are not sorted, or the comparator contradicts itself, tiles or threads may take an item
 * twice and miss another: the step is then torn. Every tile checks for that. A step leaves its runs
 * as they were, so a torn one is done again as a plain copy of them. */
#ifndef PRIM_DETAIL_DEVICE_MERGES_H
#define PRIM_DETAIL_DEVICE_MERGES_H

#include "../../api/gpu.h"
#include "../host/columns.h"
#include "../team/tile.h"
#include "merge_copy.h"
#include "merge_search.h"
#include "prefetch.h"
#include "shapes.h"

/* One sort may serve many spans of an array, each with tiles of its own. */
typedef struct {
  size_t first, n; /* the span */
  size_t index;    /* of this tile among the span's */
} prim_span_tile;

/* How many items of each run come before a tile. */
typedef struct {
  size_t in_run[PRIM_MERGE_WAYS];
} prim_cut;

typedef struct {
  prim_layout layout;
  prim_columns data, spare;
  size_t n;
  const prim_span_tile *spans; /* NULL if the n items are one span */
  prim_columns second;         /* for a merge alone: its first run is `spare`, of n_first items */
  size_t n_first;
  prim_cut *cuts;          /* NULL in a chain */
  uint32_t *counters;      /* of a chain of several steps, as in merge_chain.h */
  uint32_t *is_torn;       /* whether the launch's last step must be done again */
  const uint64_t *longest; /* a note of the longest span's length, if the host does not know it */
  size_t sorted_length;    /* up to which the earlier launches have sorted a span */
  uint32_t tiles, first_step, n_steps;
  uint32_t probes; /* of each run, in the launch that finds the cuts */
  uint32_t ahead;  /* how many tiles on a team prefetches, or 0 */
} prim_merges;

/* What one step does for one tile. */
typedef struct {
  prim_columns run[PRIM_MERGE_WAYS], out;
  size_t length[PRIM_MERGE_WAYS];
  size_t before;  /* how many merged items precede the tile */
  unsigned valid; /* 0 if the tile's span is sorted already */
  bool is_last;   /* of the tiles that share these runs */
} prim_merge_task;

/* The tile, as one piece of each run. Its item i, if in piece r, is item i of origin[r]. */
typedef struct {
  prim_columns origin[PRIM_MERGE_WAYS], out;
  unsigned end[PRIM_MERGE_WAYS];
} prim_pieces;

PRIM_INLINE unsigned prim_doublings_a_step(prim_merges merges) { return merges.cuts ? 2 : 1; }

PRIM_INLINE unsigned prim_last_step(prim_merges merges, unsigned tile_size, size_t n) {
  unsigned doublings = prim_doublings(tile_size, n);
  return merges.cuts ? PRIM_DIVIDE_UP(doublings, 2) : doublings;
}

PRIM_INLINE bool prim_has_no_work(prim_merges merges) {
  return merges.longest && *merges.longest <= merges.sorted_length;
}

PRIM_INLINE unsigned prim_cuts_a_team(unsigned probes) {
  return PRIM_MERGE_CUT_THREADS / PRIM_MERGE_WAYS >> __builtin_ctz(probes);
}

PRIM_INLINE prim_merge_task prim_task_of_merge(prim_merges merges, unsigned tile_size,
                                               size_t tile) {
  size_t before = tile * tile_size;
  return (prim_merge_task){{merges.spare, merges.second, merges.second, merges.second},
                           prim_columns_from(merges.layout, merges.data, before),
                           {merges.n_first, merges.n - merges.n_first, 0, 0},
                           before,
                           prim_valid_in_tile(before, merges.n, tile_size),
                           tile + 1 == merges.tiles};
}

PRIM_INLINE prim_span_tile prim_span_of(prim_merges merges, size_t tile) {
  return merges.spans ? merges.spans[tile] : (prim_span_tile){0, merges.n, tile};
}

/* Each span starts out in whichever array lets its last step end in `data`. */
PRIM_INLINE prim_merge_task prim_task_of_sort(prim_merges merges, unsigned tile_size, size_t tile,
                                              unsigned step) {
  prim_span_tile span = prim_span_of(merges, tile);
  unsigned last_step = prim_last_step(merges, tile_size, span.n),
           bits = prim_doublings_a_step(merges);
  bool writes_data = (last_step - step) % 2 == 0;
  prim_columns from = writes_data && step > 0 ? merges.spare : merges.data;
  size_t own_first = span.index * tile_size, tiles = (size_t)1 << step * bits;
  size_t first = (span.index & -tiles) * tile_size;
  size_t end = PRIM_LESSER(first + tiles * tile_size, span.n);
  size_t length = PRIM_GREATER(tiles >> bits, 1) * tile_size;

  prim_merge_task task = {.before = own_first - first, .is_last = own_first + tile_size >= end};
  task.out = prim_columns_from(merges.layout, writes_data ? merges.data : merges.spare,
                               span.first + own_first);
  task.valid = step > last_step ? 0 : prim_valid_in_tile(own_first, span.n, tile_size);
  PRIM_UNROLL
  for (unsigned r = 0; r < PRIM_MERGE_WAYS; r++) {
    task.run[r] = prim_columns_from(merges.layout, from, span.first + first);
    task.length[r] = PRIM_LESSER(length, end - first);
    first += task.length[r];
  }
  return task;
}

PRIM_INLINE prim_merge_task prim_task_of(prim_merges merges, unsigned tile_size, size_t tile,
                                         unsigned step) {
  return merges.second.keys ? prim_task_of_merge(merges, tile_size, tile)
                            : prim_task_of_sort(merges, tile_size, tile, step);
}

PRIM_INLINE prim_cut prim_cut_at_end(prim_merge_task task) {
  return (prim_cut){{task.length[0], task.length[1], task.length[2], task.length[3]}};
}

/* Returns false if the cuts cross, or do not hold one tile between them. The tile is then empty. */
PRIM_INLINE bool prim_find_pieces(prim_layout layout, prim_merge_task task, const prim_cut *from,
                                  const prim_cut *to, prim_pieces *pieces) {
  unsigned end = 0;
  bool fits = true;
  PRIM_UNROLL
  for (unsigned r = 0; r < PRIM_MERGE_WAYS; r++) {
    ptrdiff_t shift = (ptrdiff_t)from->in_run[r] - (ptrdiff_t)end;
    pieces->origin[r] = (prim_columns){task.run[r].keys + shift * (ptrdiff_t)layout.key_size,
                                       task.run[r].values + shift * (ptrdiff_t)layout.value_size};
    size_t length = to->in_run[r] - from->in_run[r];
    fits &= length <= task.valid;
    pieces->end[r] = end += (unsigned)length;
  }
  pieces->out = task.out;
  if (fits && end == task.valid)
    return true;
  PRIM_UNROLL
  for (unsigned r = 0; r < PRIM_MERGE_WAYS; r++)
    pieces->end[r] = 0;
  return task.valid == 0;
}

/* The whole tile comes from one place, in its order. */
PRIM_INLINE prim_pieces prim_one_piece(prim_columns from, prim_columns out, unsigned valid) {
  return (prim_pieces){{from, from, from, from}, out, {valid, valid, valid, valid}};
}

PRIM_INLINE unsigned prim_valid_in(const prim_pieces *pieces) {
  return pieces->end[PRIM_MERGE_WAYS - 1];
}

/* The team calls, for a column whose items have `size` bytes. */
PRIM_INLINE void prim_prefetch_pieces(const prim_pieces *pieces, bool is_keys, size_t size) {
  PRIM_NO_UNROLL
  for (unsigned r = 0, first = 0; r < PRIM_MERGE_WAYS && size; first = pieces->end[r++]) {
    const char *origin = is_keys ? pieces->origin[r].keys : pieces->origin[r].values;
    prim_team_prefetch(origin + first * size, (pieces->end[r] - first) * size);
  }
}

/* The key of item `offset + prim_thread()`. With a constant `offset` all else is shared by rows. */
PRIM_INLINE const char *prim_striped_key(const prim_pieces *pieces, unsigned offset,
                                         size_t key_size) {
  const char *own = pieces->origin[0].keys + prim_thread() * key_size;
  PRIM_UNROLL
  for (unsigned r = 1; r < PRIM_MERGE_WAYS; r++) {
    const char *of_piece = pieces->origin[r].keys + prim_thread() * key_size;
    own = (int)offset >= (int)(pieces->end[r - 1] - prim_thread()) ? of_piece : own;
  }
  return (const char *)prim_not_flat(own) + offset * key_size;
}

PRIM_INLINE bool prim_is_striped_valid(unsigned offset, unsigned valid) {
  return (int)offset < (int)(valid - prim_thread());
}

typedef struct {
  unsigned threads, items;
} prim_merge_shape;

PRIM_INLINE prim_merge_shape prim_merge_shape_for(const prim_context *ctx, unsigned item_size) {
  unsigned gpu = prim_architecture_of(ctx), items = PRIM_MERGE_ITEMS(gpu, item_size);
  return (prim_merge_shape){PRIM_MERGE_THREADS(items, item_size), items};
}

/* The kernels of one instance of merge_kernel-inl.h. */
typedef prim_status prim_merge_launch(prim_context *ctx, size_t teams, unsigned threads,
                                      prim_merges plan);
typedef struct {
  prim_merge_launch *make_tiles, *find_cuts;
  unsigned threads, tile_size;
  bool trusts_less;
} prim_merge_engine;

static inline __attribute__((unused)) void prim_want_cuts(const prim_context *ctx, prim_plan *plan,
                                                          size_t most_tiles) {
  if (most_tiles > PRIM_TUNED(prim_architecture_of(ctx), merge_chained))
    prim_want_piece(plan, PRIM_CUTS, most_tiles, sizeof(prim_cut));
}

/* Spans are never torn, since they have built-in keys. */
static inline prim_mend_args prim_mending_of(prim_merges merges, unsigned steps_after) {
  prim_mend_args mend = {0};
  if (merges.second.keys) {
    prim_describe_copy(merges.layout, merges.spare, merges.n_first, merges.data, mend.columns);
    prim_describe_copy(merges.layout, merges.second, merges.n - merges.n_first,
                       prim_columns_from(merges.layout, merges.data, merges.n_first),
                       mend.columns + 2);
  } else if (steps_after % 2) {
    prim_describe_copy(merges.layout, merges.data, merges.n, merges.spare, mend.columns);
  } else {
    prim_describe_copy(merges.layout, merges.spare, merges.n, merges.data, mend.columns);
  }
  return mend;
}

/* Queues the steps from the first through `last_step`. */
static inline __attribute__((unused)) prim_status prim_enqueue_merges(prim_context *ctx,
                                                                      prim_merge_engine engine,
                                                                      prim_merges merges,
                                                                      unsigned last_step) {
  merges.n_steps = merges.cuts ? 1 : last_step + 1 - merges.first_step;
  merges.counters = merges.n_steps > 1 ? (uint32_t *)prim_counters_of(ctx) : NULL;
  merges.is_torn = prim_tear_flag_of(ctx);
  merges.probes = PRIM_MERGE_PROBES(prim_architecture_of(ctx), merges.tiles);
  size_t cuts_a_team = prim_cuts_a_team(merges.probes);
  if (merges.second.keys && merges.cuts) { /* a sort's steps gain nothing by prefetching */
    merges.ahead = PRIM_TUNED(prim_architecture_of(ctx), processors);
    cuts_a_team = PRIM_MERGE_CUT_THREADS;
  }
  size_t cut_teams = PRIM_DIVIDE_UP(merges.tiles, cuts_a_team);
  for (; merges.first_step <= last_step; merges.first_step += merges.n_steps) {
    if (merges.first_step > 0)
      merges.sorted_length = (size_t)engine.tile_size
                             << (merges.first_step - 1) * prim_doublings_a_step(merges);
    if (merges.cuts && merges.first_step > 0)
      PRIM_TRY(engine.find_cuts(ctx, cut_teams, PRIM_MERGE_CUT_THREADS, merges));
    PRIM_TRY(engine.make_tiles(ctx, merges.tiles, engine.threads, merges));
    unsigned next_step = merges.first_step + merges.n_steps;
    if (next_step > 1 && (merges.second.keys || !engine.trusts_less))
      PRIM_TRY(prim_mend_if_torn(ctx, prim_mending_of(merges, last_step + 1 - next_step)));
  }
  return PRIM_OK;
}

typedef struct {
  prim_merge_engine engine;
  prim_layout layout;
  prim_columns data;
  size_t n;
} prim_merge_sort_job;

static inline __attribute__((unused)) void prim_plan_merge_sort(const prim_context *ctx,
                                                                const void *work, prim_plan *plan) {
  const prim_merge_sort_job *job = (const prim_merge_sort_job *)work;
  size_t tiles = PRIM_DIVIDE_UP(job->n, job->engine.tile_size);
  if (tiles > 1)
    prim_want_spare(plan, job->layout, job->n);
  prim_want_cuts(ctx, plan, tiles);
}

static inline __attribute__((unused)) prim_status prim_enqueue_merge_sort(prim_context *ctx,
                                                                          const void *work,
                                                                          const prim_plan *plan) {
  const prim_merge_sort_job *job = (const prim_merge_sort_job *)work;
  size_t tiles = PRIM_DIVIDE_UP(job->n, job->engine.tile_size);
  prim_merges merges = {.layout = job->layout,
                        .data = job->data,
                        .spare = tiles > 1 ? prim_spare_of(plan) : job->data,
                        .n = job->n,
                        .cuts = (prim_cut *)plan->pieces[PRIM_CUTS],
                        .tiles = (uint32_t)tiles};
  return prim_enqueue_merges(ctx, job->engine, merges,
                             prim_last_step(merges, job->engine.tile_size, job->n));
}

#endif
