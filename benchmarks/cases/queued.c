/* A step of many calls on one stream, with one wait at its end. */
#include "benchmarks/peers/queued.h"
#include "benchmarks/harness/bench.h"

enum { CALLS = 50 };

static prim_context *open_queue(bench *b) {
  prim_info info = {.device = PRIM_HOST};
  prim_context *queue;
  bench_check_status(b, prim_context_info(b->ctx, &info));
  if (prim_context_create(&queue, info.device, PRIM_QUEUED) != PRIM_OK)
    bench_fail(b, prim_last_error(queue));
  return queue;
}

static prim_status end_step(bench *b, prim_context *queue) {
  if (prim_wait(queue) != PRIM_OK)
    bench_fail(b, prim_last_error(queue));
  return PRIM_OK;
}

static prim_status scan_step(bench *b, prim_context *queue, const uint32_t *in, uint32_t *out) {
  for (int call = 0; call < CALLS; call++)
    prim_exclusive_scan(queue, in, b->n, PRIM_SUM, out, NULL);
  return end_step(b, queue);
}

static void scans(bench *b) {
  size_t n = b->n, bytes = n * sizeof(uint32_t);
  uint32_t *in = bench_input(b, n, PRIM_UINT32, BENCH_UNIFORM);
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  prim_context *queue = open_queue(b);
  b->traffic = 2 * bytes * CALLS;
  TIME_PRIM(b, scan_step(b, queue, in, ours));
  TIME_PEER(b, cub_queued_scans(CALLS, in, n, theirs));
  bench_compare(b, ours, theirs, bytes);
  prim_context_destroy(queue);
}

static prim_status list_step(bench *b, prim_context *queue, const uint8_t *flags, uint32_t *list,
                             size_t *count) {
  for (int call = 0; call < CALLS; call++)
    prim_flagged_indices(queue, flags, b->n, list, count);
  return end_step(b, queue);
}

static void lists(bench *b) {
  size_t n = b->n, bytes = n * sizeof(uint32_t), count = 0;
  uint8_t *flags = bench_input_below(b, n, PRIM_UINT8, 2);
  uint32_t *ours = bench_output(b, bytes), *theirs = bench_output(b, bytes);
  void *our_count = bench_output(b, sizeof count), *their_count = bench_output(b, sizeof count);
  prim_context *queue = open_queue(b);
  b->traffic = (n + bytes / 2) * CALLS;
  TIME_PRIM(b, list_step(b, queue, flags, ours, our_count));
  TIME_PEER(b, cub_queued_lists(CALLS, flags, n, theirs, their_count));
  bench_download(b, our_count, sizeof count, &count);
  bench_compare(b, our_count, their_count, sizeof count);
  bench_compare(b, ours, theirs, count * sizeof *ours);
  prim_context_destroy(queue);
}

/* The case's items are shared among the columns. CUB takes a call for each. */
static void column_lists(bench *b) {
  enum { COLUMNS = 90 };
  size_t n_rows = b->n / COLUMNS + 1, n = n_rows * COLUMNS, bytes = n * sizeof(uint32_t),
         count_bytes = COLUMNS * sizeof(uint64_t);
  uint8_t *flags = bench_input_below(b, n, PRIM_UINT8, 2);
  void *old = bench_input(b, n, PRIM_UINT32, BENCH_UNIFORM);
  uint32_t *ours = bench_working_copy(b, BENCH_PRIM, old, bytes),
           *theirs = bench_working_copy(b, BENCH_PEER, old, bytes);
  uint64_t *our_counts = bench_output(b, count_bytes), *their_counts = bench_output(b, count_bytes);
  b->traffic = n + bytes / 2;
  TIME_PRIM(b, prim_flagged_indices_by_column(b->ctx, flags, n_rows, COLUMNS, 0, ours, our_counts));
  TIME_PEER(b, cub_column_lists(COLUMNS, flags, n_rows, theirs, their_counts));
  bench_compare(b, our_counts, their_counts, count_bytes);
  bench_compare(b, ours, theirs, bytes);
}

BENCH_FAMILY {
  BENCH_ADD("queued/90_columns", column_lists, .type = PRIM_UINT32);
  BENCH_ADD("queued/scans", scans, .type = PRIM_UINT32);
  BENCH_ADD("queued/lists", lists, .type = PRIM_UINT32);
}
