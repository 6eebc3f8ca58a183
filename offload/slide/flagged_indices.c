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
#include "offload/each_word-inl.h"

prim_status prim_gpu_flagged_indices(prim_context *ctx, const prim_flagged_job *job) {
  prim_want_slide(ctx, job->n, job->indices.size);
  PRIM_TRY(prim_scratch_get(ctx));
  return job->indices.size == 4 ? list_32(ctx, job) : list_64(ctx, job);
}
