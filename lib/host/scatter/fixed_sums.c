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

/* Of a bin's first slot. It is above every anchor. */
#define CLOSED UINT32_MAX

/* This and sweep_chunk stand apart so that the usual loops keep all they need in registers. */
__attribute__((noinline)) static void add_rare_term(prim_int_128 *total, uint64_t bits, size_t size,
                                                    uint32_t anchor) {
  *total += prim_total_of(bits, size, anchor);
}

INLINE unsigned exponent_of(uint64_t bits, size_t size) {
  return (unsigned)(bits >> prim_fraction_bits(size)) & prim_top_exponent(size);
}

/* Most terms are normal numbers that lose no bits. */
INLINE void add_term(prim_int_128 *total, uint64_t bits, size_t size, uint32_t anchor) {
  uint64_t one = (uint64_t)1 << prim_fraction_bits(size), minus = 0 - (bits >> (8 * size - 1));
  unsigned exponent = exponent_of(bits, size),
           lift = exponent + PRIM_ANCHOR_OF_SUBNORMALS + prim_guard_bits(size) - anchor;
  if (__builtin_expect(lift <= prim_guard_bits(size) && exponent > 0 &&
                           prim_is_finite_anchor(anchor, size),
                       true))
    *total += (int64_t)(((((bits & (one - 1)) | one) << lift) ^ minus) - minus);
  else
    add_rare_term(total, bits, size, anchor);
}

/* `size` is the output's, as a constant, here and below. */
INLINE uint64_t old_bits(const prim_scattering *job, size_t size, size_t slot) {
  return job->starts_from_zero ? 0 : prim_bits_at(job->out.data, size, slot);
}

INLINE void open_slots_as(const summer *sums, size_t size, range slots) {
  for (size_t slot = slots.first; slot < slots.end; slot++) {
    sums->anchors[slot] = prim_anchor_of(old_bits(&sums->all.job, size, slot), size);
    sums->totals[slot] = 0;
  }
}

INLINE void close_slots_as(const summer *sums, size_t size, range slots) {
  const prim_scattering *job = &sums->all.job;
  for (size_t slot = slots.first; slot < slots.end; slot++) {
    uint64_t old = old_bits(job, size, slot);
    uint32_t anchor = sums->anchors[slot];
    prim_int_128 terms = sums->totals[slot];
    for (size_t group = 1; group < sums->groups; group++)
      terms += sums->totals[group * prim_slots_of(job) + slot];
    if (job->starts_from_zero || !prim_keeps_old(old, terms, size, anchor))
      prim_set_bits(job->out.data, size, slot, prim_close_fixed(old, terms, size, anchor));
  }
}

static void visit_slots(const summer *sums, sweep_kind kind, range slots) {
  bool is_single = sums->all.job.out.size == sizeof(float);
  if (kind == OPENS && is_single)
    open_slots_as(sums, sizeof(float), slots);
  else if (kind == OPENS)
    open_slots_as(sums, sizeof(double), slots);
  else if (is_single)
    close_slots_as(sums, sizeof(float), slots);
  else
    close_slots_as(sums, sizeof(double), slots);
}

static range slots_of(const summer *sums, range bins) {
  return (range){bins.first * sums->all.job.width, bins.end * sums->all.job.width};
}

static void visit_named_slots(const summer *sums, sweep_kind kind, range bins, range items) {
  for (size_t i = items.first; i < items.end; i++) {
    uint64_t bin = checked_bin_at(&sums->all.job.binning, i);
    range slots = slots_of(sums, (range){bin, bin + 1});
    if (!is_in(bins, bin) || (kind == CLOSES && sums->anchors[slots.first] == CLOSED))
      continue;
    visit_slots(sums, kind, slots);
    if (kind == CLOSES)
      sums->anchors[slots.first] = CLOSED;
  }
}

/* `kind` is a constant, and so is `is_plain`, which says that an item is one number like those of
 * the output. Bins count from the first of the range. */
INLINE void sweep_items_as(const summer *sums, sweep_kind kind, size_t size, bool is_plain,
                           range bins, range items, const uint64_t *of_item) {
  const prim_scattering *job = &sums->all.job;
  size_t width = is_plain ? 1 : job->width, value_size = is_plain ? size : job->values.size;
  const char *value = job->values.data + items.first * width * value_size;
  uint32_t *anchors = sums->anchors + bins.first * width;
  prim_int_128 *totals = sums->totals + bins.first * width;
  for (size_t i = 0; i < items.end - items.first; i++, value += width * value_size)
    for (size_t c = 0; c < width && of_item[i] < bins.end - bins.first; c++) {
      size_t slot = of_item[i] * width + c;
      uint64_t bits =
          value_size == size
              ? prim_bits_at(value, size, c)
              : prim_word_of_double((double)prim_float_in(prim_bits_at(value, sizeof(float), c)));
      if (kind == TOTALS)
        add_term(&totals[slot], bits, size, anchors[slot]);
      else if (exponent_of(bits, size) + PRIM_ANCHOR_OF_SUBNORMALS > anchors[slot])
        anchors[slot] = PRIM_GREATER(anchors[slot], prim_anchor_of(bits, size));
    }
}

INLINE void sweep_items_of(const summer *sums, sweep_kind kind, range bins, range items,
                           const uint64_t *of_item) {
  const prim_scattering *job = &sums->all.job;
  bool is_single = job->out.size == sizeof(float),
       is_plain = job->width == 1 && job->values.size == job->out.size;
  if (is_plain && is_single)
    sweep_items_as(sums, kind, sizeof(float), true, bins, items, of_item);
  else if (is_plain)
    sweep_items_as(sums, kind, sizeof(double), true, bins, items, of_item);
  else if (is_single)
    sweep_items_as(sums, kind, sizeof(float), false, bins, items, of_item);
  else
    sweep_items_as(sums, kind, sizeof(double), false, bins, items, of_item);
}

__attribute__((noinline)) static void sweep_chunk(const summer *sums, sweep_kind kind, range bins,
                                                  range items, const uint64_t *of_item) {
  if (kind == TOTALS)
    sweep_items_of(sums, TOTALS, bins, items, of_item);
  else
    sweep_items_of(sums, ANCHORS, bins, items, of_item);
}

/* The bins of a chunk are found first, so that the loops above need know no type of key or mask. */
static void sweep_items(const summer *sums, sweep_kind kind, range bins, range items) {
  enum { CHUNK = 256 };
  prim_binning binning = sums->all.job.binning;
  uint64_t of_item[CHUNK], first_key = bins.first + binning.base;
  for (size_t first = items.first; first < items.end; first += CHUNK) {
    size_t n = PRIM_LESSER(items.end - first, CHUNK);
    if (binning.keys.size == sizeof(uint32_t))
      for (size_t i = 0; i < n; i++)
        of_item[i] = prim_bits_at(binning.keys.data, sizeof(uint32_t), first + i) - first_key;
    else
      for (size_t i = 0; i < n; i++)
        of_item[i] = prim_bits_at(binning.keys.data, sizeof(uint64_t), first + i) - first_key;
    for (size_t i = 0; i < n && binning.mask.size; i++)
      of_item[i] |= 0 - (uint64_t)!prim_bits_at(binning.mask.data, binning.mask.size, first + i);
    sweep_chunk(sums, kind, bins, (range){first, first + n}, of_item);
  }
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
    (kind <= TOTALS ? sweep_items : visit_named_slots)(&sums, kind, bins, items);
  }
}

static void find_anchors(void *work, size_t task) {
  const summer *sums = work;
  const prim_scattering *job = &sums->all.job;
  range slots = slots_of(sums, bins_of(sums, task));
  size_t start = task / sums->owners * prim_slots_of(job) + slots.first;
  if (prim_has_few_items(job)) {
    sweep(*sums, OPENS, task);
  } else if (task < sums->owners) {
    visit_slots(sums, OPENS, slots);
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
    visit_slots(sums, CLOSES, slots);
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
      all->threads <= 1 || owners_suffice(all) ? 1 : most_groups(&all->job, all->threads);
  summer sums = {*all, groups, all->threads / groups, plan->pieces[ANCHOR_PIECE],
                 plan->pieces[TOTAL_PIECE]};
  size_t tasks = groups * sums.owners;
  prim_run_on(ctx, tasks, tasks, find_anchors, &sums);
  if (groups > 1)
    prim_run_on(ctx, tasks, tasks, join_anchors, &sums);
  prim_run_on(ctx, tasks, tasks, add_terms, &sums);
  prim_run_on(ctx, tasks, tasks, close_slots, &sums);
}
