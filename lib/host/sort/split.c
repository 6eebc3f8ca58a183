/* One stable pass by the top digit. Digits are finer than buckets: each bucket takes as many digits
 * as give it its share of the items, so that skewed keys split evenly too. */
#include "scatter.h"

typedef struct {
  const prim_sorter *sort;
  prim_span span;
  prim_crew crew;
  prim_range range;
  unsigned shift;
  prim_buckets *buckets;
  size_t totals[PRIM_DIGITS];
  uint16_t bucket_of_digit[PRIM_DIGITS];
} splitter;

static void find_digits(const splitter *split, prim_span chunk, uint16_t *digits) {
  prim_chunk room;
  split->sort->kernels->find_digits(prim_span_words(split->sort, chunk, &room), chunk.n,
                                    split->range, split->shift, digits);
}

static void count_chunk(const splitter *split, prim_span chunk, size_t *counts) {
  enum { GROUP = 8 };
  _Alignas(64) uint16_t digits[PRIM_CHUNK];
  find_digits(split, chunk, digits);
  size_t size = split->sort->key_size, i = 0;
  const char *keys = prim_key_at(split->sort, chunk.side, chunk.start);
  for (; i + GROUP <= chunk.n; i += GROUP) {
    prefetch_next_chunk(keys + i * size, size);
    UNROLL
    for (size_t k = 0; k < GROUP; k++)
      counts[digits[i + k]]++;
  }
  for (; i < chunk.n; i++)
    counts[digits[i]]++;
}

static void count_share(void *work, size_t thread) {
  const splitter *split = work;
  prim_span share = prim_share_of(split->span, split->crew.threads, thread);
  size_t *counts = split->crew.workspaces[thread].split.counts;
  memset(counts, 0, PRIM_DIGITS * sizeof *counts);
  for (size_t done = 0; done < share.n; done += PRIM_CHUNK)
    count_chunk(split, prim_chunk_of(share, done), counts);
}

/* For a share of the digits, replaces each thread's count by that of the threads before it. */
static void add_up_counts(void *work, size_t index) {
  splitter *split = work;
  prim_span digits = prim_share_of((prim_span){.n = PRIM_DIGITS}, split->crew.threads, index);
  size_t *totals = memset(split->totals + digits.start, 0, digits.n * sizeof *totals);
  for (size_t thread = 0; thread < split->crew.threads; thread++) {
    size_t *counts = split->crew.workspaces[thread].split.counts + digits.start;
    for (size_t i = 0; i < digits.n; i++) {
      size_t count = counts[i];
      counts[i] = totals[i];
      totals[i] += count;
    }
  }
}

/* A digit goes to the bucket in whose share its middle item falls. */
static void assign_buckets(splitter *split) {
  prim_buckets *buckets = split->buckets;
  size_t share = split->span.n / buckets->n + 1, before = 0, bucket = 0;
  buckets->starts[0] = split->span.start;
  for (size_t digit = 0; digit < PRIM_DIGITS; digit++) {
    while (before + split->totals[digit] / 2 >= (bucket + 1) * share)
      buckets->starts[++bucket] = split->span.start + before;
    split->bucket_of_digit[digit] = (uint16_t)bucket;
    before += split->totals[digit];
  }
  while (bucket < buckets->n)
    buckets->starts[++bucket] = split->span.start + before;
}

static void scatter_share(void *work, size_t thread) {
  const splitter *split = work;
  prim_split_space *space = &split->crew.workspaces[thread].split;
  memcpy(space->first, split->buckets->starts, split->buckets->n * sizeof(size_t));
  for (size_t digit = 0; digit < PRIM_DIGITS; digit++)
    space->first[split->bucket_of_digit[digit]] += space->counts[digit];

  prim_scatterer scatter = {split->sort, split->buckets, split->bucket_of_digit, space};
  prim_span share = prim_share_of(split->span, split->crew.threads, thread);
  _Alignas(64) uint16_t digits[PRIM_CHUNK];
  prim_scatter_begin(&scatter);
  for (size_t done = 0; done < share.n; done += PRIM_CHUNK) {
    find_digits(split, prim_chunk_of(share, done), digits);
    prim_scatter_chunk(&scatter, prim_chunk_of(share, done), digits);
  }
  prim_scatter_end(&scatter);
}

void prim_split(const prim_sorter *sort, prim_span span, prim_range range, size_t n_buckets,
                prim_crew crew, prim_buckets *buckets) {
  splitter split = {.sort = sort, .span = span, .crew = crew, .range = range, .buckets = buckets};
  while (((uint64_t)range.greatest - (uint64_t)range.least) >> split.shift >= PRIM_DIGITS)
    split.shift++;
  buckets->n = n_buckets;
  buckets->side = span.side == PRIM_SPARE ? PRIM_OUTPUT : PRIM_SPARE;
  prim_run_sort_tasks(sort, crew.threads, count_share, &split);
  prim_run_sort_tasks(sort, crew.threads, add_up_counts, &split);
  assign_buckets(&split);
  prim_run_sort_tasks(sort, crew.threads, scatter_share, &split);
}
