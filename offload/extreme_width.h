/* Template: argmin and argmax for items of EXTREME_BITS bits, as a reduction in order. */
#define W(name) PRIM_JOIN(name, EXTREME_BITS)

typedef struct {
  W(prim_bits) rank;
  size_t index;
} W(candidate);

/* A NaN's rank is the last, and no number's is the first, so adding 1 to all puts NaNs first. */
PRIM_INLINE W(candidate) W(nominate)(W(prim_bits) item, size_t index, prim_key_order order) {
  return (W(candidate)){(W(prim_bits))(W(prim_rank)(item, order) + order.is_floating), index};
}

PRIM_INLINE W(candidate) W(better)(W(candidate) left, W(candidate) right) {
  return right.rank < left.rank ? right : left;
}

#define PRIM_NAME W(extreme)
#define PRIM_T W(candidate)
#define PRIM_OP W(better)
#define PRIM_INPUTS(ARRAY) ARRAY(W(prim_bits), in)
#define PRIM_LOAD W(nominate)
#define PRIM_PARAMS_T prim_key_order
#include <prim/device/reduce.h>

static prim_status W(find_extreme)(prim_context *ctx, const prim_extreme_job *job,
                                   prim_key_order order) {
  W(candidate) best;
  PRIM_JOIN(W(extreme), reduce_source) source = {job->in, order};
  PRIM_TRY(PRIM_JOIN(W(extreme), reduce_on_gpu)(ctx, source, job->n, &best));
  *job->index = best.index;
  return PRIM_OK;
}

#undef W
#undef EXTREME_BITS
