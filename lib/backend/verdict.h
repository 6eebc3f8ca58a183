/* What a call that finds bad data leaves for the host to put into words. By then the call may be
 * long over, or one of a graph's, so a verdict stands alone. */
#ifndef PRIM_BACKEND_VERDICT_H
#define PRIM_BACKEND_VERDICT_H

#include <prim/api/gpu.h>

#include "validate.h"

typedef struct {
  prim_gpu_block *block;
  const char *call, *argument; /* names that last */
  uint64_t number;             /* of the call, among its context's; never 0 */
} prim_suspect;

prim_suspect prim_suspect_for(const prim_context *ctx, const char *argument);

typedef struct prim_verdict {
  prim_suspect culprit;
  prim_validate_job check; /* of no items, if the argument is an accumulator that holds no sum */
  size_t at;
  uint64_t bits, bits_before; /* of the bad item, and of the one before it */
} prim_verdict;

PRIM_INLINE prim_verdict prim_verdict_on(prim_suspect culprit, prim_validate_job check, size_t at) {
  prim_indices items = check.indices;
  return (prim_verdict){culprit, check, at, prim_bits_at(items.data, items.size, at),
                        prim_bits_at(items.data, items.size, at - (at > 0))};
}

/* One thread of a kernel calls, once all teams have started. */
PRIM_INLINE void prim_halt_kernels(prim_verdict verdict) {
  *(prim_verdict *)prim_not_flat(verdict.culprit.block->verdict) = verdict;
  verdict.culprit.block->is_halted = true;
}

#endif
