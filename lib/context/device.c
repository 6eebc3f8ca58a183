/* Choosing a context's device, and finding out what it is. */
#include "context.h"

#include <stdio.h>

#include "environment.h"
#include "jobs/probe.h"
#include "lib/runtime/runtime.h"

const char *prim_architectures(void) { return prim_runtime_architectures(); }
int prim_device_count(void) { return prim_runtime_device_count(); }

int prim_device_of_rank(void) {
  int count = prim_runtime_device_count();
  return count ? prim_rank_on_node().number % count : 0;
}

static prim_status settle_on(prim_context *ctx, int device, const char *reason) {
  ctx->device = device;
  ctx->reason = reason;
  return PRIM_OK;
}

static prim_status settle_on_host(prim_context *ctx) {
  if (!ctx->is_redirected)
    return settle_on(ctx, PRIM_HOST, "PRIM_HOST was asked for");
  if (ctx->flags & PRIM_DEVICE_POINTERS && prim_runtime_device_count() > 0)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE,
                          "PRIM_DEVICE is host, but flags has PRIM_DEVICE_POINTERS: the host "
                          "cannot read a device's addresses");
  return settle_on(ctx, PRIM_HOST, "PRIM_DEVICE is host");
}

static prim_status settle_by_rank(prim_context *ctx, int count) {
  prim_local_rank rank = prim_rank_on_node();
  if (!rank.variable)
    return settle_on(ctx, 0, "no launcher gave this process a rank, so it gets the first device");
  snprintf(ctx->worded_reason, sizeof ctx->worded_reason,
           "its rank on the node is %d, by %s, and it sees %d device%s", rank.number, rank.variable,
           count, count == 1 ? "" : "s");
  return settle_on(ctx, prim_device_of_rank(), ctx->worded_reason);
}

static prim_status choose(prim_context *ctx, int wanted) {
  if (wanted == PRIM_HOST)
    return settle_on_host(ctx);
  if (wanted < PRIM_RANK_DEVICE)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "device is %d, which names no device", wanted);

  int count = prim_runtime_device_count();
  if (count == 0 && wanted <= 0) /* with no device, OpenMP calls the host 0 */
    return settle_on(ctx, PRIM_HOST, prim_runtime_why_no_device());
  bool by_default = wanted == PRIM_DEFAULT_DEVICE;
  const char *whose = by_default ? "OpenMP's default " : ctx->is_redirected ? "PRIM_DEVICE's " : "";
  if (count == 0)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "%sdevice %d does not exist: %s", whose, wanted,
                          prim_runtime_why_no_device());
  if (wanted == PRIM_RANK_DEVICE)
    return settle_by_rank(ctx, count);

  int device = by_default ? prim_runtime_default_device() : wanted;
  if (by_default && device == count)
    return settle_on(ctx, PRIM_HOST, "OpenMP's default device is the host");
  if (device < 0 || device >= count)
    return prim_call_fail(
        ctx, PRIM_ERROR_DEVICE,
        "%sdevice %d does not exist: the devices are 0 to %d, and the host is PRIM_HOST", whose,
        device, count - 1);
  return settle_on(ctx, device,
                   by_default           ? "it is OpenMP's default device"
                   : ctx->is_redirected ? "PRIM_DEVICE gives its number"
                                        : "it was asked for by number");
}

#if PRIM_HAS_DEVICES
/* A region may silently get fewer teams than it asks for, as under OMP_NUM_TEAMS. */
static prim_status find_most_teams(prim_context *ctx) {
  bool is_emulated = ctx->gpu.traits.backend == PRIM_BACKEND_EMULATOR;
  for (ctx->most_teams = is_emulated ? 1 : 1 << 20; ctx->most_teams > 1; ctx->most_teams /= 2) {
    prim_gpu_traits of_last_team;
    PRIM_TRY(prim_probe(ctx, ctx->most_teams, 1, &of_last_team));
    if (of_last_team.lanes)
      break;
  }
  return PRIM_OK;
}
#endif

static prim_status examine(prim_context *ctx) {
  ctx->gpu.mailbox = prim_runtime_alloc_pinned(ctx->device, PRIM_MAILBOX_BYTES);
  if (!ctx->gpu.mailbox)
    return prim_call_fail(ctx, PRIM_ERROR_MEMORY, "device %d cannot pin host memory", ctx->device);
#if PRIM_HAS_DEVICES
  PRIM_TRY(prim_probe(ctx, 1, 1, &ctx->gpu.traits));
  if (prim_call_is_on_gpu(ctx)) {
    PRIM_TRY(find_most_teams(ctx));
    PRIM_TRY(prim_probe(ctx, 1, PRIM_LARGEST_TEAM, &ctx->gpu.traits));
  }
#endif
  return PRIM_OK;
}

static prim_status prepare_gpu(prim_context *ctx) {
  if (ctx->gpu.traits.largest_team < PRIM_LARGEST_TEAM)
    return prim_call_fail(
        ctx, PRIM_ERROR_DEVICE,
        "device %d grants teams of %u threads, and prim needs %d: unset OMP_TEAMS_THREAD_LIMIT",
        ctx->device, ctx->gpu.traits.largest_team, PRIM_LARGEST_TEAM);
  prim_runtime_wait_by_spinning();
  prim_buffer counters = {0};
  PRIM_TRY(prim_buffer_reserve(ctx, &counters, PRIM_COUNTER_BYTES, "counters"));
  ctx->gpu.counters = counters.memory;
  return prim_zero(ctx, counters.memory, counters.bytes);
}

static void write_name(prim_context *ctx) {
  char *name = ctx->name;
  size_t room = sizeof ctx->name;
  prim_gpu_traits gpu = ctx->gpu.traits;
  switch (gpu.backend) {
  case PRIM_BACKEND_HOST: snprintf(name, room, "host"); break;
  case PRIM_BACKEND_NVIDIA:
    snprintf(name, room, "NVIDIA sm_%x, device %d", gpu.architecture, ctx->device);
    break;
  case PRIM_BACKEND_AMD:
    if (gpu.architecture)
      snprintf(name, room, "AMD gfx%x, device %d", gpu.architecture, ctx->device);
    else
      snprintf(name, room, "AMD, device %d", ctx->device);
    break;
  case PRIM_BACKEND_CPU_DEVICE: snprintf(name, room, "CPU device %d", ctx->device); break;
  case PRIM_BACKEND_EMULATOR: snprintf(name, room, "emulator with %u lanes", gpu.lanes); break;
  }
}

prim_status prim_device_open(prim_context *ctx, int device) {
  ctx->gpu.traits = (prim_gpu_traits){.backend = PRIM_BACKEND_HOST, .lanes = 1, .largest_team = 1};
  PRIM_TRY(choose(ctx, device));
  if (ctx->device != PRIM_HOST)
    PRIM_TRY(examine(ctx));
  write_name(ctx);
  if (prim_call_is_on_gpu(ctx))
    return prepare_gpu(ctx);
  if (ctx->flags & PRIM_REQUIRE_GPU)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "PRIM_REQUIRE_GPU is set, but %s",
                          ctx->device == PRIM_HOST
                              ? ctx->reason
                              : "this build's devices are CPUs (PRIM_OFFLOAD_ARCH=cpu)");
  return PRIM_OK;
}

void prim_device_close(prim_context *ctx) {
  if (ctx->gpu.counters)
    prim_runtime_free(ctx->device, ctx->gpu.counters);
  if (ctx->pinned_slots)
    prim_runtime_free_pinned(ctx->device, ctx->pinned_slots);
  if (ctx->gpu.mailbox)
    prim_runtime_free_pinned(ctx->device, ctx->gpu.mailbox);
}
