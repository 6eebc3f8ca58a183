/* A few positions are found in rounds. Many are read from a sorted copy. */
#include "select.h"

#include <prim/api/select.h>

#include "entry.h"
#include "lib/backend/permute.h"
#include "lib/context/transfer.h"
#include "steps.h"

enum { KEYS = PRIM_SELECT_KEYS, POSITIONS = PRIM_SELECT_POSITIONS, OUT = PRIM_SELECT_OUT };

static const prim_operand operands[] = {
    {"keys", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"positions", PRIM_HOLDS_INDICES, PRIM_READ, PRIM_IS_VALUE, .is_optional = true},
    {"out", PRIM_HOLDS_REALS, PRIM_WRITE, .role = PRIM_IS_ARRAY}};

static prim_status check_list(prim_context *ctx, prim_call *call) {
  prim_view positions = call->views[POSITIONS];
  if (positions.count == 0 || prim_call_is_measuring(ctx))
    return PRIM_OK;
  return prim_check_pointer(ctx, "positions", positions.data);
}

prim_status prim_steps_check_positions(prim_context *ctx, const prim_call *call, size_t n) {
  prim_view positions = call->views[POSITIONS];
  for (size_t i = 0; positions.data && i < positions.count; i++) {
    uint64_t given = prim_position_at(call, i) + (uint64_t)positions.base;
    bool is_negative = prim_is_signed_integer(positions.type) && given > INT64_MAX;
    if (prim_position_at(call, i) >= n)
      return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                            "positions[%zu] is %s%llu, but there are %zu keys, counted from %d", i,
                            is_negative ? "-" : "",
                            (unsigned long long)(is_negative ? -given : given), n, positions.base);
  }
  return PRIM_OK;
}

size_t prim_steps_list_wishes(const prim_call *call, size_t first, prim_wish *wishes) {
  size_t n = PRIM_LESSER(call->views[POSITIONS].count - first, PRIM_MOST_TARGETS);
  for (size_t slot = 0; slot < n; slot++) {
    prim_wish wish = prim_position_at(call, first + slot) * PRIM_MOST_TARGETS + slot;
    size_t at = slot;
    for (; at > 0 && wishes[at - 1] > wish; at--)
      wishes[at] = wishes[at - 1];
    wishes[at] = wish;
  }
  return n;
}

/* The host's sort uses vectors, and its rounds do not. */
const prim_single_round *prim_steps_round_for(const prim_context *ctx, size_t n,
                                              size_t n_positions) {
  enum { MOST_ON_HOST = 4, FEWEST_KEYS_ON_HOST = 8192 };
  bool gains = prim_call_is_on_gpu(ctx) ? n_positions <= PRIM_MOST_TARGETS
                                        : n_positions <= MOST_ON_HOST && n >= FEWEST_KEYS_ON_HOST;
  return gains && n > 0 ? PRIM_EITHER(ctx, prim_host_round, prim_gpu_round) : NULL;
}

prim_status prim_steps_sort_codes(prim_context *ctx, prim_view keys, void *codes) {
  prim_recode_job encoding = prim_encoding_of(keys.data, keys.type, keys.count, codes);
  PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_recode, prim_gpu_recode, &encoding));
  prim_sort_job sort = prim_sort_of_codes(keys, codes);
  return sort.n > 1 ? PRIM_DISPATCH(ctx, prim_host_sort, prim_gpu_sort, &sort) : PRIM_OK;
}

enum { CODES, SENT_POSITIONS };

static void plan_by_sorting(const prim_context *ctx, const void *job, prim_plan *plan) {
  const prim_view *views = ((const prim_call *)job)->views;
  prim_sort_job sort = prim_sort_of_codes(views[KEYS], NULL);
  prim_want_piece(plan, CODES, views[KEYS].count, views[KEYS].item_size);
  prim_want_piece(plan, SENT_POSITIONS, views[POSITIONS].count, views[POSITIONS].item_size);
  prim_steps_want_sort(ctx, plan, &sort);
}

/* A graph must hold its own copy, so a queued call sends the list as its launches' arguments. */
static prim_status send_list(prim_context *ctx, prim_view list, void *to) {
  size_t bytes = list.count * list.item_size;
  return prim_call_is_on_gpu(ctx) && prim_hints_of(ctx)
             ? prim_transfer(ctx, PRIM_TO_DEVICE, list.data, bytes, to)
             : prim_assign(ctx, list.data, bytes, to);
}

static prim_status select_by_sorting(prim_context *ctx, const void *job, const prim_plan *plan) {
  const prim_view *views = ((const prim_call *)job)->views;
  prim_view keys = views[KEYS], out = views[OUT];
  prim_indexed_job gather = {plan->pieces[CODES], out.data,
                             keys.item_size,      prim_indices_of(views[POSITIONS]),
                             out.count,           keys.count};
  gather.indices.data = plan->pieces[SENT_POSITIONS];
  PRIM_TRY(send_list(ctx, views[POSITIONS], gather.indices.data));
  PRIM_TRY(prim_steps_sort_codes(ctx, keys, plan->pieces[CODES]));
  PRIM_TRY(PRIM_DISPATCH(ctx, prim_host_gather, prim_gpu_gather, &gather));
  prim_recode_job decoding = prim_encoding_of(out.data, out.type, out.count, out.data);
  decoding.decodes = true;
  return PRIM_DISPATCH(ctx, prim_host_recode, prim_gpu_recode, &decoding);
}

static prim_status select_keys(prim_context *ctx, prim_call *call) {
  static const prim_back_end by_sorting = {.plan = plan_by_sorting, .enqueue = select_by_sorting};
  prim_view keys = call->views[KEYS], out = call->views[OUT];
  PRIM_TRY(prim_steps_check_positions(ctx, call, keys.count));
  if (out.count == 0)
    return prim_end_idle(call);
  if (!prim_steps_round_for(ctx, keys.count, out.count))
    return prim_dispatch(ctx, &by_sorting, call);
  prim_wish wishes[PRIM_MOST_TARGETS];
  prim_select_job job = {prim_selection_of(keys.data, keys.type, keys.count), wishes,
                         call->views[POSITIONS].data ? prim_steps_list_wishes(call, 0, wishes) : 0,
                         out.data};
  return PRIM_DISPATCH(ctx, prim_host_select, prim_gpu_select, &job);
}

const prim_description prim_select_call = {"prim_select", PRIM_OPERANDS(operands),
                                           .check = check_list, .run = select_keys};

prim_status prim_select_raw(prim_context *ctx, const void *keys, prim_type key_type, size_t n,
                            const size_t *positions, size_t n_positions, void *out) {
  prim_view views[] = {prim_view_of_numbers(keys, n, key_type),
                       prim_view_of_positions(positions, n_positions),
                       prim_view_of_numbers(out, n_positions, key_type)};
  return PRIM_RUN(ctx, prim_select_call, views, 0);
}
