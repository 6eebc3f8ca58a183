#include "bin_order.h"

#include "loops.h"
#include "threads.h"

typedef struct {
  prim_binning binning;
  size_t shares;
  prim_indices order;
  prim_indices counts; /* for each share, of each bin and of the lost items */
} counting;

/* The shares' counts together take no more room than the order and one share's. */
static size_t shares_for(const prim_context *ctx, prim_binning binning) {
  return PRIM_LESSER(prim_threads_for(ctx, binning.n * 16), binning.n / (binning.n_bins + 1) + 1);
}

void prim_plan_host_bin_order(const prim_context *ctx, prim_binning binning, prim_plan *plan) {
  size_t size = prim_size_to_count(binning.n);
  prim_want_piece(plan, PRIM_BIN_ORDER, binning.n, size);
  prim_want_piece(plan, PRIM_BIN_COUNTS, binning.n_bins + 1, shares_for(ctx, binning) * size);
}

/* `is_usual` is a constant: everything has 32 bits, and there is no mask. */
INLINE void sweep_share_as(counting all, size_t share, bool places, bool is_usual) {
  prim_binning binning = all.binning;
  prim_indices counts = {.data = (char *)all.counts.data +
                                 share * (binning.n_bins + 1) * all.counts.size,
                         .size = is_usual ? 4 : all.counts.size};
  prim_indices order = {.data = all.order.data, .size = counts.size};
  if (is_usual)
    binning.keys.size = 4, binning.mask.size = 0;
  if (!places)
    memset(counts.data, 0, (binning.n_bins + 1) * counts.size);
  size_t end = prim_share_start(binning.n, all.shares, share + 1);
  for (size_t i = prim_share_start(binning.n, all.shares, share); i < end; i++) {
    size_t bin = PRIM_LESSER(prim_bin_at(&binning, i), binning.n_bins),
           place = prim_index_at(counts, bin);
    prim_set_index(counts, bin, place + 1);
    if (places) {
      prefetch((char *)order.data + place * order.size, (ptrdiff_t)4 * PRIM_CACHE_LINE);
      prim_set_index(order, place, i);
    }
  }
}

INLINE void sweep_share(const counting *all, size_t share, bool places) {
  if (all->binning.keys.size == 4 && all->order.size == 4 && !all->binning.mask.size)
    sweep_share_as(*all, share, places, true);
  else
    sweep_share_as(*all, share, places, false);
}

static void count_share(void *all, size_t share) { sweep_share(all, share, false); }
static void place_share(void *all, size_t share) { sweep_share(all, share, true); }

prim_indices prim_find_bin_order(prim_context *ctx, prim_binning binning, const prim_plan *plan,
                                 prim_indices offsets) {
  counting all = {binning, shares_for(ctx, binning),
                  prim_indices_in(plan->pieces[PRIM_BIN_ORDER], binning.n),
                  prim_indices_in(plan->pieces[PRIM_BIN_COUNTS], binning.n)};
  size_t n_counts = binning.n_bins + 1, start = 0;
  prim_run_on(ctx, all.shares, all.shares, count_share, &all);
  for (size_t bin = 0; bin < n_counts; bin++) {
    prim_set_index(offsets, bin, start);
    for (size_t at = bin; at < all.shares * n_counts; at += n_counts) {
      size_t count = prim_index_at(all.counts, at);
      prim_set_index(all.counts, at, start);
      start += count;
    }
  }
  prim_run_on(ctx, all.shares, all.shares, place_share, &all);
  return all.order;
}
