/* The host's share of a kernel launch. */
#include "context.h"

#include <prim/arch/arch.h>

#include "lib/host/threads.h"

const prim_gpu *prim_gpu_of(const prim_context *ctx) { return &ctx->gpu; }

prim_status prim_launch_begin(prim_context *ctx, const char *name, bool reaches(int device),
                              size_t teams, unsigned threads, unsigned most_threads,
                              prim_grid *grid) {
  ctx = prim_context_for_call(ctx);
  PRIM_TRY(ctx->creation);
  const char *outer_name = ctx->call_name;
  if (!ctx->is_bound) /* a launch within a call fails in that call's name */
    ctx->call_name = name;
  PRIM_TRY(prim_stop_if_measuring(ctx));
  if (teams > INT32_MAX || threads < 1 || threads > most_threads)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "a launch takes fewer than 2^31 teams of 1 to %u threads, not %zu of %u",
                          most_threads, teams, threads);
  *grid = (prim_grid){ctx, ctx->device, ctx->most_teams, (int)threads, (uint32_t)ctx->most_teams};
  if (!prim_call_is_on_gpu(ctx))
    *grid = (prim_grid){ctx, ctx->device, prim_host_threads(ctx), 1, INT32_MAX};
  if (ctx->device != PRIM_HOST && !reaches(ctx->device))
    return prim_call_fail(
        ctx, PRIM_ERROR_DEVICE,
        "the context is on %s, but the calling source file was compiled without offload: "
        "give it prim's offload flags, or use a PRIM_HOST context",
        ctx->name);
  ctx->call_name = outer_name;
  ctx->stats.launches += prim_call_is_on_gpu(ctx);
  return PRIM_OK;
}
