/* Finds the blocks' bins, and does all but the sums in fixed point. */
#include "lib/host/kernels.h"
#include "scatterer.h"

typedef struct {
  scatterer of;
  const prim_scatter_reduce_job *given;
  const prim_kernels *kernels;
  prim_indices order, offsets; /* for exact sums */
} folder;

static range bins_of(const folder *all, size_t owner) {
  return share_of(all->of.job.binning.n_bins, all->of.threads, owner);
}

static void fold_items(prim_scattering job, range bins, range items) {
  unsigned operation = (unsigned)job.op * PRIM_KINDS + (unsigned)job.kind;
  for (size_t i = items.first; i < items.end; i++) {
    uint64_t bin = checked_bin_at(&job.binning, i);
    for (size_t c = 0; c < job.width && is_in(bins, bin); c++) {
      size_t slot = bin * job.width + c;
      prim_write_word(job.out, slot,
                      prim_combine(operation, prim_read_word(job.out, slot),
                                   prim_read_word(job.values, i * job.width + c)));
    }
  }
}

static void fold_range(void *work, size_t owner) {
  const folder *all = work;
  const prim_scattering *job = &all->of.job;
  range own = bins_of(all, owner);
  for (size_t slot = own.first * job->width; job->starts_from_zero && slot < own.end * job->width;
       slot++)
    prim_write_word(job->out, slot, 0);
  for (size_t block = 0; block < prim_blocks_in(job->binning.n); block++)
    if (may_have_bins(&all->of, block, own))
      fold_items(*job, own, items_of_block(&all->of, block));
}

static uint64_t exact_sum_of(const folder *all, size_t bin, size_t component) {
  enum { TERMS_A_CARRY = 1 << 20 };
  const prim_scattering *job = &all->of.job;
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
  const folder *all = work;
  range own = bins_of(all, owner);
  for (size_t bin = own.first; bin < own.end; bin++)
    for (size_t c = 0; c < all->of.job.width &&
                       prim_index_at(all->offsets, bin) < prim_index_at(all->offsets, bin + 1);
         c++)
      prim_write_word(all->of.job.out, bin * all->of.job.width + c, exact_sum_of(all, bin, c));
}

static void bin_block(void *work, size_t block) {
  const folder *all = work;
  range items = items_of_block(&all->of, block);
  for (size_t i = items.first; i < items.end; i++)
    prim_write_word(all->of.job.binning.keys, i,
                    prim_key_of_sample(&all->given->bins, all->given->samples, i));
}

/* A negative key is one that is masked out, or a large one that is unsigned. */
static void survey_block(void *work, size_t block) {
  const folder *all = work;
  const prim_binning *binning = &all->of.job.binning;
  range items = items_of_block(&all->of, block);
  prim_range keys = all->kernels->find_range(binning->keys.data + items.first * binning->keys.size,
                                             items.end - items.first);
  all->of.of_block[block] = keys.least < binning->base
                                ? (range){0, binning->n_bins}
                                : (range){(uint64_t)keys.least - binning->base,
                                          (uint64_t)keys.greatest - binning->base + 1};
}

static void plan_scatter(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_scattering *job = &((const prim_scatter_reduce_job *)work)->scattering;
  size_t n = job->binning.n, n_bins = job->binning.n_bins;
  prim_want_piece(plan, OF_BLOCK, prim_blocks_in(n), sizeof(range));
  if (job->skips_strays)
    prim_want_piece(plan, KEYS, n, prim_size_to_count(n_bins));
  if (prim_is_fixed_point_sum(job)) {
    prim_plan_fixed_sums(ctx, job, plan);
  } else if (job->op == PRIM_EXACT_SUM) {
    prim_plan_host_bin_order(ctx, job->binning, plan);
    prim_want_piece(plan, OFFSETS, n_bins + 1, prim_size_to_count(n));
  }
}

static prim_status scatter(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_scatter_reduce_job *given = work;
  folder all = {{given->scattering, .threads = threads_for_scatter(ctx, &given->scattering)},
                given,
                .offsets = prim_indices_in(plan->pieces[OFFSETS], given->scattering.binning.n)};
  prim_scattering *job = &all.of.job;
  size_t threads = all.of.threads, blocks = prim_blocks_in(job->binning.n);
  if (job->skips_strays) {
    prim_bin_by(prim_indices_in(plan->pieces[KEYS], job->binning.n_bins), job);
    prim_run_on(ctx, threads, blocks, bin_block, &all);
  }
  if (job->op == PRIM_EXACT_SUM) {
    all.order = prim_find_bin_order(ctx, job->binning, plan, all.offsets);
  } else if (threads > 1) {
    all.of.of_block = plan->pieces[OF_BLOCK];
    all.kernels = prim_kernels_for(ctx, job->binning.keys.size);
    prim_run_on(ctx, threads, blocks, survey_block, &all);
  }
  if (prim_is_fixed_point_sum(job))
    prim_add_fixed_sums(ctx, &all.of, plan);
  else
    prim_run_on(ctx, threads, threads, job->op == PRIM_EXACT_SUM ? sum_range_exactly : fold_range,
                &all);
  return PRIM_OK;
}

const prim_back_end prim_host_scatter_reduce = {.plan = plan_scatter, .enqueue = scatter};
