/* The host's share of a kernel launch. */
#include <stdio.h>

#include <prim/arch/arch.h>

#include "lib/context/choice.h"
#include "lib/context/queue.h"
#include "lib/context/scratch.h"
#include "lib/context/site.h"
#include "lib/host/threads.h"
#include "lib/locate/callers_device.h"

static int at_most(int limit, int number) { return limit > 0 && limit < number ? limit : number; }

/* The launch whose regions the program's wrappers are to hand to prim, and how that has gone. */
static _Thread_local struct {
  prim_context *ctx;
  prim_status status;
} diverted;

/* libomptarget launches on streams of its own, and waits. */
static prim_status give_way_to_libomptarget(prim_context *ctx, const char *why) {
  char need[PRIM_MESSAGE_BYTES / 2];
  snprintf(need, sizeof need, "must wait, since %s", why);
  ctx->queue.why_waits = why;
  ctx->queue.has_work |= !ctx->queue.is_on; /* so that the default stream is waited for too */
  return prim_finish(ctx, need);
}

bool prim_divert_region(prim_program_code *code, const prim_region *region) {
  prim_context *ctx = diverted.ctx;
  if (!ctx)
    return false;
  if (diverted.status != PRIM_OK || ctx->visit.launches.status != PRIM_OK)
    return true;
  const char *why_not = NULL;
  ctx->visit.launches =
      prim_queues_of(ctx)->launch_for_program(&ctx->visit, code, region, &why_not);
  if (why_not)
    diverted.status = give_way_to_libomptarget(ctx, why_not);
  return !why_not || diverted.status != PRIM_OK;
}

/* The program's runtime would abort if it had no room to load its kernels, at their first launch.
 */
static prim_status check_room_for_program(prim_context *ctx) {
  enum { ROOM_BYTES = 32 << 20 };
  static uint64_t checked; /* a bit for each device */
  uint64_t bit = (uint64_t)1 << ctx->site->device % 64;
  if (__atomic_load_n(&checked, __ATOMIC_RELAXED) & bit || prim_is_capturing(ctx))
    return PRIM_OK;
  prim_buffer room = prim_take_buffer(prim_own_allocator, ctx->site->device, ROOM_BYTES);
  if (!room.memory)
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY,
                          "out of memory on %s: %d bytes for the program's kernels",
                          ctx->site->name, ROOM_BYTES);
  prim_release_buffer(&room);
  __atomic_fetch_or(&checked, bit, __ATOMIC_RELAXED);
  return PRIM_OK;
}

/* A kernel of the program's has the numbers and limits of the program's own runtime. */
static prim_status fit_to_program(prim_context *ctx, prim_launcher launcher, prim_grid *grid) {
  prim_site *site = ctx->site;
  if (prim_call_is_on_gpu(ctx))
    PRIM_TRY(check_room_for_program(ctx));
  if (site->number_in_program == PRIM_NO_DEVICE)
    site->number_in_program = prim_number_in_program(site->device);
  grid->device = site->number_in_program;
  if (grid->device == PRIM_NO_DEVICE && prim_survey()->n_llvms &&
      prim_why_libomptarget_lacks_cuda())
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "the context is on %s, but %s", site->name,
                          prim_why_libomptarget_lacks_cuda());
  if (grid->device == PRIM_NO_DEVICE || !launcher.reaches(grid->device))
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
  if (!prim_queues_of(ctx))
    return PRIM_OK;
  if (!launcher.is_diverted)
    return give_way_to_libomptarget(ctx, "the program was linked without prim's offload flags");
  diverted.ctx = ctx;
  return PRIM_OK;
}

static prim_status fit_grid(prim_context *ctx, prim_launcher launcher, unsigned threads,
                            prim_grid *grid) {
  const prim_site *site = ctx->site;
  bool is_on_gpu = prim_call_is_on_gpu(ctx);
  grid->device = site->device;
  grid->teams = is_on_gpu ? site->most_teams : prim_host_threads(ctx);
  grid->threads = is_on_gpu ? (int)threads : 1;
  grid->batch = is_on_gpu ? (uint32_t)site->most_teams : INT32_MAX;
  if (site->device == PRIM_HOST || site->gpu.traits.backend == PRIM_BACKEND_CPU_DEVICE)
    grid->is_halted = &ctx->queue.is_halted;
  else if (site->gpu.block && (ctx->queue.is_on || ctx->queue.has_work))
    grid->is_halted = &site->gpu.block->is_halted;
  if (site->device != PRIM_HOST && launcher.reaches)
    PRIM_TRY(fit_to_program(ctx, launcher, grid));
  prim_launch_during(&ctx->visit);
  ctx->queue.has_work |= site->device != PRIM_HOST && !prim_is_capturing(ctx);
  ctx->stats.launches += is_on_gpu;
  return PRIM_OK;
}

/* A halted context launches all the same, and the kernel leaves at once. */
static prim_status begin_alone(prim_context *ctx, prim_launcher launcher, unsigned threads,
                               prim_grid *grid) {
  prim_begin_work(ctx, false);
  if (ctx->queue.waits)
    PRIM_TRY(prim_finish(ctx, "must wait"));
  return fit_grid(ctx, launcher, threads, grid);
}

prim_status prim_launch_open(prim_context *ctx, const char *name, prim_launcher launcher,
                             size_t teams, unsigned threads, unsigned most_threads,
                             prim_grid *grid) {
  PRIM_TRY(prim_call_begin(&ctx, name));
  PRIM_TRY(prim_stop_if_measuring(ctx));
  if (teams > INT32_MAX || threads < 1 || threads > most_threads)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "a launch takes fewer than 2^31 teams of 1 to %u threads, not %zu of %u",
                          most_threads, teams, threads);
  *grid = (prim_grid){.context = ctx, .is_alone = !ctx->is_entered};
  if (!grid->is_alone)
    return fit_grid(ctx, launcher, threads, grid);
  PRIM_TRY(prim_enter_own_device(ctx));
  prim_status status = begin_alone(ctx, launcher, threads, grid);
  if (status != PRIM_OK)
    prim_leave(ctx);
  return status;
}

static prim_status status_of_regions(prim_context *ctx) {
  prim_status status = diverted.status;
  diverted.ctx = NULL;
  diverted.status = PRIM_OK;
  prim_outcome launches = ctx->visit.launches;
  if (launches.status != PRIM_OK)
    return prim_call_fail(ctx, launches.status, "a kernel failed on %s: %s", ctx->site->name,
                          launches.cause);
  return status;
}

prim_status prim_launch_close(const prim_grid *grid) {
  prim_context *ctx = grid->context;
  prim_status status = status_of_regions(ctx);
  if (!grid->is_alone)
    return status;
  if (status == PRIM_OK)
    status = prim_status_after(ctx, prim_end_work(ctx));
  prim_leave(ctx);
  return status;
}
