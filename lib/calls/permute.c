#include <prim/api/permute.h>

#include "arrays.h"
#include "checks.h"
#include "jobs/permute.h"
#include "validate.h"

/* Binds in, indices and out, in this order, and points the job at them. */
static prim_status bind_indexed(prim_context *ctx, prim_operand arrays[3], prim_type index_type,
                                int base, prim_indexed_job *job) {
  PRIM_TRY(prim_call_bind(ctx, arrays, 3));
  job->in = arrays[0].address;
  job->indices = prim_indices_at(arrays[1].address, index_type, base);
  job->out = arrays[2].address;
  return prim_check_indices(ctx, "indices", job->indices, job->n, job->n_indexed);
}

prim_status prim_gather_raw(prim_context *ctx, const void *in, size_t item_size, size_t n_in,
                            const void *indices, prim_type index_type, int base, size_t n,
                            void *out) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_gather"));
  PRIM_TRY(prim_check_index_type(ctx, "indices", index_type, base, 0));
  prim_operand arrays[] = {prim_items("in", in, n_in, item_size, PRIM_READ),
                           prim_numbers("indices", indices, n, index_type, PRIM_READ),
                           prim_items("out", out, n, item_size, PRIM_WRITE)};
  prim_indexed_job job = {.item_size = item_size, .n = n, .n_indexed = n_in};
  PRIM_TRY(bind_indexed(ctx, arrays, index_type, base, &job));
  return n ? prim_call_end(ctx, PRIM_DISPATCH(ctx, gather, &job)) : prim_call_end_early(ctx);
}

prim_status prim_scatter_raw(prim_context *ctx, const void *in, size_t item_size,
                             const void *indices, prim_type index_type, int base, size_t n,
                             void *out, size_t n_out) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_scatter"));
  PRIM_TRY(prim_check_index_type(ctx, "indices", index_type, base, 0));
  /* Items that no index names keep their values, so a staged `out` goes both ways. */
  prim_operand arrays[] = {prim_items("in", in, n, item_size, PRIM_READ),
                           prim_numbers("indices", indices, n, index_type, PRIM_READ),
                           prim_items("out", out, n_out, item_size, PRIM_UPDATE)};
  prim_indexed_job job = {.item_size = item_size, .n = n, .n_indexed = n_out};
  PRIM_TRY(bind_indexed(ctx, arrays, index_type, base, &job));
  return n ? prim_call_end(ctx, PRIM_DISPATCH(ctx, scatter, &job)) : prim_call_end_early(ctx);
}

prim_status prim_permute_raw(prim_context *ctx, const prim_array *arrays, size_t n_arrays,
                             const void *order, prim_type order_type, int base, size_t n) {
  PRIM_TRY(prim_call_begin(&ctx, "prim_permute"));
  PRIM_TRY(prim_check_index_type(ctx, "order", order_type, base, n ? n - 1 : 0));
  prim_array_list list;
  PRIM_TRY(prim_bind_arrays(ctx, prim_numbers("order", order, n, order_type, PRIM_READ), arrays,
                            n_arrays, &list));
  prim_permute_job job = {list.bound, n_arrays,
                          prim_indices_at(list.operands[0].address, order_type, base), n};
  PRIM_TRY(prim_check_indices(ctx, "order", job.order, n, n));
  return n && n_arrays ? prim_call_end(ctx, PRIM_DISPATCH(ctx, permute, &job))
                       : prim_call_end_early(ctx);
}
