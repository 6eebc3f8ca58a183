/* The course of every call. */
#include "checks.h"
#include "lib/context/choice.h"
#include "lib/context/failure.h"
#include "lib/context/log.h"
#include "lib/context/queue.h"
#include "lib/context/results.h"
#include "lib/context/scratch.h"
#include "lib/context/site.h"
#include "lib/process/floating_mode.h"
#include "lib/process/stack.h"
#include "packing.h"
#include "scalars.h"
#include "staging.h"

/* A call with no items needs no scratch, but would write its scalars. */
static prim_status make_job(prim_context *ctx, prim_call *call) {
  if (ctx->is_measuring && prim_longest_array(call) == 0)
    return prim_stop_if_measuring(ctx);
  for (size_t i = 0; i < call->n_views; i++)
    if (prim_must_be_packed(call, i))
      return prim_run_packed(ctx, call);
  return call->description->run(ctx, call);
}

/* Then one array may have come under two names, which only its address on the device shows. */
static bool mixes_mappings_with_addresses(const prim_call *call, const prim_placement *places) {
  bool has_mapping = false, has_address = false;
  for (size_t i = 0; i < call->n_views; i++)
    if (places[i].found.lies == PRIM_LIES_MAPPED)
      has_mapping = true;
    else
      has_address |= !places[i].is_staged && prim_is_array(prim_operand_of(call, i));
  return has_mapping && has_address;
}

static prim_status run_back_end(prim_context *ctx, prim_call *call, prim_placement *places) {
  prim_held_scalars held;
  PRIM_TRY(prim_bind_scalars(ctx, call, places, &held));
  prim_status status = make_job(ctx, call);
  if (status == PRIM_OK || call->is_idle)
    PRIM_TRY(prim_send_scalars(ctx, call, places));
  PRIM_TRY(status);
  if (ctx->is_measuring || !ctx->queue.waits)
    return PRIM_OK;
  PRIM_TRY(prim_end_work(ctx));
  PRIM_TRY(prim_stage_out(ctx, call, places));
  prim_deliver_results(ctx->site);
  return PRIM_OK;
}

/* A call that waits leaves no work behind, even if it fails between two launches. */
static prim_status conclude(prim_context *ctx, const prim_call *call, const prim_placement *places,
                            prim_status status) {
  if (status == PRIM_OK)
    return PRIM_OK;
  prim_unbind_scalars(call, places);
  if (ctx->queue.waits && ctx->queue.has_work && !prim_is_capturing(ctx) &&
      prim_end_work(ctx) == PRIM_HALTED)
    status = PRIM_HALTED;
  return prim_status_after(ctx, status);
}

static prim_status wait_if_need_be(prim_context *ctx, const prim_call *call,
                                   const prim_placement *places) {
  for (size_t i = 0; i < call->n_views; i++) {
    if (places[i].is_staged && prim_is_capturing(ctx))
      return prim_refuse_view(ctx, PRIM_ERROR_MAPPING, call, i,
                              "would have to be staged, but a graph is being captured: map it, or "
                              "put it in device memory");
    if (places[i].is_staged)
      return prim_clear_way(ctx, "must wait");
  }
  return ctx->queue.waits ? prim_clear_way(ctx, "always waits: make it outside the capture")
                          : PRIM_OK;
}

/* Mappings are looked into only once staging has its memory: on a full GPU, the program's runtime
 * would abort on being asked. */
static prim_status run_on_device(prim_context *ctx, prim_call *call, prim_placement *places) {
  prim_begin_work(ctx, call->description->always_waits);
  PRIM_TRY(prim_place_views(ctx, call, places));
  if (!ctx->is_measuring)
    PRIM_TRY(wait_if_need_be(ctx, call, places));
  PRIM_TRY(prim_reserve_staging(ctx, call, places));
  PRIM_TRY(prim_check_host_copies(ctx, call, places));
  prim_staged_shapes shapes;
  PRIM_TRY(prim_stage_in(ctx, call, places, &shapes));
  if (!ctx->is_measuring && mixes_mappings_with_addresses(call, places))
    PRIM_TRY(prim_check_overlaps(ctx, call));
  return run_back_end(ctx, call, places);
}

static prim_status run_whole(prim_context *ctx, prim_call *call) {
  prim_placement places[PRIM_MOST_VIEWS];
  int device;
  PRIM_TRY(prim_check_views(ctx, call));
  PRIM_TRY(prim_find_views(ctx, call, places, &device));
  PRIM_TRY(prim_check_overlaps(ctx, call));
  if (device != PRIM_NO_DEVICE)
    ctx->reason = "it holds the call's arrays";
  PRIM_TRY(device == PRIM_NO_DEVICE ? prim_enter_own_device(ctx) : prim_enter(ctx, device));
  prim_status status = conclude(ctx, call, places, run_on_device(ctx, call, places));
  prim_leave(ctx);
  return status;
}

typedef struct {
  prim_context *ctx;
  prim_call *call;
  prim_status status;
} attempt;

static void make_attempt(void *work) {
  attempt *made = work;
  made->status = run_whole(made->ctx, made->call);
}

/* The outer call has found the arrays, and the scalars are its own. */
static prim_status run_step(prim_context *ctx, prim_call *call) {
  prim_placement places[PRIM_MOST_VIEWS];
  PRIM_TRY(prim_check_views(ctx, call));
  for (size_t i = 0; i < call->n_views; i++)
    places[i] = (prim_placement){.given = call->views[i].data};
  return conclude(ctx, call, places, run_back_end(ctx, call, places));
}

static prim_status run_logged(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_call_begin(&ctx, call->description->name));
  if (ctx->is_running)
    return run_step(ctx, call);
  size_t items = ctx->log.is_on ? prim_longest_array(call) : 0;
  prim_log_begin(ctx);
  ctx->is_running = true;
  attempt made = {ctx, call, PRIM_OK};
  prim_with_long_stack(make_attempt, &made);
  prim_status status = made.status;
  ctx->is_running = false;
  if (status == PRIM_OK)
    prim_log_end(ctx, items);
  else
    prim_note_failure(ctx, status);
  return status;
}

prim_status prim_run(prim_context *ctx, prim_call *call) {
  prim_floating_mode callers;
  prim_enter_default_mode(&callers);
  prim_status status = run_logged(ctx, call);
  prim_leave_default_mode(&callers);
  return status;
}
