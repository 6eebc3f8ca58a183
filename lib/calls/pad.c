#include <prim/api/pad.h>

#include "checks.h"
#include "jobs/pad.h"

static prim_status change_pitch(prim_context *ctx, prim_pad_job job) {
  if (job.pitch < job.columns)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "pitch is %zu, less than the %zu columns",
                          job.pitch, job.columns);
  size_t n;
  if (__builtin_mul_overflow(job.rows, job.pitch, &n))
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "data is too long: %zu rows of pitch %zu overflow the address space",
                          job.rows, job.pitch);
  prim_operand data = prim_items("data", job.data, n, job.item_size, PRIM_UPDATE);
  PRIM_TRY(prim_call_bind(ctx, &data, 1));
  PRIM_TRY(prim_check_apart(ctx, "fill", job.fill, job.item_size, PRIM_READ));
  if (!job.fill)
    data.count = job.rows * job.columns;
  if (data.count == 0 || job.pitch == job.columns)
    return prim_call_end_early(ctx);
  job.data = data.address;
  return prim_call_end(ctx, PRIM_DISPATCH(ctx, pad, &job));
}

prim_status prim_pad_raw(prim_context *ctx, void *data, size_t item_size, size_t rows,
                         size_t columns, size_t pitch, const void *fill) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_pad"));
  PRIM_TRY(prim_check_scalar(ctx, "fill", fill));
  return change_pitch(ctx, (prim_pad_job){data, item_size, rows, columns, pitch, fill});
}

prim_status prim_unpad_raw(prim_context *ctx, void *data, size_t item_size, size_t rows,
                           size_t columns, size_t pitch) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_unpad"));
  return change_pitch(ctx, (prim_pad_job){data, item_size, rows, columns, pitch, NULL});
}
