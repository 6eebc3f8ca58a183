#include <prim/detail/device/word_flags.h>

#include "lib/backend/compact.h"

typedef struct {
  prim_flags flags;
  unsigned base;
} index_rule;

PRIM_INLINE prim_word_flags word_flags_of(index_rule rule) {
  return (prim_word_flags){rule.flags.data, (unsigned)rule.flags.size, prim_divider_of(1)};
}

#define WORD_TEMPLATE "offload/slide/flagged_indices-inl.h"
#define LEAST_BITS 32
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

static void plan_list(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_flagged_job *job = work;
  prim_want_slide(ctx, plan, job->n, job->indices.size);
}

static prim_status enqueue_list(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_flagged_job *job = work;
  return job->indices.size == 4 ? list_32(ctx, job) : list_64(ctx, job);
}

const prim_back_end prim_gpu_flagged_indices = {.plan = plan_list, .enqueue = enqueue_list};
