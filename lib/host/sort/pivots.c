/* Sorts keys in place on a few threads. Together they partition the keys into a piece each; each
 * cuts its piece further; and then they draw the small pieces and sort them. */
#include "lib/host/threads.h"
#include "sorter.h"

enum { PIECES_A_THREAD = 16, MOST_SAMPLES = 1024, LEAST_SHARE = 1024 };

typedef struct {
  const prim_sorter *sort;
  prim_coding coding; /* plain, once the first partition has turned the keys into words */
  prim_span span;
  size_t threads;
  int64_t pivot;
  size_t n_low[PRIM_MOST_PIVOT_THREADS];
} partitioner;

static int64_t word_at_quantile(const partitioner *part, size_t numerator, size_t denominator) {
  const prim_kernels *kernels = part->sort->kernels;
  size_t size = kernels->word_size, n = PRIM_CLAMP(part->span.n / 512, 16, MOST_SAMPLES);
  int64_t sample[MOST_SAMPLES];
  for (size_t i = 0; i < n; i++)
    prim_set_bits(sample, size, i,
                  prim_bits_at(part->sort->keys[PRIM_OUTPUT], size,
                               prim_share_of(part->span, 2 * n, 2 * i + 1).start));
  kernels->encode(&part->coding, sample, n, sample);
  kernels->sort(sample, n, NULL);
  return kernels->find_range((char *)sample + n * numerator / denominator * size, 1).least;
}

static void partition_share(void *work, size_t thread) {
  partitioner *part = work;
  prim_span share = prim_share_of(part->span, part->threads, thread);
  part->n_low[thread] = part->sort->kernels->partition(
      &part->coding, prim_key_at(part->sort, PRIM_OUTPUT, share.start), share.n, part->pivot);
}

typedef struct {
  char *a, *b;
  size_t bytes, threads;
} exchange;

INLINE void swap_within_line(char *a, char *b, size_t bytes) {
  char held[PRIM_CACHE_LINE];
  memcpy(held, a, bytes);
  memcpy(a, b, bytes);
  memcpy(b, held, bytes);
}

/* By lines, since Clang leaves a loop over bytes scalar. */
static void exchange_share(void *work, size_t thread) {
  const exchange *both = work;
  prim_span share = prim_share_of((prim_span){.n = both->bytes}, both->threads, thread);
  char *a = both->a + share.start, *b = both->b + share.start;
  size_t done = 0;
  for (; done + PRIM_CACHE_LINE <= share.n; done += PRIM_CACHE_LINE)
    swap_within_line(a + done, b + done, PRIM_CACHE_LINE);
  swap_within_line(a + done, b + done, share.n - done);
}

/* Each share's low words change places with the first of the high ones before them. */
static size_t partition_together(partitioner *part) {
  prim_run_on(part->sort->ctx, part->threads, part->threads, partition_share, part);
  size_t boundary = part->span.start + part->n_low[0];
  for (size_t thread = 1; thread < part->threads; thread++) {
    size_t start = prim_share_of(part->span, part->threads, thread).start;
    size_t n_low = part->n_low[thread], n = PRIM_LESSER(start - boundary, n_low);
    exchange both = {prim_key_at(part->sort, PRIM_OUTPUT, boundary),
                     prim_key_at(part->sort, PRIM_OUTPUT, start + n_low - n),
                     n * part->sort->key_size, part->threads};
    prim_run_on(part->sort->ctx, part->threads, part->threads, exchange_share, &both);
    boundary += n_low;
  }
  return boundary - part->span.start;
}

/* Into pieces of about equal length, some of which are empty if there is little to cut. */
static void cut(partitioner part, size_t n_pieces, prim_span *pieces) {
  if (n_pieces == 1 || part.span.n < LEAST_SHARE * part.threads) {
    for (size_t i = 0; i < n_pieces; i++)
      pieces[i] = i ? (prim_span){0} : part.span;
    return;
  }
  part.pivot = word_at_quantile(&part, n_pieces / 2, n_pieces);
  size_t n_low = partition_together(&part), n_high = part.span.n - n_low;
  part.coding = prim_plain_coding(part.sort->key_size);
  part.span.n = n_low;
  cut(part, n_pieces / 2, pieces);
  part.span = (prim_span){part.span.start + n_low, n_high, PRIM_OUTPUT};
  cut(part, n_pieces - n_pieces / 2, pieces + n_pieces / 2);
}

typedef struct {
  prim_thread_relay tickets;
  const prim_sorter *sort;
  size_t n_pieces;
  prim_span shares[PRIM_MOST_PIVOT_THREADS], pieces[PRIM_MOST_PIVOT_THREADS * PIECES_A_THREAD];
} piece_queue;

static void cut_share(void *work, size_t thread) {
  piece_queue *queue = work;
  partitioner part = {.sort = queue->sort,
                      .coding = prim_plain_coding(queue->sort->key_size),
                      .span = queue->shares[thread],
                      .threads = 1};
  cut(part, PIECES_A_THREAD, queue->pieces + thread * PIECES_A_THREAD);
}

static void sort_pieces(void *work, size_t thread) {
  piece_queue *queue = work;
  const prim_sorter *sort = queue->sort;
  for (size_t i; (i = prim_relay_draw(&queue->tickets)) < queue->n_pieces;)
    sort->kernels->sort(prim_key_at(sort, PRIM_OUTPUT, queue->pieces[i].start), queue->pieces[i].n,
                        &sort->coding);
}

void prim_sort_by_pivots(const prim_sorter *sort, size_t n, size_t threads) {
  piece_queue queue = {.sort = sort, .n_pieces = 2};
  partitioner all = {
      .sort = sort, .coding = sort->coding, .span = {0, n, PRIM_OUTPUT}, .threads = threads};
  if (threads == 1) {
    cut(all, queue.n_pieces, queue.pieces);
  } else {
    cut(all, threads, queue.shares);
    prim_run_on(sort->ctx, threads, threads, cut_share, &queue);
    queue.n_pieces = threads * PIECES_A_THREAD;
  }
  prim_run_on(sort->ctx, threads, threads, sort_pieces, &queue);
}
