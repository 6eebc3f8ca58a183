/* The host's share of a kernel launch. */
#include <prim/arch/arch.h>

#include "lib/context/choice.h"
#include "lib/context/scratch.h"
#include "lib/context/site.h"
#include "lib/host/threads.h"
#include "lib/locate/callers_device.h"

static int at_most(int limit, int number) { return limit > 0 && limit < number ? limit : number; }

/* A kernel of the program's is launched by the program's own runtime, with its numbers, limits and
 * streams. */
static prim_status hand_to_program(prim_context *ctx, bool reaches(int device), prim_grid *grid) {
  prim_site *site = ctx->site;
  if (site->number_in_program == PRIM_NO_DEVICE)
    site->number_in_program = prim_number_in_program(site->device);
  grid->device = site->number_in_program;
  if (grid->device == PRIM_NO_DEVICE || !reaches(grid->device))
    return prim_call_fail(
        ctx, PRIM_ERROR_DEVICE,
        "the context is on %s, but the calling source file was compiled without offload for it: "
        "give it prim's offload flags, or use a PRIM_HOST context",
        site->name);
  if (!prim_call_is_on_gpu(ctx))
    return PRIM_OK;
  if (at_most(ctx->openmp.most_threads, grid->threads) < grid->threads)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE,
                          "the kernel needs teams of %d threads: unset OMP_TEAMS_THREAD_LIMIT",
                          grid->threads);
  grid->teams = at_most(ctx->openmp.most_teams, grid->teams);
  grid->batch = (uint32_t)grid->teams;
  prim_outcome wait = prim_start_runtime()->driver->finish_default_stream(&ctx->visit);
  if (wait.status != PRIM_OK)
    return prim_call_fail(ctx, wait.status, "%s has failed: %s", site->name, wait.cause);
  return PRIM_OK;
}

static prim_status fit_grid(prim_context *ctx, bool reaches(int device), unsigned threads,
                            prim_grid *grid) {
  const prim_site *site = ctx->site;
  bool is_on_gpu = prim_call_is_on_gpu(ctx);
  grid->device = site->device;
  grid->teams = is_on_gpu ? site->most_teams : prim_host_threads(ctx);
  grid->threads = is_on_gpu ? (int)threads : 1;
  grid->batch = is_on_gpu ? (uint32_t)site->most_teams : INT32_MAX;
  if (site->device != PRIM_HOST && reaches)
    PRIM_TRY(hand_to_program(ctx, reaches, grid));
  prim_launch_during(&ctx->visit);
  ctx->stats.launches += is_on_gpu;
  return PRIM_OK;
}

prim_status prim_launch_begin(prim_context *ctx, const char *name, bool reaches(int device),
                              size_t teams, unsigned threads, unsigned most_threads,
                              prim_grid *grid) {
  PRIM_TRY(prim_call_begin(&ctx, name));
  PRIM_TRY(prim_stop_if_measuring(ctx));
  if (teams > INT32_MAX || threads < 1 || threads > most_threads)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "a launch takes fewer than 2^31 teams of 1 to %u threads, not %zu of %u",
                          most_threads, teams, threads);
  *grid = (prim_grid){.context = ctx, .is_alone = !ctx->is_entered};
  if (grid->is_alone)
    PRIM_TRY(prim_enter_own_device(ctx));
  prim_status status = fit_grid(ctx, reaches, threads, grid);
  if (status != PRIM_OK && grid->is_alone)
    prim_leave(ctx);
  return status;
}

prim_status prim_launch_end(const prim_grid *grid) {
  prim_context *ctx = grid->context;
  prim_outcome launches = ctx->visit.launches;
  if (grid->is_alone)
    prim_leave(ctx);
  if (launches.status != PRIM_OK)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "a kernel failed on %s: %s", ctx->site->name,
                          launches.cause);
  return PRIM_OK;
}
