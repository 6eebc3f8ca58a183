/* Calls that are captured as a graph and replayed. */
#include <prim/device/links.h>

#include "tests/support/queues.h"
#include "tests/support/streams.h"

enum { N = 30000, UNTOUCHED = -7 };

typedef struct {
  prim_context *queue;
  void *stream;
  test_array in, sums;
  int last;
} step;

static step open_step(void) {
  prim_context *queue = create_queue();
  return (step){queue, stream_of(queue), place_filled(queue, N, 1, 0), place_filled(queue, N, 0, 0),
                UNTOUCHED};
}

static void close_step(step *s) {
  release(s->in), release(s->sums);
  prim_context_destroy(s->queue);
}

static prim_status queue_step(step *s) {
  int *sums = s->sums.device;
  prim_status status = prim_inclusive_scan(s->queue, (int *)s->in.device, N, PRIM_SUM, sums, NULL);
  return status ? status : prim_reduce(s->queue, sums, N, PRIM_MAX, &s->last);
}

static void *capture_step(step *s) {
  begin_capture(s->stream);
  CHECK_OK(s->queue, queue_step(s));
  return end_capture(s->stream);
}

static void fill_input(step *s, int value) {
  test_array values = place_filled(NULL, N, value, 0);
  queue_copy(s->stream, values.device, values.bytes, s->in.device);
  finish_stream(s->stream);
  release(values);
}

static void check_replay(step *s, void *graph, int value) {
  fill_input(s, value);
  replay(graph, s->stream);
  CHECK_OK(s->queue, prim_wait(s->queue));
  CHECK_EQUAL(s->last, value * N);
}

#define NEEDS_GRAPHS()                                                                             \
  if (!has_streams())                                                                              \
  SKIP("it needs graphs")

TEST(outlives_the_growth_of_scratch) {
  NEEDS_GRAPHS();
  step s = open_step();
  CHECK_OK(s.queue, queue_step(&s)); /* its result is still due when the graph first runs */
  void *graph = capture_step(&s);
  for (int value = 2; value < 5; value++) {
    check_replay(&s, graph, value);
    CHECK_OK(s.queue,
             prim_sort(s.queue, (int *)s.sums.device, N / 4 * (size_t)value, PRIM_DESCENDING));
  }
  destroy_graph(graph), close_step(&s);
}

TEST(needs_only_reserved_scratch) {
  NEEDS_GRAPHS();
  step s = open_step();
  size_t bytes;
  CHECK_OK(s.queue, prim_scratch_measure_begin(s.queue));
  CHECK_EQUAL(queue_step(&s), PRIM_MEASURED);
  CHECK_EQUAL(prim_sort(s.queue, (int *)s.sums.device, N, PRIM_DESCENDING), PRIM_MEASURED);
  CHECK_OK(s.queue, prim_scratch_measure_end(s.queue, &bytes));
  CHECK_OK(s.queue, prim_scratch_reserve(s.queue, bytes));
  begin_capture(s.stream);
  CHECK_OK(s.queue, prim_sort(s.queue, (int *)s.sums.device, N, PRIM_DESCENDING));
  CHECK_OK(s.queue, queue_step(&s));
  void *graph = end_capture(s.stream);
  CHECK_OK(s.queue, prim_wait(s.queue));
  CHECK_EQUAL(s.last, UNTOUCHED);
  check_replay(&s, graph, 3), check_replay(&s, graph, 8);
  destroy_graph(graph), close_step(&s);
}

TEST(what_must_wait_is_refused_with_the_remedy) {
  NEEDS_GRAPHS();
  step s = open_step();
  int on_host[] = {2, 1};
  size_t kept;
  begin_capture(s.stream);
  CHECK_ERROR(s.queue, queue_step(&s), PRIM_ERROR_MEMORY, "prim_scratch_reserve");
  CHECK_ERROR(s.queue, prim_sort(s.queue, on_host, 2, PRIM_ASCENDING), PRIM_ERROR_MAPPING,
              "keys would have to be staged");
  CHECK_ERROR(s.queue, prim_copy_to_host(s.queue, s.in.device, sizeof on_host, on_host),
              PRIM_ERROR_DEVICE, "outside the capture");
  CHECK_ERROR(s.queue, prim_scratch_release(s.queue), PRIM_ERROR_DEVICE, "outside the capture");
  CHECK_OK(s.queue, prim_reduce(s.queue, (int *)s.in.device, N, PRIM_SUM, &s.last));
  CHECK_ERROR(s.queue, prim_remove(s.queue, (int *)s.sums.device, N, &s.last, &kept),
              PRIM_ERROR_DEVICE, "that an earlier call writes");
  void *graph = end_capture(s.stream);
  CHECK_ERROR(s.queue, prim_wait(s.queue), PRIM_ERROR_MEMORY, "prim_inclusive_scan");
  check_replay(&s, graph, 2);
  destroy_graph(graph), close_step(&s);
}

TEST(a_replay_that_fails_is_named_and_holds_back_the_next) {
  NEEDS_GRAPHS();
  step s = open_step();
  test_array table = place_filled(s.queue, 3, 10, 10);
  begin_capture(s.stream);
  CHECK_OK(s.queue, prim_gather(s.queue, (int *)table.device, 3, (int *)s.in.device, N,
                                (int *)s.sums.device));
  CHECK_OK(s.queue, prim_reduce(s.queue, (int *)s.sums.device, N, PRIM_MAX, &s.last));
  void *graph = end_capture(s.stream);
  fill_input(&s, 3);
  replay(graph, s.stream);
  fill_input(&s, 2);
  replay(graph, s.stream);
  CHECK_ERROR(s.queue, prim_wait(s.queue), PRIM_ERROR_ARGUMENT, "prim_gather: indices[0] is 3");
  CHECK(s.last == UNTOUCHED && item_of(s.sums, 0) == 0);
  replay(graph, s.stream);
  finish_stream(s.stream);
  CHECK_EQUAL(s.last, 30);
  release(table), destroy_graph(graph), close_step(&s);
}

TEST(a_value_that_a_replay_writes_is_waited_for) {
  NEEDS_GRAPHS();
  step s = open_step();
  size_t kept;
  CHECK_OK(s.queue, queue_step(&s));
  CHECK_OK(s.queue, prim_remove(s.queue, (int *)s.sums.device, N, &s.last, &kept));
  void *graph = capture_step(&s);
  fill_input(&s, 7);
  replay(graph, s.stream);
  CHECK_OK(s.queue, prim_remove(s.queue, (int *)s.sums.device, N, &s.last, &kept));
  CHECK_OK(s.queue, prim_wait(s.queue));
  CHECK_EQUAL(kept, N - 1);
  destroy_graph(graph), close_step(&s);
}

static void set_epoch(step *s, uint32_t epoch) {
  uint64_t draws = (uint64_t)epoch << 32;
  prim_link_head *head = prim_head_of(prim_relay_of(s->queue, 0));
  CHECK_OK(s->queue, prim_copy_to_device(s->queue, &draws, sizeof draws, &head->draws));
}

/* A short scan takes the epochs round, so that the long one's links of the round before are still
 * there when it meets the same epoch again. */
TEST(epochs_wrap) {
  NEEDS_GRAPHS();
  step s = open_step();
  int *sums = s.sums.device;
  CHECK_OK(s.queue, queue_step(&s));
  void *graph = capture_step(&s);
  for (uint32_t round = 0; round < 6; round++) {
    set_epoch(&s, (uint32_t)-PRIM_EPOCH_STEP);
    for (uint32_t launch = 0; launch <= round / 3; launch++)
      CHECK_OK(s.queue, prim_inclusive_scan(s.queue, sums, 2, PRIM_SUM, sums, NULL));
    check_replay(&s, graph, 2 + (int)round);
  }
  destroy_graph(graph), close_step(&s);
}
