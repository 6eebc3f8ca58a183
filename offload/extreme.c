#include <prim/team/key_order.h>

#include "jobs/reduce.h"

#define EXTREME_BITS 8
#include "extreme_width.h"
#define EXTREME_BITS 16
#include "extreme_width.h"
#define EXTREME_BITS 32
#include "extreme_width.h"
#define EXTREME_BITS 64
#include "extreme_width.h"

prim_status prim_gpu_find_extreme(prim_context *ctx, const prim_extreme_job *job) {
  prim_key_order order =
      prim_order_of(job->type, job->op == PRIM_MAX ? PRIM_DESCENDING : PRIM_ASCENDING);
  switch (prim_size_of(job->type)) {
  case 1: return find_extreme_8(ctx, job, order);
  case 2: return find_extreme_16(ctx, job, order);
  case 4: return find_extreme_32(ctx, job, order);
  default: return find_extreme_64(ctx, job, order);
  }
}
