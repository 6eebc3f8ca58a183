/* Template: unique and remove for keys of one width. */
typedef filter_rule PRIM_JOIN(W(filter), selector);

PRIM_INLINE uint32_t PRIM_JOIN(W(filter), select)(filter_rule rule, const WORD *in,
                                                  prim_stretch stretch, unsigned at, WORD *items) {
  enum { ROWS = PRIM_SLIDE_BATCH(sizeof(WORD)) };
  bool has_previous = rule.is_unique && stretch.first + at > 0;
  in += stretch.first;
  WORD above = has_previous ? (in + at)[-1] : (WORD)rule.value;
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    items[row] = in[prim_offset_in_batch(stretch, at, row)];

  uint32_t keeps = rule.is_unique && !has_previous && prim_lane() == 0;
  above = W(prim_rank)(above, rule.order);
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++) {
    WORD rank = W(prim_rank)(items[row], rule.order);
    WORD unwanted = !rule.is_unique || prim_lane() == PRIM_LANES - 1 ? above : rank;
    prim_shuffle(&unwanted, sizeof unwanted, PRIM_FROM_LANE, (prim_lane() - 1) % PRIM_LANES);
    keeps |= (uint32_t)(rank != unwanted) << row;
    above = rule.is_unique ? rank : above;
  }
  return keeps;
}

#define PRIM_SLIDE_PREFETCHES
#define PRIM_SLIDE_NAME W(filter)
#define PRIM_SLIDE_T WORD
#include <prim/device/compact_kernel.h>

static prim_status W(filter)(prim_context *ctx, const prim_filter_job *job, filter_rule rule) {
  PRIM_JOIN(W(filter), job) sweep = {rule, job->in, job->n, job->out, NULL};
  return PRIM_JOIN(W(filter), run)(ctx, sweep, job->n_kept);
}
