/* Copies to and from the device, for callers that have no offload compiler. */
#include "entry.h"
#include "lib/context/scratch.h"
#include "lib/context/transfer.h"

enum { FROM, TO };

static const prim_operand upward[] = {
    {"from", PRIM_HOLDS_ITEMS, PRIM_READ, .role = PRIM_IS_HOST_END},
    {"to", PRIM_HOLDS_ITEMS, PRIM_WRITE, .role = PRIM_IS_DEVICE_END}};

static const prim_operand downward[] = {
    {"from", PRIM_HOLDS_ITEMS, PRIM_READ, .role = PRIM_IS_DEVICE_END},
    {"to", PRIM_HOLDS_ITEMS, PRIM_WRITE, .role = PRIM_IS_HOST_END}};

static prim_status copy(prim_context *ctx, prim_call *call) {
  prim_view from = call->views[FROM];
  PRIM_TRY(prim_stop_if_measuring(ctx));
  return prim_stage(ctx, (prim_copy_kind)call->description->form, from.data,
                    from.count * from.item_size, call->views[TO].data);
}

const prim_description prim_copy_to_device_call = {"prim_copy_to_device", PRIM_OPERANDS(upward),
                                                   .run = copy, .form = PRIM_TO_DEVICE,
                                                   .always_waits = true};
const prim_description prim_copy_to_host_call = {"prim_copy_to_host", PRIM_OPERANDS(downward),
                                                 .run = copy, .form = PRIM_TO_HOST,
                                                 .always_waits = true};

prim_status prim_copy_to_device(prim_context *ctx, const void *from, size_t bytes, void *to) {
  prim_view views[] = {prim_view_of_items(from, bytes, 1), prim_view_of_items(to, bytes, 1)};
  return PRIM_RUN(ctx, prim_copy_to_device_call, views, 0);
}

prim_status prim_copy_to_host(prim_context *ctx, const void *from, size_t bytes, void *to) {
  prim_view views[] = {prim_view_of_items(from, bytes, 1), prim_view_of_items(to, bytes, 1)};
  return PRIM_RUN(ctx, prim_copy_to_host_call, views, 0);
}
