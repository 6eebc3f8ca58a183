#include "failure.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "log.h"

void prim_note_failure(prim_context *ctx, prim_status status) {
  prim_setback *first = &ctx->queue.refusal;
  prim_log_failure(ctx, status);
  if (ctx->queue.is_on && first->status == PRIM_OK && status != PRIM_MEASURED) {
    *first = (prim_setback){status, .call = ctx->queue.call};
    memcpy(first->message, ctx->message, sizeof first->message);
  }
}

prim_status prim_refuse_in_capture(prim_context *ctx, prim_status status, const char *need) {
  if (!prim_is_capturing(ctx))
    return PRIM_OK;
  return prim_call_fail(ctx, status, "a graph is being captured, but the call %s", need);
}

/* prim_run notes a call's failure at its end, since a step's failure need not be the call's. */
prim_status(prim_call_fail)(prim_context *ctx, prim_status status, const char *format, ...) {
  size_t prefix = (size_t)snprintf(ctx->message, sizeof ctx->message, "%.100s: ", ctx->call_name);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(ctx->message + prefix, sizeof ctx->message - prefix, format, arguments);
  va_end(arguments);
  if (!ctx->is_running)
    prim_note_failure(ctx, status);
  return status;
}
