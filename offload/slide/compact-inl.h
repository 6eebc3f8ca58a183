/* Template: compaction by flags, in words of one width, and the count of flags of that width. */
#define PRIM_SLIDE_NAME W(flagged)
#define PRIM_SLIDE_T WORD
#include <prim/detail/device/compact_words-inl.h>

static prim_status W(sift)(prim_context *ctx, const prim_partition_job *job, rejection rejected) {
  size_t words = job->move.item_size / sizeof(WORD);
  PRIM_JOIN(W(flagged), job)
  sweep = {.selector = {job->flags.data, (unsigned)job->flags.size, prim_divider_of(words)},
           .in = job->move.in,
           .n = job->n * words,
           .out = job->move.out,
           .n_kept = job->n_selected,
           .words_an_item = words,
           .rejected = rejected.out,
           .gap = rejected.gap};
  return PRIM_JOIN(W(flagged), slide_on_gpu)(ctx, sweep);
}

#if WORD_BITS <= 64
PRIM_INLINE uint64_t W(is_set)(WORD flag, size_t index) { return flag != 0; }

#define PRIM_NAME W(flags)
#define PRIM_T uint64_t
#define PRIM_OP prim_slide_add
#define PRIM_COMMUTATIVE
#define PRIM_INPUTS(ARRAY) ARRAY(WORD, flags)
#define PRIM_LOAD W(is_set)
#define PRIM_OUTLET_T count_outlet
#define PRIM_DELIVER deliver_count
#include "offload/reduction-inl.h"

static prim_status W(count)(prim_context *ctx, const void *flags, size_t n, count_outlet outlet) {
  PRIM_JOIN(W(flags), reduce_source) source = {flags};
  return PRIM_JOIN(W(flags), reduce_on_gpu)(ctx, source, n, outlet);
}
#endif
