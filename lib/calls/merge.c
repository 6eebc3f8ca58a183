#include <prim/api/merge.h>

#include "jobs/merge.h"
#include "sorting.h"

static prim_status merge(prim_context *ctx, const char *name, prim_merge_job job, bool has_values) {
  PRIM_TRY(prim_call_begin(&ctx, name));
  PRIM_TRY(prim_check_real_type(ctx, has_values ? "keys" : "out", job.key_type));
  PRIM_TRY(prim_check_direction(ctx, job.direction));
  size_t n = job.a.n + job.b.n; /* if this wraps, an input is refused as too long */
  prim_operand arrays[] = {
      prim_numbers(has_values ? "a_keys" : "a", job.a.keys, job.a.n, job.key_type, PRIM_READ),
      prim_numbers(has_values ? "b_keys" : "b", job.b.keys, job.b.n, job.key_type, PRIM_READ),
      prim_numbers(has_values ? "keys" : "out", job.keys, n, job.key_type, PRIM_WRITE),
      prim_items("a_values", job.a.values, job.a.n, job.value_size, PRIM_READ),
      prim_items("b_values", job.b.values, job.b.n, job.value_size, PRIM_READ),
      prim_items("values", job.values, n, job.value_size, PRIM_WRITE)};
  PRIM_TRY(prim_call_bind(ctx, arrays, has_values ? 6 : 3));
  if (n == 0)
    return prim_call_end_early(ctx);
  job.a.keys = arrays[0].address, job.a.values = arrays[3].address;
  job.b.keys = arrays[1].address, job.b.values = arrays[4].address;
  job.keys = arrays[2].address, job.values = arrays[5].address;
  return prim_call_end(ctx, PRIM_DISPATCH(ctx, merge, &job));
}

prim_status prim_merge_raw(prim_context *ctx, const void *a, prim_type type, size_t n_a,
                           const void *b, size_t n_b, prim_direction direction, void *out) {
  prim_merge_job job = {{a, NULL, n_a}, {b, NULL, n_b}, type, direction, 0, out, NULL};
  return merge(ctx, "prim_merge", job, false);
}

prim_status prim_merge_pairs_raw(prim_context *ctx, const void *a_keys, prim_type key_type,
                                 const void *a_values, size_t value_size, size_t n_a,
                                 const void *b_keys, const void *b_values, size_t n_b,
                                 prim_direction direction, void *keys, void *values) {
  prim_merge_job job = {.a = {a_keys, a_values, n_a},
                        .b = {b_keys, b_values, n_b},
                        .key_type = key_type,
                        .direction = direction,
                        .value_size = value_size,
                        .keys = keys,
                        .values = values};
  return merge(ctx, "prim_merge_pairs", job, true);
}

static prim_status merge_sort(prim_context *ctx, const char *name, prim_sort_job job,
                              bool has_values) {
  prim_operand arrays[2];
  PRIM_TRY(prim_begin_sort(&ctx, name, &job, has_values, arrays));
  return job.n < 2 ? prim_call_end_early(ctx)
                   : prim_call_end(ctx, PRIM_DISPATCH(ctx, merge_sort, &job));
}

prim_status prim_merge_sort_raw(prim_context *ctx, void *keys, prim_type key_type, size_t n,
                                prim_direction direction) {
  prim_sort_job job = {keys, key_type, direction, n, NULL, 0};
  return merge_sort(ctx, "prim_merge_sort", job, false);
}

prim_status prim_merge_sort_pairs_raw(prim_context *ctx, void *keys, prim_type key_type,
                                      void *values, size_t value_size, size_t n,
                                      prim_direction direction) {
  prim_sort_job job = {keys, key_type, direction, n, values, value_size};
  return merge_sort(ctx, "prim_merge_sort_pairs", job, true);
}
