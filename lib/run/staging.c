#include "staging.h"

#include "lib/context/memory.h"
#include "lib/context/transfer.h"
#include "scalars.h"

/* The first view that is this very array, and whose copy this one shares. */
static size_t first_self(const prim_call *call, const prim_placement *places, size_t i) {
  size_t other = 0;
  while (other < i && !(places[other].is_staged && places[other].given == places[i].given &&
                        prim_bytes_of(call->views[other]) == prim_bytes_of(call->views[i])))
    other++;
  return other;
}

static bool is_read(const prim_call *call, const prim_placement *places, size_t first) {
  for (size_t i = first; i < call->n_views; i++)
    if (prim_operand_of(call, i)->access & PRIM_READ && places[i].is_staged &&
        first_self(call, places, i) == first)
      return true;
  return false;
}

prim_status prim_reserve_staging(prim_context *ctx, const prim_call *call,
                                 const prim_placement *places) {
  size_t bytes = 0;
  for (size_t i = 0; i < call->n_views && !ctx->is_measuring; i++)
    if (places[i].is_staged && first_self(call, places, i) == i)
      bytes = prim_add_piece(bytes, call->views[i].count, call->views[i].item_size);
  return prim_reserve(ctx, ctx->allocator, &ctx->site->staging, bytes,
                      "staging arrays that are not mapped");
}

/* Back ends choose their methods by the addresses. So while measuring, arrays that are not on the
 * device get some that are aligned as staging would be, and nothing reads there. */
prim_status prim_stage_in(prim_context *ctx, prim_call *call, const prim_placement *places) {
  size_t offset = 0;
  for (size_t i = 0; i < call->n_views; i++) {
    prim_view *view = &call->views[i];
    size_t self = places[i].is_staged ? first_self(call, places, i) : i;
    if (!places[i].is_staged) {
      view->data = places[i].found.address;
    } else if (self < i) {
      view->data = call->views[self].data;
    } else if (ctx->is_measuring) {
      view->data = (void *)((i + 1) * PRIM_PIECE_ALIGNMENT);
    } else {
      view->data = ctx->site->staging.memory + offset;
      offset = prim_add_piece(offset, view->count, view->item_size);
      if (is_read(call, places, i))
        PRIM_TRY(
            prim_stage(ctx, PRIM_TO_DEVICE, places[i].given, prim_bytes_of(*view), view->data));
    }
  }
  return PRIM_OK;
}

prim_status prim_stage_out(prim_context *ctx, const prim_call *call, const prim_placement *places) {
  for (size_t i = 0; i < call->n_views && !call->is_idle && !ctx->is_measuring; i++) {
    const prim_operand *operand = prim_operand_of(call, i);
    prim_view view = call->views[i];
    if (!places[i].is_staged || !(operand->access & PRIM_WRITE))
      continue;
    if (operand->is_counted)
      PRIM_TRY(prim_read_count(ctx, call, &view.count));
    PRIM_TRY(prim_stage(ctx, PRIM_TO_HOST, view.data, prim_bytes_of(view), places[i].given));
  }
  return PRIM_OK;
}
