#include <prim/detail/device/word_flags.h>

#include "lib/backend/compact.h"
#include "offload/rows.h"

typedef struct {
  prim_flags flags;
  uint64_t first, clear; /* as in the job */
  bool lists_clear;
} index_rule;

/* A bit for each of this lane's rows whose flag is not the rule's `clear`. */
PRIM_INLINE uint32_t unlike_flags(index_rule rule, prim_stretch stretch, unsigned at,
                                  unsigned rows) {
  enum { AT_ONCE = 4 };
  uint32_t set = 0;
  PRIM_NO_UNROLL
  for (unsigned row = 0; row < rows; row += AT_ONCE) {
    uint64_t flags[AT_ONCE];
    load_rows(rule.flags.data, rule.flags.size, 1,
              (item_rows){stretch.first, stretch.valid, at + row * PRIM_LANES + prim_lane(),
                          PRIM_LANES, AT_ONCE},
              flags);
    PRIM_UNROLL
    for (unsigned i = 0; i < AT_ONCE; i++)
      set |= (uint32_t)(flags[i] != rule.clear) << (row + i);
  }
  return set;
}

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
