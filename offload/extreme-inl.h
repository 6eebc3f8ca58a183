/* Template: argmin and argmax for items of one width, as a reduction. */
#if WORD_BITS == 64
#define CANDIDATE wide_candidate
#else
#define CANDIDATE narrow_candidate
#endif

/* A NaN's rank is the last, and no number's is the first, so adding 1 to all puts NaNs first. */
PRIM_INLINE CANDIDATE W(nominate)(WORD item, size_t index, prim_key_order order) {
  WORD rank = (WORD)(W(prim_rank)(item, order) + order.is_floating);
  return (CANDIDATE)rank << INDEX_BITS | (uint32_t)index;
}

PRIM_INLINE CANDIDATE W(better)(CANDIDATE a, CANDIDATE b) { return PRIM_LESSER(a, b); }

#define PRIM_NAME W(extreme)
#define PRIM_T CANDIDATE
#define PRIM_OP W(better)
#define PRIM_COMMUTATIVE
#define PRIM_INPUTS(ARRAY) ARRAY(WORD, in)
#define PRIM_LOAD W(nominate)
#define PRIM_PARAMS_T prim_key_order
#define PRIM_OUTLET_T extreme_outlet
#define PRIM_DELIVER keep_best
#include "reduction-inl.h"

static prim_status W(find_extreme)(prim_context *ctx, const prim_extreme_job *job,
                                   prim_key_order order) {
  for (size_t first = 0, n; first < job->n; first += n) {
    n = PRIM_LESSER(job->n - first, SLICE);
    PRIM_JOIN(W(extreme), reduce_source) source = {(const WORD *)job->in + first, order};
    extreme_outlet outlet = {first, prim_notes_of(ctx),
                             first + n == job->n ? job->index : (prim_indices){0}};
    PRIM_TRY(PRIM_JOIN(W(extreme), reduce_on_gpu)(ctx, source, n, outlet));
  }
  return PRIM_OK;
}

#undef CANDIDATE
