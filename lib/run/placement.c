#include "placement.h"

static prim_status refuse_elsewhere(prim_context *ctx, const prim_call *call, size_t i,
                                    const prim_location *found) {
  const char *how = found->lies == PRIM_LIES_MAPPED ? "mapped on" : "in the memory of";
  const char *name = ctx->site->name;
  int device = prim_is_on_host_by_choice(ctx) ? PRIM_NO_DEVICE : prim_device_of(found->gpu);
  int number = device == PRIM_NO_DEVICE ? found->gpu.number : device;
  const char *joint = "", *reason = "";
  if (ctx->is_redirected)
    joint = ", as PRIM_DEVICE asks";
  else if (ctx->site->device == PRIM_HOST)
    joint = ", since ", reason = ctx->reason;
  else if (device == PRIM_NO_DEVICE)
    joint = ", and this build has no code for the other";
  return prim_refuse_view(ctx, PRIM_ERROR_MAPPING, call, i,
                          "is %s device %d, but the context is on %s%s%s", how, number, name, joint,
                          reason);
}

static prim_status refuse_partly_mapped(prim_context *ctx, const prim_call *call, size_t i) {
  return prim_refuse_view(ctx, PRIM_ERROR_MAPPING, call, i,
                          "is only partly mapped: map all of it in one piece, or pass only the "
                          "part that is mapped");
}

/* For an array in ordinary or pinned memory, and a context on a device. */
static prim_status place_host_array(prim_context *ctx, const prim_call *call, size_t i,
                                    prim_placement *place) {
  int device = ctx->site->device;
  prim_view view = call->views[i];
  bool is_reachable = prim_start_runtime()->driver->reaches_any_address(device);
  if (ctx->flags & PRIM_DEVICE_POINTERS || prim_operand_of(call, i)->role == PRIM_IS_DEVICE_END) {
    if (is_reachable || place->found.lies == PRIM_LIES_PINNED)
      return PRIM_OK;
    return prim_refuse_view(ctx, PRIM_ERROR_MAPPING, call, i,
                            "(%p) is host memory, but must be a device address%s", view.data,
                            ctx->flags & PRIM_DEVICE_POINTERS ? " under PRIM_DEVICE_POINTERS" : "");
  }
  prim_query query = prim_query_for(view, prim_survey(), device);
  if (is_reachable && prim_shares_host_memory(&query))
    return PRIM_OK;
  if (ctx->flags & PRIM_REQUIRE_MAPPED)
    return prim_refuse_view(ctx, PRIM_ERROR_MAPPING, call, i,
                            "is not mapped on device %d, and PRIM_REQUIRE_MAPPED is set", device);
  place->is_staged = true;
  return PRIM_OK;
}

static prim_status check_is_within_reach(prim_context *ctx, const prim_call *call, size_t i,
                                         const prim_location *found) {
  int device = ctx->site->device;
  if (found->lies == PRIM_LIES_PARTLY_MAPPED)
    return refuse_partly_mapped(ctx, call, i);
  if (prim_is_on_a_gpu(found) && (device == PRIM_HOST || prim_device_of(found->gpu) != device))
    return refuse_elsewhere(ctx, call, i, found);
  return PRIM_OK;
}

static prim_status place_array(prim_context *ctx, const prim_call *call, size_t i,
                               prim_placement *place) {
  const prim_location *found = &place->found;
  if (!place->given) { /* only while measuring, when staging makes up an address */
    place->is_staged = true;
    return PRIM_OK;
  }
  PRIM_TRY(check_is_within_reach(ctx, call, i, found));
  if (ctx->site->device == PRIM_HOST || prim_is_on_a_gpu(found) ||
      found->lies == PRIM_LIES_EVERYWHERE)
    return PRIM_OK;
  return place_host_array(ctx, call, i, place);
}

static bool is_shared_with_device(const prim_context *ctx, prim_view view,
                                  const prim_location *found) {
  int device = ctx->site->device;
  if (found->lies == PRIM_LIES_EVERYWHERE)
    return true;
  if (!prim_start_runtime()->driver->reaches_any_address(device))
    return false;
  prim_query query = prim_query_for(view, prim_survey(), device);
  return prim_shares_host_memory(&query);
}

/* In memory that both sides share, only a queued call's is left to the kernel. */
static prim_status place_scalar(prim_context *ctx, const prim_call *call, size_t i,
                                prim_placement *place) {
  PRIM_TRY(check_is_within_reach(ctx, call, i, &place->found));
  bool is_queued = ctx->queue.defers && prim_call_is_on_gpu(ctx);
  place->is_on_device = prim_is_on_a_gpu(&place->found) ||
                        (is_queued && is_shared_with_device(ctx, call->views[i], &place->found));
  if (place->is_on_device)
    return prim_check_alignment(ctx, call, i);
  place->may_be_mapped = !ctx->queue.is_on && ctx->site->device != PRIM_HOST;
  if (is_queued && !ctx->is_measuring && prim_operand_of(call, i)->access == PRIM_UPDATE)
    return prim_refuse_view(ctx, PRIM_ERROR_MAPPING, call, i,
                            "is on the host, but a queued call reads and writes it on the device: "
                            "map it, or put it in device memory");
  return PRIM_OK;
}

static bool is_touched_by_host(const prim_context *ctx, const prim_operand *operand,
                               const prim_placement *place) {
  if (ctx->site->device == PRIM_HOST || place->is_staged)
    return true;
  return !prim_is_array(operand) && !place->is_on_device &&
         (ctx->queue.waits || operand->access & PRIM_READ);
}

/* Kernels and copies queue behind the default stream of the context that they run in. Any other
 * context's must be waited for, and so must that one before the host touches memory itself. A graph
 * that is being captured has no such order. */
static prim_status finish_work_on(prim_context *ctx, const prim_call *call, size_t i,
                                  const prim_placement *place, void **finished) {
  void *owner = place->found.cuda_context;
  if (!owner || owner == *finished || prim_is_capturing(ctx) ||
      (owner == ctx->visit.context && !is_touched_by_host(ctx, prim_operand_of(call, i), place)))
    return PRIM_OK;
  *finished = owner;
  if (prim_finish_default_stream(prim_survey()->cuda, owner) != 0)
    return prim_refuse_view(ctx, PRIM_ERROR_DEVICE, call, i, "belongs to a GPU that has failed");
  return PRIM_OK;
}

static prim_status check_is_on_host(prim_context *ctx, const prim_call *call, size_t i,
                                    const prim_location *found) {
  if (!prim_is_on_a_gpu(found))
    return PRIM_OK;
  bool is_end = prim_operand_of(call, i)->role == PRIM_IS_HOST_END;
  return prim_refuse_view(ctx, is_end ? PRIM_ERROR_ARGUMENT : PRIM_ERROR_MAPPING, call, i,
                          "is device memory: %s",
                          is_end ? "the order is from, bytes, to" : "it must be on the host");
}

prim_status prim_place_views(prim_context *ctx, const prim_call *call, prim_placement *places) {
  void *finished = NULL;
  for (size_t i = 0; i < call->n_views; i++)
    if (prim_must_be_on_host(prim_operand_of(call, i)))
      PRIM_TRY(check_is_on_host(ctx, call, i, &places[i].found));
  for (size_t i = 0; i < call->n_views; i++) {
    if (prim_is_array(prim_operand_of(call, i)) && call->views[i].count > 0)
      PRIM_TRY(place_array(ctx, call, i, &places[i]));
    if (prim_operand_of(call, i)->role == PRIM_IS_SCALAR && places[i].given)
      PRIM_TRY(place_scalar(ctx, call, i, &places[i]));
    PRIM_TRY(finish_work_on(ctx, call, i, &places[i], &finished));
  }
  return PRIM_OK;
}

prim_status prim_check_host_copies(prim_context *ctx, const prim_call *call,
                                   const prim_placement *places) {
  int device = ctx->site->device;
  for (size_t i = 0; i < call->n_views && !prim_is_on_host_by_choice(ctx); i++) {
    prim_view view = call->views[i];
    bool is_read_on_host = places[i].is_staged || device == PRIM_HOST;
    if (!is_read_on_host || !prim_is_array(prim_operand_of(call, i)) || !view.data ||
        view.count == 0 || prim_repeats_last_view(call, i))
      continue;
    prim_query query = prim_query_for(view, prim_survey(), device);
    if (prim_is_mapped_within(&query))
      return refuse_partly_mapped(ctx, call, i);
  }
  return PRIM_OK;
}
