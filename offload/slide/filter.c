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
#include "offload/each_word-inl.h"

prim_status prim_gpu_filter(prim_context *ctx, const prim_filter_job *job) {
  size_t size = prim_size_of(job->type);
  filter_rule rule = {0, !job->value, prim_order_of(job->type, PRIM_ASCENDING).is_floating};
  if (job->value)
    memcpy(&rule.value, job->value, size);
  prim_want_slide(ctx, job->n, size);
  PRIM_TRY(prim_scratch_get(ctx));
  switch (size) {
  case 1: return filter_8(ctx, job, rule);
  case 2: return filter_16(ctx, job, rule);
  case 4: return filter_32(ctx, job, rule);
  default: return filter_64(ctx, job, rule);
  }
}
