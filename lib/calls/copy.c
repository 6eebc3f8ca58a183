/* Copies to and from the device, for callers that have no offload compiler. */
#include "entry.h"
#include "lib/backend/section.h"
#include "lib/context/scratch.h"
#include "lib/run/staging.h"

enum { FROM, TO };

static const prim_operand upward[] = {
    {"from", PRIM_HOLDS_ITEMS, PRIM_READ, .role = PRIM_IS_HOST_END, .takes_sections = true},
    {"to", PRIM_HOLDS_ITEMS, PRIM_WRITE, .role = PRIM_IS_DEVICE_END}};

static const prim_operand downward[] = {
    {"from", PRIM_HOLDS_ITEMS, PRIM_READ, .role = PRIM_IS_DEVICE_END},
    {"to", PRIM_HOLDS_ITEMS, PRIM_WRITE, .role = PRIM_IS_HOST_END, .takes_sections = true}};

/* The bytes are those of all a section's items, and so tell their size. */
static prim_status find_item_sizes(prim_context *ctx, prim_call *call) {
  for (size_t i = FROM; i <= TO; i++) {
    prim_view *view = &call->views[i];
    size_t bytes = prim_bytes_of(*view), items = view->shape ? prim_items_in(view->shape) : 0;
    if (bytes == 0)
      view->shape = NULL;
    if (bytes == 0 || items == 0)
      continue;
    if (bytes % items)
      return prim_refuse_view(ctx, PRIM_ERROR_ARGUMENT, call, i,
                              "is a section of %zu items, which cannot have %zu bytes in all",
                              items, bytes);
    view->count = items;
    view->item_size = bytes / items;
  }
  return PRIM_OK;
}

static prim_status copy(prim_context *ctx, prim_call *call) {
  prim_copy_kind kind = (prim_copy_kind)call->description->form;
  size_t host_end = kind == PRIM_TO_DEVICE ? FROM : TO;
  PRIM_TRY(prim_stop_if_measuring(ctx));
  return prim_stage_view(ctx, kind, call->views[host_end], call->views[TO - host_end].data);
}

const prim_description prim_copy_to_device_call = {"prim_copy_to_device",    PRIM_OPERANDS(upward),
                                                   .check = find_item_sizes, .run = copy,
                                                   .form = PRIM_TO_DEVICE,   .always_waits = true};
const prim_description prim_copy_to_host_call = {"prim_copy_to_host",      PRIM_OPERANDS(downward),
                                                 .check = find_item_sizes, .run = copy,
                                                 .form = PRIM_TO_HOST,     .always_waits = true};

prim_status prim_copy_to_device(prim_context *ctx, const void *from, size_t bytes, void *to) {
  prim_view views[] = {prim_view_of_items(from, bytes, 1), prim_view_of_items(to, bytes, 1)};
  return PRIM_RUN(ctx, prim_copy_to_device_call, views, 0);
}

prim_status prim_copy_to_host(prim_context *ctx, const void *from, size_t bytes, void *to) {
  prim_view views[] = {prim_view_of_items(from, bytes, 1), prim_view_of_items(to, bytes, 1)};
  return PRIM_RUN(ctx, prim_copy_to_host_call, views, 0);
}
