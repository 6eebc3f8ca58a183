#include "site.h"

#include <stdio.h>
#include <stdlib.h>

#include "failure.h"
#include "lib/backend/probe.h"
#include "lib/locate/blocks.h"
#include "log.h"
#include "memory.h"
#include "queue.h"
#include "results.h"
#include "stream.h"
#include "transfer.h"

prim_site prim_site_on_host(void) {
  return (prim_site){.device = PRIM_HOST,
                     .gpu.traits = {.backend = PRIM_BACKEND_HOST, .lanes = 1, .largest_team = 1},
                     .name = "host"};
}

static void empty_site(prim_site *site) {
  prim_release_working_memory(site);
  prim_release_buffer(&site->slots);
  prim_release_results(site);
  prim_release_buffer(&site->block);
  prim_release_buffer(&site->reports);
  site->gpu = (prim_gpu){.traits = site->gpu.traits};
}

void prim_close_sites(prim_context *ctx) {
  empty_site(&ctx->host_site);
  while (ctx->host_site.next) {
    prim_site *site = ctx->host_site.next;
    ctx->host_site.next = site->next;
    empty_site(site);
    free(site);
  }
}

#if PRIM_HAS_DEVICES
/* It gives zeros if the last team did not run. */
static prim_status probe(prim_context *ctx, int teams, unsigned threads, prim_gpu_traits *traits) {
  prim_gpu_traits *probed = &prim_reports_of(ctx->site)->probed;
  *probed = (prim_gpu_traits){0};
  PRIM_TRY(prim_probe(ctx, teams, threads, probed));
  PRIM_TRY(prim_end_work(ctx));
  *traits = *probed;
  return PRIM_OK;
}

/* A region may silently get fewer teams than it asks for, as under OMP_NUM_TEAMS. */
static prim_status find_most_teams(prim_context *ctx, prim_site *site) {
  bool is_emulated = site->gpu.traits.backend == PRIM_BACKEND_EMULATOR;
  for (site->most_teams = is_emulated ? 1 : 1 << 20; site->most_teams > 1; site->most_teams /= 2) {
    prim_gpu_traits of_last_team;
    PRIM_TRY(probe(ctx, site->most_teams, 1, &of_last_team));
    if (of_last_team.lanes)
      break;
  }
  return PRIM_OK;
}
#endif

static prim_status examine(prim_context *ctx, prim_site *site) {
  PRIM_TRY(prim_reserve(ctx, prim_pinning_allocator, &site->reports, sizeof(prim_reports),
                        "pinned scalars"));
  *prim_reports_of(site) = (prim_reports){0};
  site->gpu = (prim_gpu){0};
#if PRIM_HAS_DEVICES
  PRIM_TRY(probe(ctx, 1, 1, &site->gpu.traits));
  if (prim_call_is_on_gpu(ctx)) {
    PRIM_TRY(find_most_teams(ctx, site));
    PRIM_TRY(probe(ctx, 1, PRIM_LARGEST_TEAM, &site->gpu.traits));
  }
#endif
  return PRIM_OK;
}

static prim_status prepare_gpu(prim_context *ctx, prim_site *site) {
  if (site->gpu.traits.largest_team < PRIM_LARGEST_TEAM)
    return prim_call_fail(
        ctx, PRIM_ERROR_DEVICE,
        "device %d grants teams of %u threads, and prim needs %d: unset OMP_TEAMS_THREAD_LIMIT",
        site->device, site->gpu.traits.largest_team, PRIM_LARGEST_TEAM);
  PRIM_TRY(prim_make_room_for_results(ctx, 1));
  PRIM_TRY(prim_reserve(ctx, prim_own_allocator, &site->block, sizeof(prim_gpu_block), "counters"));
  prim_gpu_block *block = (void *)site->block.memory;
  prim_verdict *verdict = &prim_reports_of(site)->verdict;
  PRIM_TRY(prim_zero(ctx, block, sizeof *block));
  PRIM_TRY(prim_transfer(ctx, PRIM_TO_DEVICE, (void *)&verdict, sizeof(void *),
                         (void *)&block->verdict));
  site->gpu.block = block;
  return prim_end_work(ctx);
}

static void write_name(prim_site *site) {
  char *name = site->name;
  size_t room = sizeof site->name;
  prim_gpu_traits gpu = site->gpu.traits;
  switch (gpu.backend) {
  case PRIM_BACKEND_HOST:
    snprintf(name, room, "device %d", site->device);
    break; /* not yet known */
  case PRIM_BACKEND_NVIDIA:
    snprintf(name, room, "NVIDIA sm_%u%u, device %d", gpu.architecture / 16, gpu.architecture % 16,
             site->device);
    break;
  case PRIM_BACKEND_AMD:
    if (gpu.architecture)
      snprintf(name, room, "AMD gfx%x, device %d", gpu.architecture, site->device);
    else
      snprintf(name, room, "AMD, device %d", site->device);
    break;
  case PRIM_BACKEND_CPU_DEVICE: snprintf(name, room, "CPU device %d", site->device); break;
  case PRIM_BACKEND_EMULATOR: snprintf(name, room, "emulator with %u lanes", gpu.lanes); break;
  }
}

/* This is no part of the call that happens to come first: it is neither measured nor counted. */
static prim_status open_site(prim_context *ctx, prim_site *site) {
  PRIM_TRY(prim_refuse_in_capture(ctx, PRIM_ERROR_DEVICE,
                                  "is the context's first on this device: set its stream before "
                                  "the capture"));
  prim_stats stats = ctx->stats;
  bool is_measuring = ctx->is_measuring;
  ctx->is_measuring = false;
  empty_site(site);
  prim_forget_lost_blocks(site->device);
  prim_status status = examine(ctx, site);
  write_name(site);
  if (status == PRIM_OK && prim_call_is_on_gpu(ctx))
    status = prepare_gpu(ctx, site);
  if (status == PRIM_OK)
    site->life = prim_life_of(site->device);
  ctx->stats = stats;
  ctx->is_measuring = is_measuring;
  return status;
}

static prim_status find_site(prim_context *ctx, int device) {
  prim_site *site = &ctx->host_site;
  while (site->device != device && site->next)
    site = site->next;
  if (site->device != device) {
    site = malloc(sizeof *site);
    if (!site)
      return prim_call_fail(ctx, PRIM_ERROR_MEMORY, "out of host memory");
    *site = (prim_site){ctx->host_site.next, device, .number_in_program = PRIM_NO_DEVICE};
    write_name(site);
    ctx->host_site.next = site;
  }
  ctx->site = site;
  return PRIM_OK;
}

static prim_status visit_device(prim_context *ctx, int device) {
  const prim_runtime *runtime = prim_start_runtime();
  if (runtime->n_devices == 0)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "the context is on %s, but %s", ctx->site->name,
                          runtime->why_none);
  prim_forget_lost_streams(ctx);
  ctx->visit = (prim_visit){device, ctx->queue.stream, .is_queued = ctx->queue.is_on};
  prim_outcome entry = runtime->driver->enter(&ctx->visit);
  if (entry.status != PRIM_OK)
    return prim_call_fail(ctx, entry.status, "device %d cannot be used: %s", device, entry.cause);
  return PRIM_OK;
}

static prim_status settle_in(prim_context *ctx, prim_site *site) {
  if (site->device != PRIM_HOST && site->life != prim_life_of(site->device))
    PRIM_TRY(open_site(ctx, site));
  if (ctx->flags & PRIM_REQUIRE_GPU && !prim_call_is_on_gpu(ctx))
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "PRIM_REQUIRE_GPU is set, but %s",
                          site->device == PRIM_HOST
                              ? ctx->reason
                              : "this build's devices are CPUs (PRIM_OFFLOAD_ARCH=cpu)");
  prim_log_site(ctx);
  return prim_settle_stream(ctx);
}

prim_status prim_enter(prim_context *ctx, int device) {
  PRIM_TRY(find_site(ctx, device));
  if (device != PRIM_HOST)
    PRIM_TRY(visit_device(ctx, device));
  ctx->is_entered = true;
  prim_begin_work(ctx, true);
  prim_status status = settle_in(ctx, ctx->site);
  if (status != PRIM_OK)
    prim_leave(ctx);
  return status;
}

void prim_leave(prim_context *ctx) {
  if (ctx->site->device != PRIM_HOST)
    prim_start_runtime()->driver->leave(&ctx->visit);
  ctx->is_entered = false;
}
