#include <stdarg.h>
#include <stdio.h>

#include "log.h"

/* prim_run logs a call's failure at its end, since a step's failure need not be the call's. */
prim_status(prim_call_fail)(prim_context *ctx, prim_status status, const char *format, ...) {
  size_t prefix = (size_t)snprintf(ctx->message, sizeof ctx->message, "%.100s: ", ctx->call_name);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(ctx->message + prefix, sizeof ctx->message - prefix, format, arguments);
  va_end(arguments);
  if (!ctx->is_running)
    prim_log_failure(ctx, status);
  return status;
}
