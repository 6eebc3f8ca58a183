/* Template: one engine's reduce. */
typedef struct {
  FOLD_ID(value) * result;
  fold_masks masks;
} FOLD_ID(outlet);

PRIM_INLINE void FOLD_ID(deliver)(FOLD_ID(outlet) outlet, FOLD_ID(value) total) {
  *outlet.result = FOLD_ID(to_output)(total, outlet.masks);
}

#define PRIM_OUTLET_T FOLD_ID(outlet)
#define PRIM_DELIVER FOLD_ID(deliver)
#include "reduction-inl.h"

static prim_status FOLD_ID(enqueue)(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_reduce_job *job = work;
  fold_masks masks = fold_masks_of(job->fold);
  return FOLD_ID(reduce_on_gpu)(ctx, (FOLD_ID(reduce_source)){job->in, masks}, job->n,
                                (FOLD_ID(outlet)){job->result, masks});
}

static const prim_back_end FOLD_ID(back_end) = {.enqueue = FOLD_ID(enqueue)};
