/* Template: one engine's reduce. */
#include <prim/device/reduce.h>

static prim_status FOLD_ID(run)(prim_context *ctx, const prim_reduce_job *job) {
  fold_masks masks = fold_masks_of(job->fold);
  FOLD_ID(value) total;
  PRIM_TRY(FOLD_ID(reduce_on_gpu)(ctx, (FOLD_ID(reduce_source)){job->in, masks}, job->n, &total));
  total = FOLD_ID(to_output)(total, masks);
  memcpy(job->result, &total, sizeof total);
  return PRIM_OK;
}
