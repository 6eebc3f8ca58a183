#include <prim/api/scan.h>

#include "field.h"
#include "lib/backend/field_scan.h"
#include "lib/backend/scan.h"

enum { IN, OUT, CARRY, MASK };
enum { INCLUSIVE, EXCLUSIVE };

static const prim_operand operands[] = {
    {"in", PRIM_HOLDS_NUMBERS, PRIM_READ, .in_place_group = 1, .takes_sections = true},
    {"out", PRIM_HOLDS_NUMBERS, PRIM_WRITE, .in_place_group = 1, .takes_sections = true},
    {"carry", PRIM_HOLDS_NUMBERS, PRIM_UPDATE, .role = PRIM_IS_SCALAR, .is_optional = true},
    PRIM_SCOPE_OPERANDS};

static prim_status check(prim_context *ctx, prim_call *call) {
  return prim_check_fold(ctx, call, call->choices.op, IN, OUT);
}

static prim_status check_in_scope(prim_context *ctx, prim_call *call) {
  PRIM_TRY(check(ctx, call));
  if (call->choices.dims && call->views[CARRY].data)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "carry is given, but a scan along dimensions takes none");
  return prim_check_scope(ctx, call, OUT);
}

static prim_status scan_array(prim_context *ctx, const prim_call *call) {
  const prim_view *views = call->views;
  prim_scan_job job = {.in = views[IN].data,
                       .n = views[IN].count,
                       .fold = prim_fold_of(call, IN, OUT),
                       .is_exclusive = call->description->form == EXCLUSIVE,
                       .out = views[OUT].data,
                       .carry = views[CARRY].data,
                       .start = views[CARRY].is_on_host ? views[CARRY].data : NULL};
  uint64_t identity[2];
  if (job.is_exclusive && !job.carry) {
    prim_write_identity(job.fold, identity);
    job.start = identity;
  }
  return job.n == 0 ? PRIM_OK : PRIM_DISPATCH(ctx, prim_host_scan, prim_gpu_scan, &job);
}

static prim_status scan_field(prim_context *ctx, const prim_call *call,
                              const prim_field_views *views) {
  if (prim_is_plain(views) || views->items.count == 0)
    return scan_array(ctx, call);
  prim_view carry = call->views[CARRY];
  prim_field_scan_job job = {.is_exclusive = call->description->form == EXCLUSIVE,
                             .carry = carry.data,
                             .start = carry.is_on_host ? carry.data : NULL};
  job.of_outputs = prim_fold_of(call, OUT, OUT);
  prim_make_field(views, PRIM_PARTS_APART, &job.field);
  job.fold = prim_word_fold_of(prim_fold_of(call, IN, OUT),
                               job.is_exclusive || prim_is_selective(&job.field.source));
  return PRIM_DISPATCH(ctx, prim_host_field_scan, prim_gpu_field_scan, &job);
}

static prim_status scan(prim_context *ctx, prim_call *call) {
  prim_field_views views = {call->views[IN], .partners = call->views[OUT]};
  return prim_align_views(&views) ? scan_field(ctx, call, &views)
                                  : prim_run_with_packed(ctx, call, OUT);
}

static prim_status scan_in_scope(prim_context *ctx, prim_call *call) {
  prim_field_views views = prim_views_in_scope(call, OUT);
  return scan_field(ctx, call, &views);
}

#define SCAN operands, MASK, .check = check, .run = scan
const prim_description prim_inclusive_scan_call = {"prim_inclusive_scan", SCAN, .form = INCLUSIVE};
const prim_description prim_exclusive_scan_call = {"prim_exclusive_scan", SCAN, .form = EXCLUSIVE};

#define SCAN_OVER PRIM_OPERANDS(operands), .check = check_in_scope, .run = scan_in_scope
const prim_description prim_inclusive_scan_over_call = {"prim_inclusive_scan_over", SCAN_OVER,
                                                        .form = INCLUSIVE};
const prim_description prim_exclusive_scan_over_call = {"prim_exclusive_scan_over", SCAN_OVER,
                                                        .form = EXCLUSIVE};

prim_status prim_inclusive_scan_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                    prim_op op, void *out, prim_type out_type, void *carry) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_numbers(out, n, out_type),
                       prim_view_of_numbers(carry, 1, out_type)};
  return PRIM_RUN(ctx, prim_inclusive_scan_call, views, .op = op);
}

prim_status prim_exclusive_scan_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                    prim_op op, void *out, prim_type out_type, void *carry) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_numbers(out, n, out_type),
                       prim_view_of_numbers(carry, 1, out_type)};
  return PRIM_RUN(ctx, prim_exclusive_scan_call, views, .op = op);
}

prim_status prim_inclusive_scan_over_raw(prim_context *ctx, const void *in, prim_type type,
                                         size_t n, const prim_scope *scope, prim_op op, void *out,
                                         prim_type out_type, void *carry) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_numbers(out, n, out_type),
                       prim_view_of_numbers(carry, 1, out_type), PRIM_SCOPE_VIEWS(scope)};
  return PRIM_RUN(ctx, prim_inclusive_scan_over_call, views, .op = op, PRIM_SCOPE_CHOICES(scope));
}

prim_status prim_exclusive_scan_over_raw(prim_context *ctx, const void *in, prim_type type,
                                         size_t n, const prim_scope *scope, prim_op op, void *out,
                                         prim_type out_type, void *carry) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_numbers(out, n, out_type),
                       prim_view_of_numbers(carry, 1, out_type), PRIM_SCOPE_VIEWS(scope)};
  return PRIM_RUN(ctx, prim_exclusive_scan_over_call, views, .op = op, PRIM_SCOPE_CHOICES(scope));
}
