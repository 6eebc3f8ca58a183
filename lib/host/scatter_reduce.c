/* Each thread owns a range of bins, and goes through the blocks of items that have any of those. So
 * no thread needs a grid of its own, and items that are nearly in order are read by one thread
 * alone. */
#include "lib/backend/scatter_reduce.h"

#include <prim/detail/host/blocks.h>

#include "bin_order.h"
#include "lib/backend/fixed_point.h"
#include "loops.h"
#include "threads.h"

typedef struct {
  uint64_t first, end;
} bin_range;

typedef struct {
  prim_scattering job;
  const prim_scatter_reduce_job *given;
  size_t owners;
  bin_range *of_block;
  uint32_t *anchors;
  prim_int_128 *totals;
  prim_indices order, offsets; /* for exact sums */
} scatterer;

typedef enum { ANCHORS, TOTALS, WORDS } sweep_kind;

/* Where the anchor is not finite, the two halves of a total count the infinities. */
INLINE prim_int_128 total_of(uint64_t bits, size_t size, uint32_t anchor) {
  if (__builtin_expect(prim_is_finite_anchor(anchor, size), true))
    return prim_fix_term(bits, size, anchor);
  return (prim_int_128)prim_counts_as_infinity(bits, size, true) << 64 |
         prim_counts_as_infinity(bits, size, false);
}

INLINE void sweep_block_of(const scatterer *all, prim_scattering job, sweep_kind kind,
                           bin_range own, size_t block) {
  uint32_t *anchors = all->anchors;
  prim_int_128 *totals = all->totals;
  unsigned operation = (unsigned)job.op * PRIM_KINDS + (unsigned)job.kind;
  for (size_t i = prim_block_start(block), end = prim_block_end(block, job.binning.n); i < end;
       i++) {
    uint64_t bin = prim_bin_at(&job.binning, i);
    for (size_t c = 0; c < job.width && bin - own.first < own.end - own.first; c++) {
      size_t slot = bin * job.width + c;
      uint64_t word = prim_read_word(job.values, i * job.width + c);
      if (kind == WORDS)
        prim_write_word(job.out, slot,
                        prim_combine(operation, prim_read_word(job.out, slot), word));
      else if (kind == TOTALS)
        totals[slot] += total_of(word, job.out.size, anchors[slot]);
      else if (prim_anchor_of(word, job.out.size) > anchors[slot])
        anchors[slot] = prim_anchor_of(word, job.out.size);
    }
  }
}

/* The usual deposit gets a loop in which everything is a constant. */
INLINE void sweep_block(const scatterer *all, sweep_kind kind, bin_range own, size_t block) {
  prim_scattering job = all->job;
  if (kind == WORDS || job.values.size != 8 || job.width != 1 || job.binning.keys.size != 4 ||
      job.binning.mask.size) {
    sweep_block_of(all, job, kind, own, block);
    return;
  }
  job.values = (prim_column){job.values.data, 8, 8, false, false};
  job.out.size = 8, job.width = 1, job.binning.keys.size = 4, job.binning.mask.size = 0;
  sweep_block_of(all, job, kind, own, block);
}

INLINE void sweep(const scatterer *all, sweep_kind kind, bin_range own) {
  for (size_t block = 0; block < prim_blocks_in(all->job.binning.n); block++)
    if (all->owners == 1 ||
        (all->of_block[block].first < own.end && own.first < all->of_block[block].end))
      sweep_block(all, kind, own, block);
}

static bin_range range_of(const scatterer *all, size_t owner) {
  size_t n_bins = all->job.binning.n_bins;
  return (bin_range){prim_share_start(n_bins, all->owners, owner),
                     prim_share_start(n_bins, all->owners, owner + 1)};
}

static void sum_range(void *work, size_t owner) {
  const scatterer *all = work;
  const prim_scattering *job = &all->job;
  bin_range own = range_of(all, owner);
  size_t first = own.first * job->width, end = own.end * job->width, size = job->out.size;
  for (size_t slot = first; slot < end; slot++) {
    all->anchors[slot] = prim_anchor_of(prim_old_word(job, slot), size);
    all->totals[slot] = 0;
  }
  sweep(all, ANCHORS, own);
  sweep(all, TOTALS, own);
  for (size_t slot = first; slot < end; slot++) {
    uint32_t anchor = all->anchors[slot];
    prim_int_128 total = all->totals[slot] + total_of(prim_old_word(job, slot), size, anchor);
    prim_write_word(job->out, slot,
                    prim_is_finite_anchor(anchor, size)
                        ? prim_round_fixed(total, size, anchor)
                        : prim_sum_of_infinities((uint64_t)total != 0, total >> 64 != 0, size));
  }
}

static void fold_range(void *work, size_t owner) {
  const scatterer *all = work;
  const prim_scattering *job = &all->job;
  bin_range own = range_of(all, owner);
  for (size_t slot = own.first * job->width; job->starts_from_zero && slot < own.end * job->width;
       slot++)
    prim_write_word(job->out, slot, 0);
  sweep(all, WORDS, own);
}

static uint64_t exact_sum_of(const scatterer *all, size_t bin, size_t component) {
  enum { TERMS_A_CARRY = 1 << 20 };
  const prim_scattering *job = &all->job;
  prim_accumulator sum = {0};
  prim_add_exact_term(prim_old_word(job, bin * job->width + component), job->out.size, &sum);
  for (size_t place = prim_index_at(all->offsets, bin);
       place < prim_index_at(all->offsets, bin + 1); place++) {
    size_t item = prim_index_at(all->order, place);
    prim_add_exact_term(prim_read_word(job->values, item * job->width + component), job->out.size,
                        &sum);
    if (place % TERMS_A_CARRY == 0)
      prim_carry(&sum);
  }
  prim_carry(&sum);
  return prim_round_to_bits(&sum, job->out.size);
}

static void sum_range_exactly(void *work, size_t owner) {
  const scatterer *all = work;
  bin_range own = range_of(all, owner);
  for (size_t bin = own.first; bin < own.end; bin++)
    for (size_t c = 0; c < all->job.width &&
                       prim_index_at(all->offsets, bin) < prim_index_at(all->offsets, bin + 1);
         c++)
      prim_write_word(all->job.out, bin * all->job.width + c, exact_sum_of(all, bin, c));
}

static void bin_block(void *work, size_t block) {
  const scatterer *all = work;
  prim_column keys = all->job.binning.keys;
  for (size_t i = prim_block_start(block); i < prim_block_end(block, all->job.binning.n); i++)
    prim_write_word(keys, i, prim_key_of_sample(&all->given->bins, all->given->samples, i));
}

INLINE bin_range range_in_block(prim_binning binning, size_t block) {
  bin_range range = {UINT64_MAX, 0};
  for (size_t i = prim_block_start(block), end = prim_block_end(block, binning.n); i < end; i++) {
    uint64_t bin = prim_bin_at(&binning, i);
    range.first = PRIM_LESSER(range.first, bin);
    range.end = PRIM_GREATER(range.end, bin < binning.n_bins ? bin + 1 : 0);
  }
  return range;
}

static void survey_block(void *work, size_t block) {
  const scatterer *all = work;
  prim_binning binning = all->job.binning, usual = binning;
  usual.keys.size = 4, usual.mask.size = 0;
  all->of_block[block] = binning.keys.size == 4 && !binning.mask.size
                             ? range_in_block(usual, block)
                             : range_in_block(binning, block);
}

enum { OF_BLOCK = PRIM_AFTER_BIN_PIECES, KEYS, ANCHOR_PIECE, TOTAL_PIECE, OFFSETS };

static void plan_scatter(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_scattering *job = &((const prim_scatter_reduce_job *)work)->scattering;
  size_t n = job->binning.n, n_bins = job->binning.n_bins;
  prim_want_piece(plan, OF_BLOCK, prim_blocks_in(n), sizeof(bin_range));
  if (job->skips_strays)
    prim_want_piece(plan, KEYS, n, prim_size_to_count(n_bins));
  if (prim_is_fixed_point_sum(job)) {
    prim_want_piece(plan, ANCHOR_PIECE, prim_slots_of(job), sizeof(uint32_t));
    prim_want_piece(plan, TOTAL_PIECE, prim_slots_of(job), sizeof(prim_int_128));
  } else if (job->op == PRIM_EXACT_SUM) {
    prim_plan_host_bin_order(ctx, job->binning, plan);
    prim_want_piece(plan, OFFSETS, n_bins + 1, prim_size_to_count(n));
  }
}

static prim_status scatter(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_scatter_reduce_job *job = work;
  const prim_scattering *given = &job->scattering;
  size_t n = given->binning.n,
         threads = prim_threads_for(ctx, (n * given->width + prim_slots_of(given)) * 32);
  scatterer all = {*given,
                   job,
                   PRIM_CLAMP(given->binning.n_bins, 1, threads),
                   plan->pieces[OF_BLOCK],
                   plan->pieces[ANCHOR_PIECE],
                   plan->pieces[TOTAL_PIECE],
                   .offsets = prim_indices_in(plan->pieces[OFFSETS], n)};
  if (given->skips_strays) {
    prim_bin_by(prim_indices_in(plan->pieces[KEYS], given->binning.n_bins), &all.job);
    prim_run_on(ctx, threads, prim_blocks_in(n), bin_block, &all);
  }
  if (given->op == PRIM_EXACT_SUM)
    all.order = prim_find_bin_order(ctx, given->binning, plan, all.offsets);
  else if (all.owners > 1)
    prim_run_on(ctx, threads, prim_blocks_in(n), survey_block, &all);
  prim_run_on(ctx, all.owners, all.owners,
              given->op == PRIM_EXACT_SUM      ? sum_range_exactly
              : prim_is_fixed_point_sum(given) ? sum_range
                                               : fold_range,
              &all);
  return PRIM_OK;
}

const prim_back_end prim_host_scatter_reduce = {.plan = plan_scatter, .enqueue = scatter};
