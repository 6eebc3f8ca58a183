#include "scalars.h"

#include <string.h>

#include "lib/backend/assign.h"
#include "lib/context/failure.h"
#include "lib/context/queue.h"
#include "lib/context/results.h"
#include "lib/context/transfer.h"

static prim_status assign(prim_context *ctx, const void *from, bool is_on_host, size_t bytes,
                          void *to) {
#if PRIM_HAS_KERNELS
  bool host_can = is_on_host && ctx->queue.waits && prim_is_result(ctx->site, to);
  if (prim_call_is_on_gpu(ctx) && !host_can)
    return prim_gpu_assign(ctx, from, is_on_host, bytes, to);
#endif
  memmove(to, from, bytes);
  return PRIM_OK;
}

prim_status prim_assign(prim_context *ctx, const void *from, size_t bytes, void *to) {
  return assign(ctx, from, true, bytes, to);
}

prim_status prim_assign_on_device(prim_context *ctx, const void *from, size_t bytes, void *to) {
  return assign(ctx, from, false, bytes, to);
}

static bool is_given_scalar(const prim_call *call, const prim_placement *places, size_t i) {
  return prim_is_scalar(prim_operand_of(call, i)) && places[i].given;
}

static bool is_written(const prim_call *call, size_t i) {
  return prim_operand_of(call, i)->access & PRIM_WRITE;
}

static bool is_mapped(const prim_placement *place) { return place->found.lies == PRIM_LIES_MAPPED; }

/* Whether a kernel writes a value that the host is to get. */
static bool has_result(const prim_context *ctx, const prim_call *call, const prim_placement *places,
                       size_t i) {
  return is_given_scalar(call, places, i) && is_written(call, i) && prim_call_is_on_gpu(ctx) &&
         !call->description->always_waits && (!places[i].is_on_device || is_mapped(&places[i]));
}

/* The host must not read a variable that a queued call has yet to write. Nor can two results that
 * partly overlap be delivered in order. */
static prim_status await_earlier_results(prim_context *ctx, const prim_call *call,
                                         const prim_placement *places, size_t i) {
  size_t bytes = call->views[i].item_size;
  bool is_read = !places[i].is_on_device && prim_operand_of(call, i)->access & PRIM_READ;
  const prim_result *due = prim_result_due_at(ctx, places[i].given, bytes);
  if (!due || (!is_read && (!has_result(ctx, call, places, i) || !due->is_pending ||
                            (due->variable == places[i].given && due->bytes == bytes))))
    return PRIM_OK;
  return prim_settle_queue(ctx, "reads a scalar on the host that an earlier call writes: put it in "
                                "device memory");
}

static prim_status prepare_results(prim_context *ctx, const prim_call *call,
                                   const prim_placement *places) {
  size_t room = 0;
  for (size_t i = 0; i < call->n_views; i++) {
    if (is_given_scalar(call, places, i))
      PRIM_TRY(await_earlier_results(ctx, call, places, i));
    if (has_result(ctx, call, places, i))
      room += prim_room_for_result(call->views[i].item_size);
  }
  if (!prim_has_room_for_results(ctx->site, room) && !prim_is_capturing(ctx))
    PRIM_TRY(prim_settle_queue(ctx, "must wait"));
  return prim_make_room_for_results(ctx, room);
}

static void expect_result(prim_context *ctx, prim_view *view, prim_placement *place) {
  prim_result *result = place->result = prim_expect_result(ctx, place->given, view->item_size);
  place->was_pending = result->is_pending;
  result->is_pending |= !prim_is_capturing(ctx);
  if (!place->is_on_device)
    view->data = result->value;
}

static prim_status hold_on_host(prim_context *ctx, prim_view *view, char **room, const char *end) {
  size_t bytes = PRIM_DIVIDE_UP(view->item_size, 16) * 16;
  if (bytes > (size_t)(end - *room))
    return prim_call_fail(ctx, PRIM_ERROR_MAPPING, "its scalars must be on the host");
  PRIM_TRY(prim_transfer(ctx, PRIM_TO_HOST, view->data, view->item_size, *room));
  view->data = *room;
  view->is_on_host = true;
  *room += bytes;
  return PRIM_OK;
}

prim_status prim_bind_scalars(prim_context *ctx, prim_call *call, prim_placement *places,
                              prim_held_scalars *held) {
  char *room = held->bytes;
  if (!ctx->is_measuring)
    PRIM_TRY(prepare_results(ctx, call, places));
  for (size_t i = 0; i < call->n_views; i++) {
    prim_view *view = &call->views[i];
    if (!is_given_scalar(call, places, i))
      continue;
    view->is_on_host = !places[i].is_on_device || !prim_call_is_on_gpu(ctx);
    if (places[i].is_on_device && call->description->always_waits)
      PRIM_TRY(hold_on_host(ctx, view, &room, held->bytes + sizeof held->bytes));
    else if (has_result(ctx, call, places, i) && !ctx->is_measuring)
      expect_result(ctx, view, &places[i]);
  }
  return PRIM_OK;
}

/* Or else the end of its data region would bring back a stale value. The mapping is looked for
 * only now, while a GPU is at work on the call. */
static prim_status send_to_mapping(prim_context *ctx, prim_view view, const prim_placement *place) {
  prim_view variable = prim_view_of_items(place->given, 1, view.item_size);
  prim_query query = prim_query_for(variable, prim_survey(), ctx->site->device);
  prim_location found = prim_locate_mapping(&query);
  if (found.lies != PRIM_LIES_MAPPED || prim_device_of(found.gpu) != ctx->site->device)
    return PRIM_OK;
  return place->result
             ? prim_assign_on_device(ctx, view.data, view.item_size, found.address)
             : prim_transfer(ctx, PRIM_TO_DEVICE, view.data, view.item_size, found.address);
}

static prim_status send_scalar(prim_context *ctx, prim_view view, const prim_placement *place) {
  if (place->may_be_mapped)
    return send_to_mapping(ctx, view, place);
  if (place->is_on_device && view.data != place->found.address)
    PRIM_TRY(prim_transfer(ctx, PRIM_TO_DEVICE, view.data, view.item_size, place->found.address));
  if (is_mapped(place) && place->result)
    PRIM_TRY(prim_assign_on_device(ctx, view.data, view.item_size, place->result->value));
  else if (is_mapped(place))
    memmove(place->given, view.data, view.item_size);
  return place->result && prim_is_capturing(ctx) ? prim_capture_delivery(ctx, place->result)
                                                 : PRIM_OK;
}

prim_status prim_send_scalars(prim_context *ctx, const prim_call *call,
                              const prim_placement *places) {
  for (size_t i = 0; i < call->n_views && !ctx->is_measuring; i++)
    if (is_given_scalar(call, places, i) && is_written(call, i))
      PRIM_TRY(send_scalar(ctx, call->views[i], &places[i]));
  return PRIM_OK;
}

void prim_unbind_scalars(const prim_call *call, const prim_placement *places) {
  for (size_t i = 0; i < call->n_views; i++)
    if (places[i].result)
      places[i].result->is_pending = places[i].was_pending;
}

prim_view prim_count_of(const prim_call *call) {
  size_t i = 0;
  while (prim_operand_of(call, i)->contents != PRIM_HOLDS_COUNT)
    i++;
  return call->views[i];
}

prim_status prim_read_count(prim_context *ctx, const prim_call *call, size_t *count) {
  prim_view view = prim_count_of(call);
  *count = 0; /* little-endian, like every GPU's host */
  if (!view.is_on_host)
    return prim_transfer(ctx, PRIM_TO_HOST, view.data, view.item_size, count);
  memcpy(count, view.data, view.item_size);
  return PRIM_OK;
}
