#include "lists.h"

#include "lib/run/checks.h"
#include "lib/run/operands.h"

static prim_status check_list(prim_context *ctx, const char *name, const prim_array *arrays,
                              size_t n_arrays) {
  if (n_arrays > PRIM_MOST_ARRAYS)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n_arrays is %zu, but a call takes at most %d",
                          n_arrays, PRIM_MOST_ARRAYS);
  return n_arrays > 0 ? prim_check_pointer(ctx, name, arrays) : PRIM_OK;
}

/* `in` is NULL for a single list. */
static prim_status run_with(prim_context *ctx, prim_call call, const prim_array *in, size_t n_in,
                            const prim_array *out, size_t n_arrays) {
  prim_view views[PRIM_MOST_VIEWS];
  size_t n = call.views[0].count;
  memcpy(views, call.views, call.n_views * sizeof *views);
  for (size_t i = 0; i < n_arrays; i++) {
    if (in)
      views[call.n_views++] = prim_view_of_items(in[i].data, n_in, in[i].item_size);
    views[call.n_views++] = prim_view_of_items(out[i].data, n, out[i].item_size);
  }
  call.views = views;
  return prim_run(ctx, &call);
}

prim_status prim_run_with_list(prim_context *ctx, prim_call call, const prim_array *arrays,
                               size_t n_arrays) {
  PRIM_TRY(prim_call_begin(&ctx, call.description->name));
  PRIM_TRY(check_list(ctx, "arrays", arrays, n_arrays));
  return run_with(ctx, call, NULL, 0, arrays, n_arrays);
}

prim_status prim_run_with_lists(prim_context *ctx, prim_call call, const prim_array *in,
                                size_t n_in, const prim_array *out, size_t n_arrays) {
  PRIM_TRY(prim_call_begin(&ctx, call.description->name));
  PRIM_TRY(check_list(ctx, "in", in, n_arrays));
  PRIM_TRY(check_list(ctx, "out", out, n_arrays));
  return run_with(ctx, call, in, n_in, out, n_arrays);
}

size_t prim_moves_of(const prim_call *call, prim_move *moves) {
  size_t lists = prim_lists_in(call->description), n_moves = 0;
  for (size_t i = call->description->n_operands - lists; i < call->n_views; i += lists)
    moves[n_moves++] =
        (prim_move){call->views[i].data, call->views[i + lists - 1].data, call->views[i].item_size};
  return n_moves;
}
