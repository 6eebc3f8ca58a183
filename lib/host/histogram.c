/* Each thread counts its share in a small cache of bins, and adds to the caller's counts only what
 * leaves the cache. So threads do not fight over a crowded bin, however many bins there are. */
#include "jobs/histogram.h"

#include <prim/arch/arch.h>
#include <prim/host/blocks.h>

#include "threads.h"

enum { CACHED_BINS = 4096, BYTE_VALUES = 256 };

typedef struct {
  size_t bin, count;
} tally;

typedef struct {
  prim_histogram_job job;
  size_t threads;
} shared_histogram;

static void hand_in(const shared_histogram *work, tally counted) {
  prim_indices counts = work->job.counts;
  size_t bin = counted.bin;
  if (counted.count == 0 || bin == PRIM_NO_BIN)
    return;
  if (work->threads == 1)
    prim_set_index(counts, bin, prim_index_at(counts, bin) + counted.count);
  else if (counts.size == 4)
    prim_device_add_32((uint32_t *)counts.data + bin, (uint32_t)counted.count);
  else
    prim_device_add_64((uint64_t *)counts.data + bin, counted.count);
}

/* Bytes are counted by value, and each value is binned once. */
static void count_bytes(const shared_histogram *work, size_t start, size_t end) {
  const prim_bins *bins = &work->job.bins;
  const uint8_t *in = work->job.in;
  size_t of_value[BYTE_VALUES] = {0};
  for (size_t i = start; i < end; i++)
    of_value[in[i]]++;
  for (size_t value = 0; value < BYTE_VALUES; value++)
    hand_in(work, (tally){prim_bin_of(bins, bins->rule, 1, value), of_value[value]});
}

static inline __attribute__((always_inline)) void count_samples(const shared_histogram *work,
                                                                prim_bin_rule rule, size_t size,
                                                                size_t start, size_t end) {
  const prim_histogram_job job = work->job;
  size_t n_cached = PRIM_LESSER(job.bins.n, CACHED_BINS);
  tally cache[CACHED_BINS];
  for (size_t slot = 0; slot < n_cached; slot++)
    cache[slot] = (tally){slot, 0};
  for (size_t i = start; i < end; i++) {
    size_t bin = prim_bin_of(&job.bins, rule, size, prim_bits_at(job.in, size, i));
    if (bin == PRIM_NO_BIN)
      continue;
    tally *cached = &cache[bin % CACHED_BINS];
    if (cached->bin != bin) {
      hand_in(work, *cached);
      *cached = (tally){bin, 0};
    }
    cached->count++;
  }
  for (size_t slot = 0; slot < n_cached; slot++)
    hand_in(work, cache[slot]);
}

static void count_share(void *shared, size_t thread) {
  const shared_histogram *work = shared;
  size_t n = work->job.n, share = PRIM_DIVIDE_UP(n, work->threads);
  size_t start = thread * share, end = PRIM_LESSER(start + share, n);
  prim_bin_rule rule = work->job.bins.rule;
  size_t size = work->job.bins.sample_size;
  if (size == 1)
    count_bytes(work, start, end);
  else if (rule == PRIM_BY_REAL && size == 4)
    count_samples(work, PRIM_BY_REAL, 4, start, end);
  else if (rule == PRIM_BY_RATIO && size == 4)
    count_samples(work, PRIM_BY_RATIO, 4, start, end);
  else
    count_samples(work, rule, size, start, end);
}

prim_status prim_host_histogram(prim_context *ctx, const prim_histogram_job *job) {
  PRIM_TRY(prim_scratch_get(ctx));
  if (!job->adds)
    memset(job->counts.data, 0, job->bins.n * job->counts.size);
  size_t threads = PRIM_LESSER((size_t)prim_host_threads(ctx), prim_blocks_in(job->n));
  prim_run_tasks(ctx, threads, count_share, &(shared_histogram){*job, threads});
  return PRIM_OK;
}
