/* Unique and remove: an item goes if it equals the one before it, or a given value. */
#include <prim/detail/team/key_order.h>
#include <prim/device/slide.h>

#include "lib/backend/compact.h"

typedef struct {
  uint64_t value;
  bool is_unique, is_floating;
} filter_rule;

#define WORD_TEMPLATE "offload/slide/filter-inl.h"
#define LEAST_BITS 8
#define MOST_BITS 64
#include "lib/backend/each_width-inl.h"

static void plan_filter(const prim_context *ctx, const void *work, prim_plan *plan) {
  const prim_filter_job *job = work;
  prim_want_slide(ctx, plan, job->n, prim_size_of(job->type));
}

static prim_status enqueue_filter(prim_context *ctx, const void *work, const prim_plan *plan) {
  const prim_filter_job *job = work;
  size_t size = prim_size_of(job->type);
  filter_rule rule = {0, !job->value, prim_order_of(job->type, PRIM_ASCENDING).is_floating};
  if (job->value)
    memcpy(&rule.value, job->value, size);
  switch (size) {
  case 1: return filter_8(ctx, job, rule);
  case 2: return filter_16(ctx, job, rule);
  case 4: return filter_32(ctx, job, rule);
  default: return filter_64(ctx, job, rule);
  }
}

const prim_back_end prim_gpu_filter = {.plan = plan_filter, .enqueue = enqueue_filter};
