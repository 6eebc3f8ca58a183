/* The beginning and end of a call, and its error message. */
#include "context.h"

#include <stdarg.h>
#include <stdio.h>

#include <prim/arch/compiler.h>

prim_status prim_call_begin(prim_context **ctx, const char *name) {
  prim_context *context = *ctx = prim_context_for_call(*ctx);
  PRIM_TRY(context->creation);
  if (!context->outer.is_open)
    context->call_name = name;
  context->n_operands = 0;
  context->is_bound = false;
  context->plan.n_pieces = context->plan.link_words = 0;
  context->plan.bytes = context->outer.kept_bytes;
  if (context->log.is_on)
    prim_log_begin(context);
  return PRIM_OK;
}

prim_status prim_call_bind(prim_context *ctx, prim_operand *operands, size_t n_operands) {
  if (!ctx->outer.is_open) /* the outer call has checked them */
    PRIM_TRY(prim_check_operands(ctx, operands, n_operands));
  ctx->operands = operands;
  ctx->n_operands = n_operands;
  ctx->is_bound = true;
  for (size_t i = 0; ctx->log.is_on && i < n_operands; i++)
    ctx->log.items = PRIM_GREATER(ctx->log.items, operands[i].count);
  return prim_stage_in(ctx);
}

prim_status prim_call_end(prim_context *ctx, prim_status status) {
  PRIM_TRY(status);
  PRIM_TRY(prim_stage_out(ctx));
  return prim_call_end_early(ctx);
}

prim_status prim_call_end_early(prim_context *ctx) {
  ctx->is_bound = false;
  if (ctx->log.is_on)
    prim_log_end(ctx);
  return PRIM_OK;
}

prim_status(prim_call_fail)(prim_context *ctx, prim_status status, const char *format, ...) {
  size_t prefix = (size_t)snprintf(ctx->message, sizeof ctx->message, "%.100s: ", ctx->call_name);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(ctx->message + prefix, sizeof ctx->message - prefix, format, arguments);
  va_end(arguments);
  ctx->is_bound = false;
  if (ctx->log.is_on)
    prim_log_failure(ctx, status);
  return status;
}

bool prim_call_is_on_gpu(const prim_context *ctx) {
  prim_backend backend = ctx->gpu.traits.backend;
  return backend != PRIM_BACKEND_HOST && backend != PRIM_BACKEND_CPU_DEVICE;
}
