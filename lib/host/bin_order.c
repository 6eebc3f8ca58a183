#include "bin_order.h"

#include "loops.h"
#include "threads.h"

/* The shares' counts together take no more room than the order and one share's. */
void prim_plan_host_bin_order(prim_context *ctx, prim_binning binning, prim_host_bin_order *plan) {
  size_t n = binning.n, n_counts = binning.n_bins + 1;
  size_t shares = PRIM_LESSER(prim_threads_for(ctx, n * 16), n / n_counts + 1);
  *plan = (prim_host_bin_order){binning, shares, prim_indices_up_to(n), prim_indices_up_to(n)};
  prim_scratch_want(ctx, (void *)&plan->order.data, n, plan->order.size);
  prim_scratch_want(ctx, (void *)&plan->counts.data, n_counts, shares * plan->counts.size);
}

/* `is_usual` is a constant: everything has 32 bits, and there is no mask. */
INLINE void sweep_share_as(prim_host_bin_order plan, size_t share, bool places, bool is_usual) {
  prim_binning binning = plan.binning;
  prim_indices counts = {.data = (char *)plan.counts.data +
                                 share * (binning.n_bins + 1) * plan.counts.size,
                         .size = is_usual ? 4 : plan.counts.size};
  prim_indices order = {.data = plan.order.data, .size = counts.size};
  if (is_usual)
    binning.keys.size = 4, binning.mask.size = 0;
  if (!places)
    memset(counts.data, 0, (binning.n_bins + 1) * counts.size);
  size_t end = prim_share_start(binning.n, plan.shares, share + 1);
  for (size_t i = prim_share_start(binning.n, plan.shares, share); i < end; i++) {
    size_t bin = PRIM_LESSER(prim_bin_at(&binning, i), binning.n_bins),
           place = prim_index_at(counts, bin);
    prim_set_index(counts, bin, place + 1);
    if (places)
      prim_set_index(order, place, i);
  }
}

INLINE void sweep_share(const prim_host_bin_order *plan, size_t share, bool places) {
  if (plan->binning.keys.size == 4 && plan->order.size == 4 && !plan->binning.mask.size)
    sweep_share_as(*plan, share, places, true);
  else
    sweep_share_as(*plan, share, places, false);
}

static void count_share(void *plan, size_t share) { sweep_share(plan, share, false); }
static void place_share(void *plan, size_t share) { sweep_share(plan, share, true); }

void prim_find_bin_order(prim_context *ctx, prim_host_bin_order *plan, prim_indices offsets) {
  size_t n_counts = plan->binning.n_bins + 1, start = 0;
  prim_run_on(ctx, plan->shares, plan->shares, count_share, plan);
  for (size_t bin = 0; bin < n_counts; bin++) {
    prim_set_index(offsets, bin, start);
    for (size_t at = bin; at < plan->shares * n_counts; at += n_counts) {
      size_t count = prim_index_at(plan->counts, at);
      prim_set_index(plan->counts, at, start);
      start += count;
    }
  }
  prim_run_on(ctx, plan->shares, plan->shares, place_share, plan);
}
