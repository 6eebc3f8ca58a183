#include "choice.h"

#include <stdio.h>

#include "environment.h"
#include "lib/locate/callers_device.h"
#include "lib/process/floating_mode.h"
#include "site.h"

int prim_device_of_rank(void) {
  int count = prim_device_count();
  return count ? prim_rank_on_node().number % count : 0;
}

static prim_status settle_on(prim_context *ctx, int chosen, const char *reason, int *device) {
  *device = chosen;
  ctx->reason = reason;
  return PRIM_OK;
}

static prim_status settle_on_host(prim_context *ctx, int *device) {
  if (!ctx->is_redirected)
    return settle_on(ctx, PRIM_HOST, "PRIM_HOST was asked for", device);
  if (ctx->flags & PRIM_DEVICE_POINTERS && prim_device_count() > 0)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE,
                          "PRIM_DEVICE is host, but flags has PRIM_DEVICE_POINTERS: the host "
                          "cannot read a device's addresses");
  return settle_on(ctx, PRIM_HOST, "PRIM_DEVICE is host", device);
}

static prim_status settle_by_rank(prim_context *ctx, int count, int *device) {
  prim_local_rank rank = prim_rank_on_node();
  if (!rank.variable)
    return settle_on(ctx, 0, "no launcher gave this process a rank, so it gets the first device",
                     device);
  snprintf(ctx->worded_reason, sizeof ctx->worded_reason,
           "its rank on the node is %d, by %s, and it sees %d device%s", rank.number, rank.variable,
           count, count == 1 ? "" : "s");
  return settle_on(ctx, rank.number % count, ctx->worded_reason, device);
}

static prim_status settle_by_number(prim_context *ctx, prim_callers_choice choice, int *device) {
  const prim_runtime *runtime = prim_start_runtime();
  if (runtime->n_devices == 0)
    return prim_call_fail(ctx, PRIM_ERROR_DEVICE, "%sdevice %d does not exist: %s", choice.whose,
                          choice.device, runtime->why_none);
  if (choice.device == PRIM_NO_DEVICE)
    return settle_on(ctx, PRIM_HOST,
                     "the caller's default device is a GPU that this build has no "
                     "code for",
                     device);
  if (choice.device < PRIM_HOST || choice.device >= runtime->n_devices)
    return prim_call_fail(
        ctx, PRIM_ERROR_DEVICE,
        "%sdevice %d does not exist: the devices are 0 to %d, and the host is PRIM_HOST",
        choice.whose, choice.device, runtime->n_devices - 1);
  return settle_on(ctx, choice.device, choice.reason, device);
}

static prim_status choose_device(prim_context *ctx, int *device) {
  int asked = ctx->asked;
  if (asked == PRIM_HOST)
    return settle_on_host(ctx, device);
  if (asked < PRIM_RANK_DEVICE)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT, "device is %d, which names no device", asked);

  const prim_runtime *runtime = prim_start_runtime();
  if (runtime->n_devices == 0 && asked <= 0) /* with no device, OpenMP calls the host 0 */
    return settle_on(ctx, PRIM_HOST, runtime->why_none, device);
  if (asked == PRIM_RANK_DEVICE)
    return settle_by_rank(ctx, runtime->n_devices, device);
  if (asked == PRIM_DEFAULT_DEVICE)
    return settle_by_number(ctx, prim_callers_device(ctx->openmp.default_device), device);
  prim_callers_choice by_program = {asked, "", "it was asked for by number"};
  prim_callers_choice by_variable = {asked, "PRIM_DEVICE's ", "PRIM_DEVICE gives its number"};
  return settle_by_number(ctx, ctx->is_redirected ? by_variable : by_program, device);
}

/* Either step may start a runtime, whose arithmetic must not set off the caller's traps. */
static prim_status enter_device(prim_context *ctx, bool must_choose) {
  prim_floating_mode callers;
  prim_enter_default_mode(&callers);
  int device = ctx->site->device;
  prim_status status = must_choose ? choose_device(ctx, &device) : PRIM_OK;
  if (status == PRIM_OK)
    status = prim_enter(ctx, device);
  prim_leave_default_mode(&callers);
  return status;
}

prim_status prim_enter_first_device(prim_context *ctx) { return enter_device(ctx, true); }
prim_status prim_enter_own_device(prim_context *ctx) { return enter_device(ctx, prim_roams(ctx)); }
