/* Reading and copying a span, a chunk at a time. */
#include "lib/host/threads.h"
#include "sorter.h"

prim_span prim_share_of(prim_span span, size_t n_shares, size_t index) {
  size_t start = prim_share_start(span.n, n_shares, index);
  return (prim_span){span.start + start, prim_share_start(span.n, n_shares, index + 1) - start,
                     span.side};
}

const void *prim_span_words(const prim_sorter *sort, prim_span span, void *room) {
  return prim_words_of(sort->kernels, &sort->coding, sort->keys[span.side], span.start, span.n,
                       room);
}

/* Where they lie, or else indices that it writes into `room`. */
const void *prim_span_values(const prim_sorter *sort, prim_span span, void *room) {
  if (sort->values[span.side])
    return prim_value_at(sort, span.side, span.start);
  size_t first = span.start + sort->base;
  if (sort->value_size == sizeof(uint32_t))
    for (size_t i = 0; i < span.n; i++)
      ((prim_bits_32 *)room)[i] = (uint32_t)(first + i);
  else
    for (size_t i = 0; i < span.n; i++)
      ((prim_bits_64 *)room)[i] = first + i;
  return room;
}

typedef struct {
  const prim_sorter *sort;
  prim_span span;
  size_t threads;
  prim_side to;
  _Atomic bool is_unsorted;
  prim_range *ranges;
} span_pass;

static void run_pass(span_pass *pass, prim_task *task) {
  size_t worthwhile = prim_threads_for(pass->sort->ctx, pass->span.n * pass->sort->key_size);
  pass->threads = PRIM_LESSER(pass->threads, worthwhile);
  prim_run_sort_tasks(pass->sort, pass->threads, task, pass);
}

static bool is_chunk_sorted(const prim_sorter *sort, prim_span chunk) {
  const prim_kernels *kernels = sort->kernels;
  if (sort->key_size == kernels->word_size && sort->coding.kind != PRIM_CODE_FLOAT_RANK)
    return kernels->is_sorted(&sort->coding, prim_key_at(sort, chunk.side, chunk.start), chunk.n);
  prim_chunk room;
  prim_coding plain = prim_plain_coding(kernels->word_size);
  return kernels->is_sorted(&plain, prim_span_words(sort, chunk, &room), chunk.n);
}

/* Each chunk ends with the next one's first key. */
static void check_share(void *work, size_t thread) {
  span_pass *pass = work;
  prim_span share = prim_share_of(pass->span, pass->threads, thread);
  size_t end = share.start + share.n + (thread + 1 < pass->threads);
  for (size_t start = share.start; start + 1 < end && !pass->is_unsorted; start += PRIM_CHUNK - 1) {
    prim_span chunk = {start, PRIM_LESSER(end - start, PRIM_CHUNK), share.side};
    start_later_pages(prim_key_at(pass->sort, chunk.side, start), chunk.n * pass->sort->key_size);
    if (!is_chunk_sorted(pass->sort, chunk))
      pass->is_unsorted = true;
  }
}

bool prim_span_is_sorted(const prim_sorter *sort, prim_span span, size_t threads) {
  enum { GLANCE = 64 };
  if (!is_chunk_sorted(sort, (prim_span){span.start, PRIM_LESSER(span.n, GLANCE), span.side}))
    return false;
  span_pass pass = {.sort = sort, .span = span, .threads = threads};
  run_pass(&pass, check_share);
  return !pass.is_unsorted;
}

static const prim_range empty_range = {INT64_MAX, INT64_MIN};

static prim_range join_ranges(prim_range a, prim_range b) {
  return (prim_range){PRIM_LESSER(a.least, b.least), PRIM_GREATER(a.greatest, b.greatest)};
}

static prim_range range_of_chunk(const prim_sorter *sort, prim_span chunk) {
  prim_chunk room;
  return sort->kernels->find_range(prim_span_words(sort, chunk, &room), chunk.n);
}

static void survey_share(void *work, size_t thread) {
  span_pass *pass = work;
  prim_span share = prim_share_of(pass->span, pass->threads, thread);
  prim_range range = empty_range;
  for (size_t done = 0; done < share.n; done += PRIM_CHUNK)
    range = join_ranges(range, range_of_chunk(pass->sort, prim_chunk_of(share, done)));
  pass->ranges[thread] = range;
}

prim_range prim_span_range(const prim_sorter *sort, prim_span span, size_t threads) {
  if (span.n <= PRIM_CHUNK)
    return range_of_chunk(sort, span);
  prim_range ranges[PRIM_MOST_HOST_THREADS], range = empty_range;
  span_pass pass = {.sort = sort, .span = span, .threads = threads, .ranges = ranges};
  run_pass(&pass, survey_share);
  for (size_t thread = 0; thread < pass.threads; thread++)
    range = join_ranges(range, ranges[thread]);
  return range;
}

prim_range prim_span_sampled_range(const prim_sorter *sort, prim_span span) {
  enum { SAMPLES = 128, SAMPLE_KEYS = 16 };
  prim_range range = empty_range;
  for (size_t i = 0; i <= SAMPLES; i++) {
    size_t start = span.start + prim_share_start(span.n - SAMPLE_KEYS, SAMPLES, i);
    range = join_ranges(range, range_of_chunk(sort, (prim_span){start, SAMPLE_KEYS, span.side}));
  }
  return range;
}

static void move_share(void *work, size_t thread) {
  const span_pass *pass = work;
  const prim_sorter *sort = pass->sort;
  prim_span share = prim_share_of(pass->span, pass->threads, thread);
  if (sort->keys[share.side] != sort->keys[pass->to] &&
      (sort->writes_keys || pass->to == PRIM_SPARE))
    memcpy(prim_key_at(sort, pass->to, share.start), prim_key_at(sort, share.side, share.start),
           share.n * sort->key_size);
  if (sort->value_size == 0)
    return;
  void *to = prim_value_at(sort, pass->to, share.start);
  const void *from = prim_span_values(sort, share, to);
  if (from != to)
    memcpy(to, from, share.n * sort->value_size);
}

void prim_move_span(const prim_sorter *sort, prim_span span, prim_side to, size_t threads) {
  run_pass(&(span_pass){.sort = sort, .span = span, .threads = threads, .to = to}, move_share);
}
