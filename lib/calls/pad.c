#include <prim/api/pad.h>

#include "entry.h"
#include "lib/backend/pad.h"

enum { DATA, FILL };

static const prim_operand operands[] = {
    {"data", PRIM_HOLDS_ITEMS, PRIM_UPDATE, .role = PRIM_IS_ARRAY},
    {"fill", PRIM_HOLDS_ITEMS, PRIM_READ, .role = PRIM_IS_VALUE}};

static prim_status check(prim_context *ctx, prim_call *call) {
  prim_choices shape = call->choices;
  size_t n;
  if (shape.pitch < shape.columns)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "pitch is %zu, less than the %zu columns",
                          shape.pitch, shape.columns);
  if (__builtin_mul_overflow(shape.rows, shape.pitch, &n))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "data is too long: %zu rows of pitch %zu overflow the address space",
                          shape.rows, shape.pitch);
  return PRIM_OK;
}

static prim_status change_pitch(prim_context *ctx, prim_call *call) {
  prim_choices shape = call->choices;
  prim_view *data = &call->views[DATA];
  prim_pad_job job = {data->data,    data->item_size, shape.rows,
                      shape.columns, shape.pitch,     prim_view_if_any(call, FILL).data};
  if (!job.fill)
    data->count = job.rows * job.columns;
  if (data->count == 0 || job.pitch == job.columns)
    return prim_end_idle(call);
  return PRIM_DISPATCH(ctx, prim_host_pad, prim_gpu_pad, &job);
}

const prim_description prim_pad_call = {"prim_pad", PRIM_OPERANDS(operands), .check = check,
                                        .run = change_pitch};
const prim_description prim_unpad_call = {"prim_unpad", operands, FILL, .check = check,
                                          .run = change_pitch};

prim_status prim_pad_raw(prim_context *ctx, void *data, size_t item_size, size_t rows,
                         size_t columns, size_t pitch, const void *fill) {
  prim_view views[] = {prim_view_of_items(data, rows * pitch, item_size),
                       prim_view_of_items(fill, 1, item_size)};
  return PRIM_RUN(ctx, prim_pad_call, views, .rows = rows, .columns = columns, .pitch = pitch);
}

prim_status prim_unpad_raw(prim_context *ctx, void *data, size_t item_size, size_t rows,
                           size_t columns, size_t pitch) {
  prim_view views[] = {prim_view_of_items(data, rows * pitch, item_size)};
  return PRIM_RUN(ctx, prim_unpad_call, views, .rows = rows, .columns = columns, .pitch = pitch);
}
