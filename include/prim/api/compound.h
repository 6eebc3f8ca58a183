/* Compound keys: an item's key has a part in each of several arrays. */
#ifndef PRIM_API_COMPOUND_H
#define PRIM_API_COMPOUND_H

#include "generic.h"

typedef struct prim_key {
  const void *data;
  prim_type type;
  prim_direction direction;
} prim_key;

#ifdef __cplusplus
#define PRIM_KEY(p, direction) (prim_key{(p), PRIM_TYPE_OF(p), (direction)})
#else
#define PRIM_KEY(p, direction) ((prim_key){(p), PRIM_TYPE_OF(p), (direction)})
#endif

/* The stable order by all the keys, of which the first counts most. */
#define prim_argsort_by(ctx, by, n_keys, n, order)                                                 \
  prim_argsort_by_raw(ctx, by, n_keys, n, order, PRIM_OUT_TYPE_OF(order), 0)

/* prim_reduce_by_key, where a run ends when any key changes. run_keys[i] may be the array by[i]. */
#define prim_reduce_by_keys(ctx, by, n_keys, values, n, op, run_keys, run_values, n_runs)          \
  prim_reduce_by_keys_raw(ctx, by, n_keys, values, PRIM_TYPE_OF(values), n, op, run_keys,          \
                          run_values, PRIM_OUT_TYPE_OF(run_values), n_runs)

PRIM_BEGIN_C
PRIM_API prim_status prim_argsort_by_raw(prim_context *ctx, const prim_key *by, size_t n_keys,
                                         size_t n, void *order, prim_type order_type, int base);
PRIM_API prim_status prim_reduce_by_keys_raw(prim_context *ctx, const prim_key *by, size_t n_keys,
                                             const void *values, prim_type value_type, size_t n,
                                             prim_op op, const prim_array *run_keys,
                                             void *run_values, prim_type run_value_type,
                                             size_t *n_runs);
PRIM_END_C
#endif
