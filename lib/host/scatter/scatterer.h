/* A scatter-reduce on the host. Each thread owns a range of bins, and goes through the blocks of
 * items that have any of those. So no thread needs a grid of its own, and items that are nearly in
 * order are read by one thread alone. */
#ifndef PRIM_LIB_HOST_SCATTER_SCATTERER_H
#define PRIM_LIB_HOST_SCATTER_SCATTERER_H

#include <prim/detail/host/blocks.h>

#include "lib/backend/scatter_reduce.h"
#include "lib/host/bin_order.h"
#include "lib/host/loops.h"
#include "lib/host/threads.h"

typedef struct {
  uint64_t first, end;
} range;

typedef struct {
  prim_scattering job;
  size_t threads;
  range *of_block; /* its bins; NULL if there is one thread */
} scatterer;

enum { OF_BLOCK = PRIM_AFTER_BIN_PIECES, KEYS, ANCHOR_PIECE, TOTAL_PIECE, OFFSETS };

static inline size_t threads_for_scatter(const prim_context *ctx, const prim_scattering *job) {
  return prim_threads_for(ctx, job->binning.n * job->width * 32 +
                                   prim_slots_of(job) * !prim_has_few_items(job) * 32);
}

static inline range share_of(size_t n, size_t n_shares, size_t index) {
  return (range){prim_share_start(n, n_shares, index), prim_share_start(n, n_shares, index + 1)};
}

static inline range items_of_block(const scatterer *all, size_t block) {
  return (range){prim_block_start(block), prim_block_end(block, all->job.binning.n)};
}

/* The indices have been checked, so none that counts is negative. */
INLINE uint64_t checked_bin_at(const prim_binning *binning, size_t i) {
  return binning->mask.size
             ? prim_bin_at(binning, i)
             : prim_bits_at(binning->keys.data, binning->keys.size, i) - binning->base;
}

INLINE bool is_in(range within, uint64_t i) { return i - within.first < within.end - within.first; }

static inline bool may_have_bins(const scatterer *all, size_t block, range bins) {
  return !all->of_block ||
         (all->of_block[block].first < bins.end && bins.first < all->of_block[block].end);
}

/* fixed_sums.c */
void prim_plan_fixed_sums(const prim_context *ctx, const prim_scattering *job, prim_plan *plan);
void prim_add_fixed_sums(prim_context *ctx, const scatterer *all, const prim_plan *plan);

#endif
