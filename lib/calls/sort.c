#include <prim/api/sort.h>

#include "sorting.h"

static prim_status sort(prim_context *ctx, const char *name, prim_sort_job job, bool has_values) {
  prim_operand arrays[2];
  PRIM_TRY(prim_begin_sort(&ctx, name, &job, has_values, arrays));
  return job.n < 2 ? prim_call_end_early(ctx) : prim_call_end(ctx, PRIM_DISPATCH(ctx, sort, &job));
}

prim_status prim_sort_raw(prim_context *ctx, void *keys, prim_type key_type, size_t n,
                          prim_direction direction) {
  return sort(ctx, "prim_sort", (prim_sort_job){keys, key_type, direction, n, NULL, 0}, false);
}

prim_status prim_sort_pairs_raw(prim_context *ctx, void *keys, prim_type key_type, void *values,
                                size_t value_size, size_t n, prim_direction direction) {
  return sort(ctx, "prim_sort_pairs",
              (prim_sort_job){keys, key_type, direction, n, values, value_size}, true);
}

static prim_status argsort(prim_context *ctx, const char *name, prim_argsort_job job, void *order,
                           prim_type order_type, int base) {
  PRIM_TRY(prim_call_begin(&ctx, name));
  PRIM_TRY(prim_check_real_type(ctx, "keys", job.key_type));
  PRIM_TRY(prim_check_direction(ctx, job.direction));
  PRIM_TRY(prim_check_index_type(ctx, "order", order_type, base, job.n ? job.n - 1 : 0));
  prim_operand arrays[] = {
      prim_numbers("keys", job.keys, job.n, job.key_type, job.sorts_keys ? PRIM_UPDATE : PRIM_READ),
      prim_numbers("order", order, job.n, order_type, PRIM_WRITE)};
  PRIM_TRY(prim_call_bind(ctx, arrays, PRIM_COUNT_OF(arrays)));
  if (job.n == 0)
    return prim_call_end_early(ctx);
  job.keys = arrays[0].address;
  job.order = prim_indices_at(arrays[1].address, order_type, base);
  return prim_call_end(ctx, PRIM_DISPATCH(ctx, argsort, &job));
}

prim_status prim_argsort_raw(prim_context *ctx, const void *keys, prim_type key_type, size_t n,
                             prim_direction direction, void *order, prim_type order_type,
                             int base) {
  prim_argsort_job job = {
      .keys = (void *)keys, .key_type = key_type, .direction = direction, .n = n};
  return argsort(ctx, "prim_argsort", job, order, order_type, base);
}

prim_status prim_sort_with_order_raw(prim_context *ctx, void *keys, prim_type key_type, size_t n,
                                     prim_direction direction, void *order, prim_type order_type,
                                     int base) {
  prim_argsort_job job = {
      .keys = keys, .key_type = key_type, .direction = direction, .n = n, .sorts_keys = true};
  return argsort(ctx, "prim_sort_with_order", job, order, order_type, base);
}
