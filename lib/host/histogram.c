/* Each thread finds the bins of a chunk of samples, and then counts them on its own stack. Of many
 * bins it keeps a cache, so threads do not fight over a crowded bin, however many there are. */
#include "lib/backend/histogram.h"

#include <prim/arch/arch.h>

#include "kernels.h"
#include "threads.h"

/* Neighbouring samples go to different copies of a count, so that they need not wait for each
 * other. A sample costs about as much as going through BYTES_A_SAMPLE bytes. */
enum { CACHED_BINS = 4096, COPIES = 4, BYTE_VALUES = 256, BYTES_A_SAMPLE = 8 };

typedef struct {
  size_t bin, count;
} tally;

typedef struct {
  const prim_context *ctx;
  prim_histogram_job job;
  size_t threads;
} shared_histogram;

static void hand_in(const shared_histogram *work, tally counted) {
  prim_indices counts = work->job.counts;
  size_t bin = counted.bin;
  if (counted.count == 0 || bin >= work->job.bins.n)
    return;
  if (work->threads == 1)
    prim_set_index(counts, bin, prim_index_at(counts, bin) + counted.count);
  else if (counts.size == 4)
    prim_device_add_32((uint32_t *)counts.data + bin, (uint32_t)counted.count);
  else
    prim_device_add_64((uint64_t *)counts.data + bin, counted.count);
}

static size_t add_copies(const size_t copies[COPIES]) {
  size_t sum = 0;
  for (size_t k = 0; k < COPIES; k++)
    sum += copies[k];
  return sum;
}

/* Bytes are counted by value, and each value is binned once. */
static void count_bytes(const shared_histogram *work, size_t start, size_t end) {
  const prim_bins *bins = &work->job.bins;
  const uint8_t *in = work->job.in;
  size_t of_value[BYTE_VALUES][COPIES] = {{0}};
  for (; start + COPIES <= end; start += COPIES)
    for (size_t k = 0; k < COPIES; k++)
      of_value[in[start + k]][k]++;
  for (; start < end; start++)
    of_value[in[start]][0]++;
  for (size_t value = 0; value < BYTE_VALUES; value++)
    hand_in(work, (tally){prim_bin_of(bins, bins->rule, 1, value), add_copies(of_value[value])});
}

/* Of samples of 4 or 8 bytes. */
static prim_type sample_type(const prim_bins *bins) {
  bool is_wide = bins->sample_size == 8;
  if (bins->rule != PRIM_BY_INTEGER_EDGES)
    return is_wide ? PRIM_DOUBLE : PRIM_FLOAT;
  if (bins->is_signed)
    return is_wide ? PRIM_INT64 : PRIM_INT32;
  return is_wide ? PRIM_UINT64 : PRIM_UINT32;
}

/* For samples of a word's size, and edges of their type. */
static void search_edges(const shared_histogram *work, size_t start, size_t n, uint32_t *found) {
  const prim_bins *bins = &work->job.bins;
  size_t size = bins->sample_size;
  prim_coding coding = prim_rank_coding(sample_type(bins), PRIM_ASCENDING);
  prim_chunk reached;
  prim_kernels_for(work->ctx, size)
      ->search(&coding, bins->edges.data, bins->n + 1, (const char *)work->job.in + start * size, n,
               true, &reached);
  for (size_t i = 0; i < n; i++)
    found[i] = (uint32_t)PRIM_LESSER(prim_bits_at(&reached, size, i) - 1, bins->n);
}

static void find_even_bins(const shared_histogram *work, size_t start, size_t n, uint32_t *found) {
  const prim_bins *bins = &work->job.bins;
  prim_coding coding = prim_plain_coding(bins->sample_size);
  if (bins->rule == PRIM_BY_REAL && bins->sample_size == sizeof(float))
    coding.kind = PRIM_CODE_FLOAT_TO_DOUBLE;
  const prim_kernels *kernels =
      prim_kernels_for(work->ctx, bins->rule == PRIM_BY_RATIO ? bins->sample_size : 8);
  prim_chunk room;
  kernels->find_bins(bins, prim_words_of(kernels, &coding, work->job.in, start, n, &room), n,
                     found);
}

static void find_bins(const shared_histogram *work, size_t start, size_t n, uint32_t *found) {
  const prim_bins *bins = &work->job.bins;
  bool fits = bins->n <= PRIM_MOST_FOUND_BINS;
  if (fits && bins->rule <= PRIM_BY_REAL)
    find_even_bins(work, start, n, found);
  else if (fits && bins->sample_size >= 4 && bins->edges.size == bins->sample_size)
    search_edges(work, start, n, found);
  else
    for (size_t i = 0; i < n; i++)
      found[i] = PRIM_UNSURE_BIN;
}

/* bins->n if there is none. */
static __attribute__((noinline)) size_t exact_bin(const prim_histogram_job *job, size_t i) {
  size_t size = job->bins.sample_size;
  size_t bin = prim_bin_of(&job->bins, job->bins.rule, size, prim_bits_at(job->in, size, i));
  return PRIM_LESSER(bin, job->bins.n);
}

INLINE size_t settled(const shared_histogram *work, uint32_t found, size_t i) {
  return __builtin_expect(found == PRIM_UNSURE_BIN, 0) ? exact_bin(&work->job, i) : found;
}

static void count_few_bins(const shared_histogram *work, size_t start, size_t end) {
  size_t counts[CACHED_BINS + 1][COPIES], n_bins = work->job.bins.n;
  size_t sample_size = work->job.bins.sample_size;
  memset(counts, 0, (n_bins + 1) * sizeof *counts);
  _Alignas(64) uint32_t found[PRIM_CHUNK];
  for (; start < end; start += PRIM_CHUNK) {
    size_t n = PRIM_LESSER(end - start, PRIM_CHUNK), i = 0;
    const char *samples = (const char *)work->job.in + start * sample_size;
    find_bins(work, start, n, found);
    for (; i + COPIES <= n; i += COPIES) {
      prefetch_next_chunk(samples + i * sample_size, sample_size);
      UNROLL
      for (size_t k = 0; k < COPIES; k++)
        counts[settled(work, found[i + k], start + i + k)][k]++;
    }
    for (; i < n; i++)
      counts[settled(work, found[i], start + i)][0]++;
  }
  for (size_t bin = 0; bin < n_bins; bin++)
    hand_in(work, (tally){bin, add_copies(counts[bin])});
}

static void count_many_bins(const shared_histogram *work, size_t start, size_t end) {
  tally cache[CACHED_BINS] = {{0}};
  _Alignas(64) uint32_t found[PRIM_CHUNK];
  for (; start < end; start += PRIM_CHUNK) {
    size_t n = PRIM_LESSER(end - start, PRIM_CHUNK);
    find_bins(work, start, n, found);
    for (size_t i = 0; i < n; i++) {
      size_t bin = settled(work, found[i], start + i);
      tally *cached = &cache[bin % CACHED_BINS];
      if (cached->bin != bin) {
        hand_in(work, *cached);
        *cached = (tally){bin, 0};
      }
      cached->count++;
    }
  }
  for (size_t slot = 0; slot < CACHED_BINS; slot++)
    hand_in(work, cache[slot]);
}

static void count_share(void *shared, size_t thread) {
  const shared_histogram *work = shared;
  size_t start = prim_share_start(work->job.n, work->threads, thread);
  size_t end = prim_share_start(work->job.n, work->threads, thread + 1);
  if (work->job.bins.sample_size == 1)
    count_bytes(work, start, end);
  else if (work->job.bins.n <= CACHED_BINS)
    count_few_bins(work, start, end);
  else
    count_many_bins(work, start, end);
}

static prim_status count_samples(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_histogram_job *job = work;
  if (!job->adds)
    prim_copy_in_shares(ctx, NULL, job->bins.n * job->counts.size, job->counts.data);
  size_t threads = prim_threads_for(ctx, job->n * BYTES_A_SAMPLE);
  prim_run_on(ctx, threads, threads, count_share, &(shared_histogram){ctx, *job, threads});
  return PRIM_OK;
}

const prim_back_end prim_host_histogram = {.enqueue = count_samples};
