/* Each thread finds the bins of a chunk of samples, and then counts them on its own stack. Of many
 * bins it keeps a cache, so threads do not fight over a crowded bin, however many there are. */
#include "lib/backend/histogram.h"

#include <prim/arch/arch.h>

#include "field/reader.h"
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

/* One thread's samples, which come a chunk at a time. */
typedef struct {
  const char *chunk;
  size_t n; /* in the chunk */
  size_t next, end;
  prim_cursor cursor;
  prim_reader reader;
  prim_reading_room taken, packed;
} samples;

static bool next_chunk(const shared_histogram *work, samples *own) {
  const prim_field *field = work->job.field;
  size_t size = work->job.bins.sample_size;
  if (own->next == own->end)
    return false;
  if (!field) {
    own->chunk = (const char *)work->job.in + own->next * size;
    own->next += own->n = PRIM_LESSER(own->end - own->next, PRIM_CHUNK);
    return true;
  }
  prim_read(&own->reader, &own->cursor, own->end - own->next);
  own->next += own->reader.n;
  const prim_bits_64 *words = prim_words_taken(&own->reader, &own->taken, &own->n);
  prim_store_words(words, own->n, field->source.is_floating, size, (ptrdiff_t)size,
                   (char *)&own->packed);
  own->chunk = (const char *)&own->packed;
  return true;
}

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
static void count_bytes(const shared_histogram *work, samples *own) {
  const prim_bins *bins = &work->job.bins;
  size_t of_value[BYTE_VALUES][COPIES] = {{0}};
  while (next_chunk(work, own)) {
    const uint8_t *in = (const uint8_t *)own->chunk;
    size_t n = own->n, i = 0;
    for (; i + COPIES <= n; i += COPIES)
      for (size_t k = 0; k < COPIES; k++)
        of_value[in[i + k]][k]++;
    for (; i < n; i++)
      of_value[in[i]][0]++;
  }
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
static void search_edges(const shared_histogram *work, const void *in, size_t n, uint32_t *found) {
  const prim_bins *bins = &work->job.bins;
  size_t size = bins->sample_size;
  prim_coding coding = prim_rank_coding(sample_type(bins), PRIM_ASCENDING);
  prim_chunk reached;
  prim_kernels_for(work->ctx, size)
      ->search(&coding, bins->edges.data, bins->n + 1, in, n, true, &reached);
  for (size_t i = 0; i < n; i++)
    found[i] = (uint32_t)PRIM_LESSER(prim_bits_at(&reached, size, i) - 1, bins->n);
}

static void find_even_bins(const shared_histogram *work, const void *in, size_t n,
                           uint32_t *found) {
  const prim_bins *bins = &work->job.bins;
  prim_coding coding = prim_plain_coding(bins->sample_size);
  if (bins->rule == PRIM_BY_REAL && bins->sample_size == sizeof(float))
    coding.kind = PRIM_CODE_FLOAT_TO_DOUBLE;
  const prim_kernels *kernels =
      prim_kernels_for(work->ctx, bins->rule == PRIM_BY_RATIO ? bins->sample_size : 8);
  prim_chunk room;
  kernels->find_bins(bins, prim_words_of(kernels, &coding, in, 0, n, &room), n, found);
}

static void find_bins(const shared_histogram *work, const void *in, size_t n, uint32_t *found) {
  const prim_bins *bins = &work->job.bins;
  bool fits = bins->n <= PRIM_MOST_FOUND_BINS;
  if (fits && bins->rule <= PRIM_BY_REAL)
    find_even_bins(work, in, n, found);
  else if (fits && bins->sample_size >= 4 && bins->edges.size == bins->sample_size)
    search_edges(work, in, n, found);
  else
    for (size_t i = 0; i < n; i++)
      found[i] = PRIM_UNSURE_BIN;
}

/* bins->n if there is none. */
static __attribute__((noinline)) size_t exact_bin(const prim_bins *bins, const void *in, size_t i) {
  size_t size = bins->sample_size;
  size_t bin = prim_bin_of(bins, bins->rule, size, prim_bits_at(in, size, i));
  return PRIM_LESSER(bin, bins->n);
}

INLINE size_t settled(const shared_histogram *work, uint32_t found, const void *in, size_t i) {
  return __builtin_expect(found == PRIM_UNSURE_BIN, 0) ? exact_bin(&work->job.bins, in, i) : found;
}

static void count_few_bins(const shared_histogram *work, samples *own) {
  size_t counts[CACHED_BINS + 1][COPIES], n_bins = work->job.bins.n;
  size_t sample_size = work->job.bins.sample_size;
  memset(counts, 0, (n_bins + 1) * sizeof *counts);
  _Alignas(64) uint32_t found[PRIM_CHUNK];
  while (next_chunk(work, own)) {
    const char *in = own->chunk;
    size_t n = own->n, i = 0;
    find_bins(work, in, n, found);
    for (; i + COPIES <= n; i += COPIES) {
      prefetch_next_chunk(in + i * sample_size, sample_size);
      UNROLL
      for (size_t k = 0; k < COPIES; k++)
        counts[settled(work, found[i + k], in, i + k)][k]++;
    }
    for (; i < n; i++)
      counts[settled(work, found[i], in, i)][0]++;
  }
  for (size_t bin = 0; bin < n_bins; bin++)
    hand_in(work, (tally){bin, add_copies(counts[bin])});
}

static void count_many_bins(const shared_histogram *work, samples *own) {
  tally cache[CACHED_BINS] = {{0}};
  _Alignas(64) uint32_t found[PRIM_CHUNK];
  while (next_chunk(work, own)) {
    find_bins(work, own->chunk, own->n, found);
    for (size_t i = 0, n = own->n; i < n; i++) {
      size_t bin = settled(work, found[i], own->chunk, i);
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
  const prim_field *field = work->job.field;
  samples own;
  own.next = prim_share_start(work->job.n, work->threads, thread);
  own.end = prim_share_start(work->job.n, work->threads, thread + 1);
  if (field) {
    own.cursor = prim_cursor_at_item(field, (prim_offsets){{0}}, own.next);
    prim_open_reader(work->ctx, &field->source, &own.reader);
  }
  if (work->job.bins.sample_size == 1)
    count_bytes(work, &own);
  else if (work->job.bins.n <= CACHED_BINS)
    count_few_bins(work, &own);
  else
    count_many_bins(work, &own);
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
