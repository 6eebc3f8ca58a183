#include <prim/api/keyed.h>

#include "checks.h"
#include "jobs/keyed.h"

enum { KEYS, VALUES, RUN_KEYS, RESULTS, N_ARRAYS };

/* The caller has described the values and the results. */
static prim_status reduce_runs(prim_context *ctx, prim_reduce_by_key_job job,
                               prim_operand *arrays) {
  PRIM_TRY(prim_check_scalar(ctx, "n_runs", job.n_runs));
  PRIM_TRY(prim_check_real_type(ctx, "keys", job.key_type));
  arrays[KEYS] = prim_numbers("keys", job.keys, job.n, job.key_type, PRIM_READ);
  arrays[RUN_KEYS] = prim_numbers("run_keys", job.run_keys, job.n, job.key_type, PRIM_WRITE);
  arrays[KEYS].in_place_group = arrays[RUN_KEYS].in_place_group = 1;
  PRIM_TRY(prim_call_bind(ctx, arrays, N_ARRAYS));
  PRIM_TRY(prim_check_apart(ctx, "n_runs", job.n_runs, sizeof(size_t), PRIM_WRITE));
  job.keys = arrays[KEYS].address;
  job.run_keys = arrays[RUN_KEYS].address;
  job.values = arrays[VALUES].address;
  job.run_values = arrays[RESULTS].address;
  if (job.n == 0)
    *job.n_runs = 0;
  else
    PRIM_TRY(PRIM_DISPATCH(ctx, reduce_by_key, &job));
  arrays[RUN_KEYS].count = arrays[RESULTS].count = *job.n_runs;
  return prim_call_end(ctx, PRIM_OK);
}

prim_status prim_reduce_by_key_raw(prim_context *ctx, const void *keys, prim_type key_type,
                                   const void *values, prim_type value_type, size_t n, prim_op op,
                                   void *run_keys, void *run_values, prim_type run_value_type,
                                   size_t *n_runs) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_reduce_by_key"));
  prim_fold fold = {op, value_type, run_value_type};
  PRIM_TRY(prim_check_fold(ctx, fold, "values", "run_values"));
  prim_operand arrays[N_ARRAYS] = {
      [VALUES] = prim_numbers("values", values, n, value_type, PRIM_READ),
      [RESULTS] = prim_numbers("run_values", run_values, n, run_value_type, PRIM_WRITE)};
  arrays[VALUES].in_place_group = arrays[RESULTS].in_place_group = 2;
  prim_reduce_by_key_job job = {keys, values, key_type, n, fold, run_keys, run_values, n_runs};
  return reduce_runs(ctx, job, arrays);
}

prim_status prim_run_length_encode_raw(prim_context *ctx, const void *keys, prim_type key_type,
                                       size_t n, void *run_keys, void *run_lengths,
                                       prim_type length_type, size_t *n_runs) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_run_length_encode"));
  PRIM_TRY(prim_check_index_type(ctx, "run_lengths", length_type, 0, n));
  prim_operand arrays[N_ARRAYS] = {
      [VALUES] = prim_numbers("values", NULL, 0, length_type, PRIM_READ),
      [RESULTS] = prim_numbers("run_lengths", run_lengths, n, length_type, PRIM_WRITE)};
  prim_fold fold = {PRIM_SUM, length_type, length_type};
  prim_reduce_by_key_job job = {keys, NULL, key_type, n, fold, run_keys, run_lengths, n_runs};
  return reduce_runs(ctx, job, arrays);
}
