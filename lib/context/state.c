/* What back ends may ask about the call that they serve. */
#include "state.h"

const prim_gpu *prim_gpu_of(const prim_context *ctx) { return &ctx->site->gpu; }
bool prim_call_is_measuring(const prim_context *ctx) { return ctx->is_measuring; }

bool prim_call_is_on_gpu(const prim_context *ctx) {
  prim_backend backend = ctx->site->gpu.traits.backend;
  return backend != PRIM_BACKEND_HOST && backend != PRIM_BACKEND_CPU_DEVICE;
}

prim_hints *prim_hints_of(const prim_context *ctx) {
  return ctx->queue.waits ? &prim_reports_of(ctx->site)->hints : NULL;
}

prim_suspect prim_suspect_for(const prim_context *ctx, const char *argument) {
  return (prim_suspect){ctx->site->gpu.block, ctx->call_name, argument, ctx->queue.call};
}
