/* Floating sums, as fixed_point.h says. If the items are all over the place, every thread would
 * read them all. Then groups of threads share out the blocks, and each group has totals of its own.
 */
#include "lib/backend/fixed_point.h"
#include "scatterer.h"

typedef struct {
  scatterer all;
  size_t groups, owners; /* in each group */
  uint32_t *anchors;     /* for each group; the first group's become those of all */
  prim_int_128 *totals;
} summer;

/* The last two are for few items, which open and close their own slots. */
typedef enum { ANCHORS, TOTALS, OPENS, CLOSES } sweep_kind;

/* Of a slot. It is above every anchor. */
#define CLOSED UINT32_MAX

/* This and sweep_usual stand apart so that the usual loops keep all they need in registers. */
__attribute__((noinline)) static void add_rare_term(prim_int_128 *total, uint64_t bits, size_t size,
                                                    uint32_t anchor) {
  *total += prim_total_of(bits, size, anchor);
}

/* Most terms are normal numbers that lose no bits. */
INLINE void add_term(prim_int_128 *total, uint64_t bits, size_t size, uint32_t anchor) {
  uint64_t one = (uint64_t)1 << prim_fraction_bits(size), minus = 0 - (bits >> (8 * size - 1));
  unsigned exponent = (unsigned)(bits >> prim_fraction_bits(size)) & prim_top_exponent(size),
           lift = exponent + PRIM_ANCHOR_OF_SUBNORMALS + prim_guard_bits(size) - anchor;
  if (__builtin_expect(lift <= prim_guard_bits(size) && exponent > 0 &&
                           prim_is_finite_anchor(anchor, size),
                       true))
    *total += (int64_t)(((((bits & (one - 1)) | one) << lift) ^ minus) - minus);
  else
    add_rare_term(total, bits, size, anchor);
}

INLINE void open_slot(const summer *sums, const prim_scattering *job, size_t slot) {
  sums->anchors[slot] = prim_anchor_of(prim_old_word(job, slot), job->out.size);
  sums->totals[slot] = 0;
}

INLINE void close_slot(const summer *sums, const prim_scattering *job, size_t slot) {
  uint64_t old = prim_old_word(job, slot);
  uint32_t anchor = sums->anchors[slot];
  prim_int_128 terms = 0;
  for (size_t group = 0; group < sums->groups; group++)
    terms += sums->totals[group * prim_slots_of(job) + slot];
  if (job->starts_from_zero || !prim_keeps_old(old, terms, job->out.size, anchor))
    prim_write_word(job->out, slot, prim_close_fixed(old, terms, job->out.size, anchor));
}

static void sweep_items(summer sums, prim_scattering job, sweep_kind kind, range bins,
                        range items) {
  size_t size = job.out.size;
  for (size_t i = items.first; i < items.end; i++) {
    uint64_t bin = checked_bin_at(&job.binning, i);
    for (size_t c = 0; c < job.width && is_in(bins, bin); c++) {
      size_t slot = bin * job.width + c;
      uint64_t word = prim_read_word(job.values, i * job.width + c);
      if (kind == TOTALS) {
        add_term(&sums.totals[slot], word, size, sums.anchors[slot]);
      } else if (kind == ANCHORS) {
        sums.anchors[slot] = PRIM_GREATER(sums.anchors[slot], prim_anchor_of(word, size));
      } else if (kind == OPENS) {
        open_slot(&sums, &job, slot);
      } else if (sums.anchors[slot] != CLOSED) {
        close_slot(&sums, &job, slot);
        sums.anchors[slot] = CLOSED;
      }
    }
  }
}

/* `kind` and `size` are constants. Slots count from the first of the bins. */
INLINE void sweep_usual_as(const summer *sums, sweep_kind kind, size_t size, range bins,
                           range items) {
  const prim_scattering *job = &sums->all.job;
  const prim_bits_32 *key = (const prim_bits_32 *)job->binning.keys.data + items.first,
                     *end = key + (items.end - items.first);
  const char *value = job->values.data + items.first * size;
  uint32_t first_key = (uint32_t)bins.first + job->binning.base,
           n_bins = (uint32_t)(bins.end - bins.first), *anchors = sums->anchors + bins.first;
  prim_int_128 *totals = sums->totals + bins.first;
  for (; key < end; key++, value += size) {
    uint32_t slot = *key - first_key;
    uint64_t bits = prim_bits_at(value, size, 0);
    if (slot >= n_bins)
      continue;
    if (kind == TOTALS)
      add_term(&totals[slot], bits, size, anchors[slot]);
    else
      anchors[slot] = PRIM_GREATER(anchors[slot], prim_anchor_of(bits, size));
  }
}

__attribute__((noinline)) static void sweep_usual(const summer *sums, sweep_kind kind, range bins,
                                                  range items) {
  bool is_single = sums->all.job.out.size == sizeof(float);
  if (kind == TOTALS && is_single)
    sweep_usual_as(sums, TOTALS, sizeof(float), bins, items);
  else if (kind == TOTALS)
    sweep_usual_as(sums, TOTALS, sizeof(double), bins, items);
  else if (is_single)
    sweep_usual_as(sums, ANCHORS, sizeof(float), bins, items);
  else
    sweep_usual_as(sums, ANCHORS, sizeof(double), bins, items);
}

static range bins_of(const summer *sums, size_t task) {
  return share_of(sums->all.job.binning.n_bins, sums->owners, task % sums->owners);
}

static void sweep(summer sums, sweep_kind kind, size_t task) {
  prim_scattering job = sums.all.job;
  size_t group = task / sums.owners;
  range bins = bins_of(&sums, task),
        blocks = share_of(prim_blocks_in(job.binning.n), sums.groups, group);
  sums.anchors += kind == ANCHORS ? group * prim_slots_of(&job) : 0;
  sums.totals += group * prim_slots_of(&job);
  for (size_t block = blocks.first; block < blocks.end; block++) {
    range items = items_of_block(&sums.all, block);
    if (!may_have_bins(&sums.all, block, bins))
      continue;
    if (kind <= TOTALS && prim_is_usual_deposit(&job))
      sweep_usual(&sums, kind, bins, items);
    else
      sweep_items(sums, job, kind, bins, items);
  }
}

static range slots_of(const summer *sums, range bins) {
  return (range){bins.first * sums->all.job.width, bins.end * sums->all.job.width};
}

static void find_anchors(void *work, size_t task) {
  const summer *sums = work;
  const prim_scattering *job = &sums->all.job;
  range slots = slots_of(sums, bins_of(sums, task));
  size_t start = task / sums->owners * prim_slots_of(job) + slots.first;
  if (prim_has_few_items(job)) {
    sweep(*sums, OPENS, task);
  } else if (task < sums->owners) {
    for (size_t slot = slots.first; slot < slots.end; slot++)
      open_slot(sums, job, slot);
  } else {
    memset(sums->anchors + start, 0, (slots.end - slots.first) * sizeof *sums->anchors);
    memset(sums->totals + start, 0, (slots.end - slots.first) * sizeof *sums->totals);
  }
  sweep(*sums, ANCHORS, task);
}

static void join_anchors(void *work, size_t task) {
  const summer *sums = work;
  size_t n_slots = prim_slots_of(&sums->all.job);
  range slots = share_of(n_slots, sums->groups * sums->owners, task);
  for (size_t group = 1; group < sums->groups; group++)
    for (size_t slot = slots.first; slot < slots.end; slot++)
      sums->anchors[slot] =
          PRIM_GREATER(sums->anchors[slot], sums->anchors[group * n_slots + slot]);
}

static void add_terms(void *sums, size_t task) { sweep(*(const summer *)sums, TOTALS, task); }

static void close_slots(void *work, size_t task) {
  const summer *sums = work;
  const prim_scattering *job = &sums->all.job;
  range slots = share_of(prim_slots_of(job), sums->groups * sums->owners, task);
  if (prim_has_few_items(job))
    sweep(*sums, CLOSES, task);
  else
    for (size_t slot = slots.first; slot < slots.end; slot++)
      close_slot(sums, job, slot);
}

/* The later groups' totals take at most 5 bytes for each number of the items. */
static size_t most_groups(const prim_scattering *job, size_t threads) {
  size_t n = job->binning.n;
  return PRIM_CLAMP(PRIM_LESSER(n / 4 / (job->binning.n_bins + 1) + 1, prim_blocks_in(n)), 1,
                    threads);
}

void prim_plan_fixed_sums(const prim_context *ctx, const prim_scattering *job, prim_plan *plan) {
  size_t groups = most_groups(job, threads_for_scatter(ctx, job));
  prim_want_piece(plan, ANCHOR_PIECE, prim_slots_of(job), groups * sizeof(uint32_t));
  prim_want_piece(plan, TOTAL_PIECE, prim_slots_of(job), groups * sizeof(prim_int_128));
}

/* Whether the threads would share the work well by bins alone. */
static bool owners_suffice(const scatterer *all) {
  size_t blocks = prim_blocks_in(all->job.binning.n), busiest = 0;
  for (size_t owner = 0; owner < all->threads; owner++) {
    range bins = share_of(all->job.binning.n_bins, all->threads, owner);
    size_t visits = 0;
    for (size_t block = 0; block < blocks; block++)
      visits += may_have_bins(all, block, bins);
    busiest = PRIM_GREATER(busiest, visits);
  }
  return 2 * busiest * all->threads <= 3 * blocks;
}

void prim_add_fixed_sums(prim_context *ctx, const scatterer *all, const prim_plan *plan) {
  size_t groups =
      all->threads == 1 || owners_suffice(all) ? 1 : most_groups(&all->job, all->threads);
  summer sums = {*all, groups, all->threads / groups, plan->pieces[ANCHOR_PIECE],
                 plan->pieces[TOTAL_PIECE]};
  size_t tasks = groups * sums.owners;
  prim_run_on(ctx, tasks, tasks, find_anchors, &sums);
  if (groups > 1)
    prim_run_on(ctx, tasks, tasks, join_anchors, &sums);
  prim_run_on(ctx, tasks, tasks, add_terms, &sums);
  prim_run_on(ctx, tasks, tasks, close_slots, &sums);
}
