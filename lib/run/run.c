/* The course of every call. */
#include <prim/arch/compiler.h>

#include "checks.h"
#include "jobs/indices.h"
#include "lib/context/choice.h"
#include "lib/context/log.h"
#include "lib/context/scratch.h"
#include "lib/context/site.h"
#include "lib/process/floating_mode.h"
#include "lib/process/stack.h"
#include "staging.h"

static size_t longest_array(const prim_call *call) {
  size_t longest = 0;
  for (size_t i = 0; i < call->n_views; i++)
    if (prim_is_array(prim_operand_of(call, i)))
      longest = PRIM_GREATER(longest, call->views[i].count);
  return longest;
}

/* The back ends count in a size_t and from 0. The caller's variable has its own type and base. */
static prim_status run_counting(prim_context *ctx, prim_call *call, size_t i) {
  prim_view given = call->views[i];
  bool is_position = prim_operand_of(call, i)->contents == PRIM_HOLDS_POSITION;
  size_t longest = longest_array(call), counted = 0;
  PRIM_TRY(prim_check_counts_to(ctx, call, i, longest - (is_position && longest)));
  call->views[i] = prim_view_of_count(&counted);
  prim_status status = call->description->run(ctx, call);
  call->views[i] = given;
  PRIM_TRY(status);
  PRIM_TRY(prim_check_counts_to(ctx, call, i, counted)); /* across ranks, it can pass `longest` */
  prim_set_index(prim_indices_at(given.data, given.type, given.base), 0, counted);
  return PRIM_OK;
}

/* A call with no items needs no scratch, but would write its scalars. */
static prim_status dispatch(prim_context *ctx, prim_call *call) {
  if (ctx->is_measuring && longest_array(call) == 0)
    return prim_stop_if_measuring(ctx);
  prim_begin_plan(ctx);
  for (size_t i = 0; i < call->n_views; i++)
    if (prim_operand_of(call, i)->contents >= PRIM_HOLDS_COUNT)
      return run_counting(ctx, call, i);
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

/* Mappings are looked into only once staging has its memory: on a full GPU, the program's runtime
 * would abort on being asked. */
static prim_status run_on_device(prim_context *ctx, prim_call *call, prim_placement *places) {
  PRIM_TRY(prim_place_views(ctx, call, places));
  PRIM_TRY(prim_reserve_staging(ctx, call, places));
  PRIM_TRY(prim_check_host_copies(ctx, call, places));
  PRIM_TRY(prim_stage_in(ctx, call, places));
  if (!ctx->is_measuring && mixes_mappings_with_addresses(call, places))
    PRIM_TRY(prim_check_overlaps(ctx, call));
  PRIM_TRY(dispatch(ctx, call));
  return prim_stage_out(ctx, call, places);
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
  prim_status status = run_on_device(ctx, call, places);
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

/* The outer call has found the arrays. While it rehearses, its own pieces have no addresses yet. */
static prim_status run_step(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_check_views(ctx, call));
  for (size_t i = 0; i < call->n_views; i++)
    if (!call->views[i].data && call->views[i].count && prim_is_array(prim_operand_of(call, i)))
      call->views[i].data = (void *)((i + 1) * PRIM_PIECE_ALIGNMENT);
  return dispatch(ctx, call);
}

static prim_status run_logged(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_call_begin(&ctx, call->description->name));
  if (ctx->is_running)
    return run_step(ctx, call);
  size_t items = ctx->log.is_on ? longest_array(call) : 0;
  prim_log_begin(ctx);
  ctx->is_running = true;
  attempt made = {ctx, call, PRIM_OK};
  prim_with_long_stack(make_attempt, &made);
  prim_status status = made.status;
  ctx->is_running = false;
  ctx->outer.kept_bytes = 0;
  if (status == PRIM_OK)
    prim_log_end(ctx, items);
  else
    prim_log_failure(ctx, status);
  return status;
}

prim_status prim_run(prim_context *ctx, prim_call *call) {
  prim_floating_mode callers;
  prim_enter_default_mode(&callers);
  prim_status status = run_logged(ctx, call);
  prim_leave_default_mode(&callers);
  return status;
}
