#include "validate.h"

#include "lib/context/verdict.h"

prim_status prim_check_unless_on_gpu(prim_context *ctx, const char *name, prim_validate_job check) {
  if (prim_call_is_on_gpu(ctx) || ctx->is_measuring || check.n == 0)
    return PRIM_OK;
  size_t at = prim_first_bad_index(ctx, &check);
  if (at == check.n)
    return PRIM_OK;
  prim_verdict verdict = prim_verdict_on(prim_suspect_for(ctx, name), check, at);
  return prim_halt(ctx, &verdict);
}

prim_status prim_only_check(prim_context *ctx, prim_call *call, const char *name,
                            prim_validate_job check) {
#if PRIM_HAS_KERNELS
  if (prim_call_is_on_gpu(ctx) && !ctx->is_measuring && check.n > 0)
    PRIM_TRY(prim_gpu_validate(ctx, name, check));
#endif
  PRIM_TRY(prim_check_unless_on_gpu(ctx, name, check));
  return prim_end_idle(call);
}
