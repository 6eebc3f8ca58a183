#include "counting.h"

/* In whole tiles. */
static size_t counts_for(prim_binning binning) {
  return PRIM_DIVIDE_UP(binning.n_bins + PRIM_DIVIDE_UP(binning.n, LONGEST_BIN), TILE) * TILE;
}

/* Few items are sorted in fewer launches. */
static bool may_count(prim_binning binning) {
  return binning.n >= LEAST_UNCACHED_ITEMS / 16 && binning.n < HEAD_BIT &&
         binning.n_bins < HEAD_BIT && binning.n / LONGEST_BIN <= binning.n_bins;
}

static size_t padded(size_t bytes) { return PRIM_DIVIDE_UP(bytes, 256) * 256; }

static radix_sort shape_of_sort(bin_ordering job) {
  radix_sort sort = {.n = job.binning.n,
                     .key_size = prim_size_to_count(job.binning.n_bins),
                     .value_size = prim_size_to_count(job.binning.n)};
  while (sort.key_size > 1 && sort.key_size > job.room_for_keys / 2)
    sort.key_size /= 2;
  return sort;
}

/* The spare holds the sort's keys, their spare and that of the order. */
void prim_plan_bin_order(const prim_context *ctx, bin_ordering job, size_t spare_bytes,
                         prim_plan *plan) {
  prim_binning binning = job.binning;
  radix_sort sort = shape_of_sort(job);
  size_t own_bytes = 2 * padded(sort.n * sort.key_size) + sort.n * sort.value_size;
  prim_want_piece(plan, BIN_ORDER, sort.n, sort.value_size);
  prim_want_piece(plan, BIN_SPARE, PRIM_GREATER(own_bytes, spare_bytes), 1);
  if (sort.n > 0)
    prim_radix_want_links(ctx, plan, &sort);
  if (may_count(binning)) {
    prim_want_piece(plan, BIN_COUNTS, counts_for(binning), sizeof(uint32_t));
    prim_want_look_back(ctx, plan, counts_for(binning) / TILE, sizeof(uint64_t));
  }
}

static radix_sort sort_of(bin_ordering job, const prim_plan *plan) {
  radix_sort sort = shape_of_sort(job);
  size_t key_bytes = padded(sort.n * sort.key_size);
  char *spare = plan->pieces[BIN_SPARE];
  sort.keys = (radix_route){spare, spare + key_bytes, spare};
  sort.values = (radix_route){NULL, spare + 2 * key_bytes, plan->pieces[BIN_ORDER]};
  sort.links = plan->pieces[RADIX_LINKS];
  return sort;
}

static prim_status enqueue_count(prim_context *ctx, counting *args) {
  size_t tiles = args->n_counts / TILE;
  args->needs_radix = prim_notes_of(ctx);
  args->relay = prim_relay_of(ctx, tiles);
  PRIM_TRY(open_count_launch(ctx, tiles, THREADS, *args));
  PRIM_TRY(count_bins_launch(ctx, PRIM_DIVIDE_UP(args->binning.n, TILE), THREADS, *args));
  return scan_counts_launch(ctx, tiles, THREADS, *args);
}

/* A piece after the first is sorted from the order so far. */
static prim_status enqueue_pieces(prim_context *ctx, counting *args, radix_sort sort) {
  for (;;) {
    PRIM_TRY(place_items_launch(ctx, PRIM_DIVIDE_UP(sort.n, TILE), THREADS, *args));
    PRIM_TRY(prim_radix_sweep(ctx, &sort, 0, args->needs_radix));
    unsigned sorted_bits = args->piece_shift + 8 * sort.key_size;
    if (sorted_bits == 64 || args->binning.n_bins >> sorted_bits == 0)
      return PRIM_OK;
    args->piece_shift = sorted_bits;
    sort.values.source = sort.values.home;
  }
}

/* Counting borrows the sort's two spares. */
prim_status prim_enqueue_bin_order(prim_context *ctx, bin_ordering job, const prim_plan *plan,
                                   prim_indices offsets) {
  size_t n = job.binning.n;
  counting args = {job.binning, .counts = plan->pieces[BIN_COUNTS],
                   .n_counts = counts_for(job.binning),
                   .order = prim_indices_in(plan->pieces[BIN_ORDER], n), .offsets = offsets};
  if (n > 0) {
    radix_sort sort = sort_of(job, plan);
    args.keys = sort.keys.home;
    args.key_size = sort.key_size;
    args.ranks = sort.keys.spare;
    args.placed = sort.values.spare;
    if (args.counts)
      PRIM_TRY(enqueue_count(ctx, &args));
    PRIM_TRY(enqueue_pieces(ctx, &args, sort));
  }
  size_t sorting_teams = args.counts ? PRIM_DIVIDE_UP(n, SHARE) : 0;
  return close_order_launch(ctx, offset_teams_of(&args) + sorting_teams, THREADS, args);
}
