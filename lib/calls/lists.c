#include "lists.h"

#include "lib/run/checks.h"

prim_status prim_run_with_list(prim_context *ctx, prim_call call, const prim_array *arrays,
                               size_t n_arrays) {
  PRIM_TRY(prim_call_begin(&ctx, call.description->name));
  if (n_arrays > PRIM_MOST_ARRAYS)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "n_arrays is %zu, but a call takes at most %d",
                          n_arrays, PRIM_MOST_ARRAYS);
  if (n_arrays > 0)
    PRIM_TRY(prim_check_pointer(ctx, "arrays", arrays));
  prim_view views[PRIM_MOST_VIEWS];
  size_t n = call.views[0].count;
  memcpy(views, call.views, call.n_views * sizeof *views);
  for (size_t i = 0; i < n_arrays; i++)
    views[call.n_views++] = prim_view_of_items(arrays[i].data, n, arrays[i].item_size);
  call.views = views;
  return prim_run(ctx, &call);
}
