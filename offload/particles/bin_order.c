#include "counting.h"
#include "offload/radix/sweep.h"

/* In whole tiles. */
static size_t counts_for(prim_binning binning) {
  return PRIM_DIVIDE_UP(binning.n_bins + PRIM_DIVIDE_UP(binning.n, LONGEST_BIN), TILE) * TILE;
}

/* Few items are sorted in fewer launches. */
static bool may_count(prim_binning binning) {
  return binning.n >= LEAST_UNCACHED_ITEMS && binning.n < HEAD_BIT && binning.n_bins < HEAD_BIT &&
         binning.n / LONGEST_BIN <= binning.n_bins;
}

static size_t padded(size_t bytes) { return PRIM_DIVIDE_UP(bytes, 256) * 256; }

/* The spare holds the sort's keys, their spare and that of the order. */
void prim_plan_bin_order(prim_context *ctx, prim_binning binning, size_t spare_bytes,
                         bin_order *plan) {
  size_t n = binning.n, key_size = prim_indices_up_to(binning.n_bins).size;
  *plan =
      (bin_order){binning, prim_indices_up_to(n), .sort = {.n = n, .key_size = (uint8_t)key_size}};
  plan->sort.value_size = plan->order.size;
  size_t own_bytes = 2 * padded(n * key_size) + n * plan->order.size;
  prim_scratch_want(ctx, (void *)&plan->order.data, n, plan->order.size);
  prim_scratch_want(ctx, (void *)&plan->spare, PRIM_GREATER(own_bytes, spare_bytes), 1);
  if (n > 0)
    prim_radix_want_links(ctx, &plan->sort);
  if (may_count(binning)) {
    prim_scratch_want(ctx, (void *)&plan->counts, counts_for(binning), sizeof *plan->counts);
    prim_want_look_back(ctx, counts_for(binning) / TILE, sizeof(uint64_t));
  }
}

static radix_sort sort_of(const bin_order *plan) {
  radix_sort sort = plan->sort;
  size_t key_bytes = padded(sort.n * sort.key_size);
  sort.keys = (radix_route){plan->spare, plan->spare + key_bytes, plan->spare};
  sort.values = (radix_route){NULL, plan->spare + 2 * key_bytes, plan->order.data};
  return sort;
}

static prim_status enqueue_count(prim_context *ctx, counting *args) {
  size_t tiles = args->n_counts / TILE;
  args->note = prim_notes_of(ctx);
  args->relay = prim_relay_of(ctx, tiles);
  PRIM_TRY(open_count_launch(ctx, tiles, THREADS, *args));
  PRIM_TRY(count_bins_launch(ctx, PRIM_DIVIDE_UP(args->binning.n, TILE), THREADS, *args));
  return scan_counts_launch(ctx, tiles, THREADS, *args);
}

/* Counting borrows the sort's two spares. */
prim_status prim_enqueue_bin_order(prim_context *ctx, const bin_order *plan, prim_indices offsets) {
  size_t n = plan->binning.n;
  counting args = {plan->binning, .counts = plan->counts, .n_counts = counts_for(plan->binning),
                   .order = plan->order, .offsets = offsets};
  if (n > 0) {
    radix_sort sort = sort_of(plan);
    args.keys = (prim_indices){.data = sort.keys.home, .size = sort.key_size};
    args.ranks = sort.keys.spare;
    args.placed = sort.values.spare;
    if (plan->counts)
      PRIM_TRY(enqueue_count(ctx, &args));
    PRIM_TRY(place_items_launch(ctx, PRIM_DIVIDE_UP(n, TILE), THREADS, args));
    PRIM_TRY(
        prim_radix_sweep(ctx, &sort, 0, plan->counts ? RADIX_FAILED_AT_HOME : RADIX_NOT_FAILED));
  }
  size_t sorting_teams = plan->counts ? PRIM_DIVIDE_UP(n, SHARE) : 0;
  return close_order_launch(ctx, offset_teams_of(&args) + sorting_teams, THREADS, args);
}

const uint32_t *prim_scattered_note(const prim_context *ctx, const bin_order *plan) {
  return plan->counts ? &((const bin_order_note *)prim_notes_of(ctx))->is_scattered : NULL;
}
