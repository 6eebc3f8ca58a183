#include <prim/api/scan.h>

#include "checks.h"
#include "jobs/scan.h"

static prim_status scan(prim_context *ctx, const char *name, prim_scan_job job) {
  PRIM_TRY(prim_call_begin(&ctx, name));
  PRIM_TRY(prim_check_fold(ctx, job.fold, "in", "out"));
  prim_operand arrays[] = {prim_numbers("in", job.in, job.n, job.fold.in_type, PRIM_READ),
                           prim_numbers("out", job.out, job.n, job.fold.out_type, PRIM_WRITE)};
  arrays[0].in_place_group = arrays[1].in_place_group = 1;
  PRIM_TRY(prim_call_bind(ctx, arrays, PRIM_COUNT_OF(arrays)));
  PRIM_TRY(prim_check_apart(ctx, "carry", job.carry, arrays[1].item_size, PRIM_WRITE));
  if (job.n == 0)
    return prim_call_end_early(ctx);

  uint64_t identity[2];
  if (job.is_exclusive && !job.carry) {
    prim_write_identity(job.fold, identity);
    job.carry = identity;
  }
  job.in = arrays[0].address;
  job.out = arrays[1].address;
  return prim_call_end(ctx, PRIM_DISPATCH(ctx, scan, &job));
}

prim_status prim_inclusive_scan_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                    prim_op op, void *out, prim_type out_type, void *carry) {
  return scan(ctx, "prim_inclusive_scan",
              (prim_scan_job){in, n, {op, type, out_type}, false, out, carry});
}

prim_status prim_exclusive_scan_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                    prim_op op, void *out, prim_type out_type, void *carry) {
  return scan(ctx, "prim_exclusive_scan",
              (prim_scan_job){in, n, {op, type, out_type}, true, out, carry});
}
