/* Template: a compaction whose items are their own indices, of one width. */
typedef index_rule PRIM_JOIN(W(list), selector);

PRIM_INLINE uint32_t PRIM_JOIN(W(list), select)(index_rule rule, const WORD *in,
                                                prim_stretch stretch, unsigned at, WORD *indices) {
  enum { ROWS = PRIM_SLIDE_BATCH(sizeof(WORD)) };
  PRIM_UNROLL
  for (unsigned row = 0; row < ROWS; row++)
    indices[row] = (WORD)(rule.first + stretch.first + at + prim_lane()) + row * PRIM_LANES;
  if (rule.clear || rule.lists_clear)
    return unlike_flags(rule, stretch, at, ROWS) ^ (rule.lists_clear ? UINT32_MAX : 0);
  prim_word_flags flags = word_flags_of(rule);
  return prim_is_plain_batch(flags, stretch, at, ROWS)
             ? prim_plain_flags(flags, stretch.first + at, ROWS)
             : prim_any_flags(flags, stretch, at, ROWS);
}

#define PRIM_SLIDE_NAME W(list)
#define PRIM_SLIDE_T WORD
#include <prim/detail/device/compact_kernel-inl.h>

static prim_status W(list)(prim_context *ctx, const prim_flagged_job *job) {
  PRIM_JOIN(W(list), job)
  sweep = {.selector = {job->flags, job->first, job->clear, job->lists_clear},
           .n = job->n,
           .out = job->indices.data,
           .n_kept = job->n_indices};
  return PRIM_JOIN(W(list), slide_on_gpu)(ctx, sweep);
}
