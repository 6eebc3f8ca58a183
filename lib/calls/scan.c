#include <prim/api/scan.h>

#include "entry.h"
#include "lib/backend/scan.h"

enum { IN, OUT, CARRY };
enum { INCLUSIVE, EXCLUSIVE };

static const prim_operand operands[] = {
    {"in", PRIM_HOLDS_NUMBERS, PRIM_READ, .in_place_group = 1},
    {"out", PRIM_HOLDS_NUMBERS, PRIM_WRITE, .in_place_group = 1},
    {"carry", PRIM_HOLDS_NUMBERS, PRIM_UPDATE, .role = PRIM_IS_SCALAR, .is_optional = true}};

static prim_status check(prim_context *ctx, prim_call *call) {
  return prim_check_fold(ctx, call, call->choices.op, IN, OUT);
}

static prim_status scan(prim_context *ctx, prim_call *call) {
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

#define SCAN PRIM_OPERANDS(operands), .check = check, .run = scan
const prim_description prim_inclusive_scan_call = {"prim_inclusive_scan", SCAN, .form = INCLUSIVE};
const prim_description prim_exclusive_scan_call = {"prim_exclusive_scan", SCAN, .form = EXCLUSIVE};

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
