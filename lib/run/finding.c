#include "finding.h"

prim_query prim_query_for(prim_view view, const prim_neighbours *around, int device) {
  prim_reach reach = prim_reach_of(view);
  return (prim_query){around, reach.start, reach.bytes,
                      .wanted = device < 0 || device >= prim_device_count()
                                    ? NULL
                                    : &prim_start_runtime()->gpus[device]};
}

static prim_location find_view(const prim_context *ctx, const prim_call *call, size_t i,
                               const prim_neighbours *around, int device) {
  prim_view view = call->views[i];
  if (!view.data || view.count == 0)
    return (prim_location){PRIM_LIES_ON_HOST, .address = view.data, .room = SIZE_MAX};
  prim_query query = prim_query_for(view, around, device);
  const prim_operand *operand = prim_operand_of(call, i);
  bool heeds_mapping =
      prim_is_array(operand) || (operand->role == PRIM_IS_SCALAR && ctx->queue.is_on);
  prim_location found = prim_locate(&query, prim_is_on_host_by_choice(ctx) || !heeds_mapping);
  if (view.shape && found.address) /* from the lowest item to the first */
    found.address = (char *)found.address + ((char *)view.data - query.data);
  return found;
}

/* `*device` is asked first. If it is PRIM_NO_DEVICE, it becomes that of the first array on any. The
 * result is the device of an array that is only elsewhere, or PRIM_NO_DEVICE. */
static int find_each(const prim_context *ctx, const prim_call *call, prim_placement *places,
                     int *device) {
  const prim_neighbours *around = prim_survey();
  int elsewhere = PRIM_NO_DEVICE;
  for (size_t i = 0; i < call->n_views; i++) {
    bool is_repeated = prim_repeats_last_view(call, i);
    prim_location found =
        is_repeated ? places[i - 1].found : find_view(ctx, call, i, around, *device);
    places[i] =
        (prim_placement){found, .given = call->views[i].data, .shape = call->views[i].shape};
    if (*device == PRIM_HOST || !prim_is_on_a_gpu(&found) ||
        prim_must_be_on_host(prim_operand_of(call, i)))
      continue;
    int holder = prim_device_of(found.gpu);
    if (*device == PRIM_NO_DEVICE)
      *device = holder;
    else if (holder != *device)
      elsewhere = holder;
  }
  return elsewhere;
}

static prim_status check_room(prim_context *ctx, const prim_call *call, size_t i,
                              const prim_location *found) {
  size_t bytes = prim_reach_of(call->views[i]).bytes;
  if (bytes > found->room)
    return prim_refuse_view(
        ctx, PRIM_ERROR_ARGUMENT, call, i, "has %zu bytes, but its %s after %zu", bytes,
        found->is_block ? "memory from prim_alloc ends" : "allocation ends", found->room);
  return PRIM_OK;
}

prim_status prim_find_views(prim_context *ctx, const prim_call *call, prim_placement *places,
                            int *device) {
  bool follows_arrays = prim_roams(ctx) && ctx->asked != PRIM_HOST;
  int first = follows_arrays ? PRIM_NO_DEVICE : ctx->site->device;
  int elsewhere = find_each(ctx, call, places, &first);
  if (follows_arrays && elsewhere != PRIM_NO_DEVICE) { /* the first array may be mapped there too */
    first = elsewhere;
    find_each(ctx, call, places, &first);
  }
  *device = follows_arrays ? first : PRIM_NO_DEVICE;
  for (size_t i = 0; i < call->n_views; i++)
    PRIM_TRY(check_room(ctx, call, i, &places[i].found));
  return PRIM_OK;
}
