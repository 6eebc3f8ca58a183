/* One result for each run of equal keys. Outputs hold n items, and each may be its input. */
#ifndef PRIM_API_KEYED_H
#define PRIM_API_KEYED_H

#include "generic.h"

#define prim_reduce_by_key(ctx, keys, values, n, op, run_keys, run_values, n_runs)                 \
  prim_reduce_by_key_raw(ctx, keys, PRIM_TYPE_OF(PRIM_ALIKE(keys, run_keys)), values,              \
                         PRIM_TYPE_OF(values), n, op, run_keys, run_values,                        \
                         PRIM_OUT_TYPE_OF(run_values), n_runs)
#define prim_run_length_encode(ctx, keys, n, run_keys, run_lengths, n_runs)                        \
  prim_run_length_encode_raw(ctx, keys, PRIM_TYPE_OF(PRIM_ALIKE(keys, run_keys)), n, run_keys,     \
                             run_lengths, PRIM_OUT_TYPE_OF(run_lengths), n_runs)

PRIM_BEGIN_C
PRIM_API prim_status prim_reduce_by_key_raw(prim_context *ctx, const void *keys, prim_type key_type,
                                            const void *values, prim_type value_type, size_t n,
                                            prim_op op, void *run_keys, void *run_values,
                                            prim_type run_value_type, size_t *n_runs);
PRIM_API prim_status prim_run_length_encode_raw(prim_context *ctx, const void *keys,
                                                prim_type key_type, size_t n, void *run_keys,
                                                void *run_lengths, prim_type length_type,
                                                size_t *n_runs);
PRIM_END_C
#endif
