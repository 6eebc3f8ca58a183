#include "staging.h"

#include "lib/backend/section.h"
#include "lib/context/memory.h"
#include "lib/context/transfer.h"
#include "scalars.h"

/* A section crosses in pieces, through pinned memory. So its gaps are never read or written. */
enum { PIECE_BYTES = 16 << 20 };

static bool has_gaps(prim_view view) {
  return view.shape && view.count > 0 && !prim_is_dense(view.shape, view.item_size);
}

static size_t items_in_piece(prim_view view) {
  return PRIM_CLAMP(PIECE_BYTES / view.item_size, 1, view.count);
}

static prim_status reserve_piece(prim_context *ctx, prim_view view) {
  return prim_reserve(ctx, prim_pinning_allocator, &ctx->site->messages,
                      items_in_piece(view) * view.item_size, "staging a section");
}

prim_status prim_stage_view(prim_context *ctx, prim_copy_kind kind, prim_view on_host,
                            void *on_device) {
  bool comes_back = kind == PRIM_TO_HOST;
  if (!has_gaps(on_host))
    return prim_stage(ctx, kind, comes_back ? on_device : on_host.data, prim_bytes_of(on_host),
                      comes_back ? on_host.data : on_device);
  prim_packing_job job = {on_host.data,       on_host.shape,       on_host.item_size,
                          .n = on_host.count, .packed = on_device, .unpacks = comes_back};
  if (ctx->site->device == PRIM_HOST) {
    prim_host_pack(ctx, &job);
    return PRIM_OK;
  }
  PRIM_TRY(reserve_piece(ctx, on_host));
  job.packed = ctx->site->messages.memory;
  for (; job.start < on_host.count; job.start += job.n) {
    job.n = PRIM_LESSER(items_in_piece(on_host), on_host.count - job.start);
    char *there = (char *)on_device + job.start * job.item_size;
    if (comes_back)
      PRIM_TRY(prim_stage(ctx, kind, there, job.n * job.item_size, job.packed));
    prim_host_pack(ctx, &job);
    if (!comes_back)
      PRIM_TRY(prim_stage(ctx, kind, job.packed, job.n * job.item_size, there));
  }
  return PRIM_OK;
}

static prim_view as_given(const prim_call *call, const prim_placement *places, size_t i) {
  prim_view view = call->views[i];
  view.data = places[i].given;
  view.shape = places[i].shape;
  return view;
}

/* The first view that is this very array, and whose copy this one shares. */
static size_t first_self(const prim_call *call, const prim_placement *places, size_t i) {
  size_t other = 0;
  while (other < i && !(places[other].is_staged && places[other].given == places[i].given &&
                        prim_are_one(as_given(call, places, other), as_given(call, places, i))))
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
  for (size_t i = 0; i < call->n_views && !ctx->is_measuring; i++) {
    if (!places[i].is_staged || first_self(call, places, i) < i)
      continue;
    bytes = prim_add_piece(bytes, call->views[i].count, call->views[i].item_size);
    if (has_gaps(call->views[i]))
      PRIM_TRY(reserve_piece(ctx, call->views[i]));
  }
  return prim_reserve(ctx, ctx->allocator, &ctx->site->staging, bytes,
                      "staging arrays that are not mapped");
}

static const prim_shape *staged_shape(const prim_call *call, size_t i, prim_staged_shapes *shapes) {
  prim_view view = call->views[i];
  if (!prim_operand_of(call, i)->takes_sections)
    return NULL;
  prim_shape *dense = &shapes->of_view[i];
  *dense = *view.shape;
  size_t stride = view.item_size;
  for (int d = 0; d < dense->rank; d++) {
    dense->strides[d] = (ptrdiff_t)stride;
    stride *= dense->extents[d];
  }
  return dense;
}

/* Back ends choose their methods by the addresses. So while measuring, arrays that are not on the
 * device get some that are aligned as staging would be, and nothing reads there. */
prim_status prim_stage_in(prim_context *ctx, prim_call *call, const prim_placement *places,
                          prim_staged_shapes *shapes) {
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
        PRIM_TRY(prim_stage_view(ctx, PRIM_TO_DEVICE, as_given(call, places, i), view->data));
    }
    if (view->shape && places[i].is_staged && places[i].given) /* or it may prove to be packed */
      view->shape = staged_shape(call, i, shapes);
  }
  return PRIM_OK;
}

prim_status prim_stage_out(prim_context *ctx, const prim_call *call, const prim_placement *places) {
  for (size_t i = 0; i < call->n_views && !call->is_idle && !ctx->is_measuring; i++) {
    const prim_operand *operand = prim_operand_of(call, i);
    if (!places[i].is_staged || !(operand->access & PRIM_WRITE))
      continue;
    prim_view view = as_given(call, places, i);
    if (operand->is_counted)
      PRIM_TRY(prim_read_count(ctx, call, &view.count));
    PRIM_TRY(prim_stage_view(ctx, PRIM_TO_HOST, view, call->views[i].data));
  }
  return PRIM_OK;
}
