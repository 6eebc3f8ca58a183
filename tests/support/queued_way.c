#include "queued_way.h"

#include <stdlib.h>
#include <string.h>

#include "arrays.h"
#include "lib/run/sections.h"
#include "run.h"
#include "streams.h"

enum { MOST_VIEWS = 8 };

static bool is_let_through, avoids_zeros;
void keep_zeros_from_calls(bool keeps) { avoids_zeros = keeps; }
void let_calls_through(bool lets_through) { is_let_through = lets_through; }

typedef struct {
  prim_step *run;
  prim_context *ctx;
  void *stream;
  prim_call call;
  bool can_vary; /* all that the call writes can be put back */
  struct {
    test_array array;
    void *saved; /* on the device */
  } kept[MOST_VIEWS];
  size_t n_kept;
} attempt;

/* Copies go through the default context, which keeps them out of the other's statistics. */
static void must(prim_status status) {
  if (status != PRIM_OK)
    FAIL("%s", prim_last_error(NULL));
}

static bool says(prim_context *ctx, prim_status status, const char *words) {
  return status != PRIM_OK && strstr(prim_last_error(ctx), words);
}

/* prim_run changes the views that it is given. */
static prim_status queue_call(const attempt *a, size_t *scalar_bytes) {
  prim_call copy = a->call;
  copy.views = duplicate(copy.views, copy.n_views, sizeof *copy.views);
  prim_status status = a->run(a->ctx, &copy);
  for (size_t i = 0; scalar_bytes && i < copy.n_views; i++)
    scalar_bytes[i] = copy.views[i].item_size;
  free(copy.views);
  return status;
}

static void keep(attempt *a, test_array array) {
  for (size_t i = 0; i < a->n_kept; i++)
    if (a->kept[i].array.block == array.block)
      return;
  void *saved;
  must(prim_alloc(NULL, array.bytes, &saved));
  queue_copy(a->stream, array.device, array.bytes, saved);
  a->kept[a->n_kept].array = array;
  a->kept[a->n_kept++].saved = saved;
}

static const void *first_item_of(prim_view view) {
  const prim_section *section = prim_section_as_array(view.data);
  return prim_names_a_section(view.data) ? section->first : view.data;
}

static void zero_arrays(attempt *a) {
  a->can_vary = !avoids_zeros && a->call.n_views <= MOST_VIEWS;
  for (size_t i = 0; i < a->call.n_views && i < MOST_VIEWS; i++) {
    const prim_operand *operand = prim_operand_of(&a->call, i);
    test_array array = placed_around(first_item_of(a->call.views[i]));
    if (array.block)
      keep(a, array);
    else if (a->call.views[i].data && a->call.views[i].count && operand->access & PRIM_WRITE)
      a->can_vary &= operand->role == PRIM_IS_SCALAR && operand->access == PRIM_WRITE;
  }
  finish_stream(a->stream);
  for (size_t i = 0; i < a->n_kept; i++) {
    test_array array = a->kept[i].array;
    void *zeros = allocate(array.bytes, 1);
    must(prim_copy_to_device(NULL, zeros, array.bytes, array.device));
    free(zeros);
  }
}

static void queue_true_contents(const attempt *a) {
  for (size_t i = 0; i < a->n_kept; i++)
    queue_copy(a->stream, a->kept[i].saved, a->kept[i].array.bytes, a->kept[i].array.device);
}

static prim_status capture(const attempt *a, size_t *sizes, void **graph) {
  begin_capture(a->stream);
  prim_status status = queue_call(a, sizes);
  *graph = end_capture(a->stream);
  return status;
}

/* With no graph, it makes the call itself. The host's scalars are left as they were. */
static prim_status try_on_zeros(const attempt *a, const size_t *sizes, void *graph) {
  void *before[MOST_VIEWS] = {0};
  for (size_t i = 0; i < a->call.n_views; i++) {
    void *data = a->call.views[i].data;
    if (data && prim_operand_of(&a->call, i)->role == PRIM_IS_SCALAR &&
        prim_operand_of(&a->call, i)->access == PRIM_WRITE && !placed_around(data).block)
      before[i] = duplicate(data, 1, sizes[i]);
  }
  prim_wait(a->ctx);
  prim_status status = PRIM_OK;
  if (graph)
    replay(graph, a->stream);
  else
    status = queue_call(a, NULL);
  prim_wait(a->ctx);
  for (size_t i = 0; i < a->call.n_views; i++)
    if (before[i])
      memcpy(a->call.views[i].data, before[i], sizes[i]), free(before[i]);
  return status;
}

static prim_status run_queued(const attempt *a) {
  prim_wait(a->ctx);
  queue_true_contents(a);
  prim_status status = queue_call(a, NULL), at_wait = prim_wait(a->ctx);
  if (status != PRIM_OK && status != PRIM_MEASURED && at_wait != status)
    FAIL("prim_wait gave %d after a refusal with %d", at_wait, status);
  return status == PRIM_OK ? at_wait : status;
}

static prim_status run_as_graph(const attempt *a) {
  void *graph;
  size_t sizes[MOST_VIEWS];
  prim_status status = capture(a, a->can_vary ? sizes : NULL, &graph), warm_up = PRIM_OK;
  bool lacks_scratch = a->can_vary && says(a->ctx, status, "the call needs more scratch");
  if (lacks_scratch)
    warm_up = try_on_zeros(a, sizes, NULL);
  if (lacks_scratch && warm_up == PRIM_OK) {
    destroy_graph(graph);
    status = capture(a, NULL, &graph);
  }
  if (status == PRIM_OK && a->can_vary)
    try_on_zeros(a, sizes, graph);
  if (status == PRIM_OK || warm_up != PRIM_OK) {
    queue_true_contents(a);
    replay(graph, a->stream);
    status = prim_wait(a->ctx);
  } else {
    status = run_queued(a);
  }
  destroy_graph(graph);
  return warm_up == PRIM_OK ? status : warm_up;
}

static prim_status run_on_stream(attempt a) {
  zero_arrays(&a);
  prim_status status = way_of_run() == AS_GRAPHS ? run_as_graph(&a) : run_queued(&a);
  for (size_t i = 0; i < a.n_kept; i++)
    must(prim_free(NULL, a.kept[i].saved));
  return status;
}

static size_t bytes_of_scalar(prim_view view) {
  static const size_t of_type[] = {0, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, 8, 16};
  return view.item_size ? view.item_size : of_type[view.type];
}

/* Carries and accumulators go to the device and back. */
static prim_status run_with_carries_moved(attempt a) {
  const prim_view *given = a.call.views;
  test_array twins[MOST_VIEWS] = {0};
  a.call.views = duplicate(given, a.call.n_views, sizeof *given);
  for (size_t i = 0; i < a.call.n_views; i++)
    if (given[i].data && prim_operand_of(&a.call, i)->role == PRIM_IS_SCALAR &&
        prim_operand_of(&a.call, i)->access == PRIM_UPDATE && !placed_around(given[i].data).block) {
      twins[i] = place(NULL, given[i].data, 1, bytes_of_scalar(given[i]), 0);
      a.call.views[i].data = twins[i].device;
    }
  prim_status status = run_on_stream(a);
  for (size_t i = 0; i < a.call.n_views; i++)
    if (twins[i].block)
      memcpy(given[i].data, fetch(twins[i]), twins[i].bytes), release(twins[i]);
  free(a.call.views);
  return status;
}

prim_status run_in_chosen_way(prim_step *true_run, prim_context *ctx, prim_call *call) {
  if (way_of_run() == WAITING || is_let_through || call->description->always_waits)
    return true_run(ctx, call);
  attempt a = {true_run, ctx, .stream = stream_of(ctx), .call = *call};
  if (!a.stream || prim_call_is_measuring(ctx)) {
    prim_wait(ctx);
    prim_status status = true_run(ctx, call), at_wait = prim_wait(ctx);
    return status == PRIM_OK ? at_wait : status;
  }
  prim_status status = run_on_stream(a);
  return says(ctx, status, "but a queued call reads and writes it") ? run_with_carries_moved(a)
                                                                    : status;
}
