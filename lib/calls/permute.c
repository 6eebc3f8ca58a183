#include <prim/api/permute.h>

#include "arrays.h"
#include "checks.h"
#include "jobs/permute.h"
#include "validate.h"

/* Binds in, indices and out, in this order, and runs the job on them. */
static prim_status run_indexed(prim_context *ctx, prim_operand arrays[3], prim_type index_type,
                               int base, prim_indexed_job job, bool scatters) {
  PRIM_TRY(prim_call_bind(ctx, arrays, 3));
  if (job.n == 0)
    return prim_call_end_early(ctx);
  job.in = arrays[0].address;
  job.indices = prim_indices_at(arrays[1].address, index_type, base);
  job.out = arrays[2].address;
  prim_index_check check = {"indices", prim_check_of_indices(job.indices, job.n, job.n_indexed)};
  PRIM_TRY(prim_check_unless_on_gpu(ctx, check));
  prim_status status =
      scatters ? PRIM_DISPATCH(ctx, scatter, &job) : PRIM_DISPATCH(ctx, gather, &job);
  return prim_end_checked_call(ctx, check, status);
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
  return run_indexed(ctx, arrays, index_type, base, job, false);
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
  return run_indexed(ctx, arrays, index_type, base, job, true);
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
  prim_index_check check = {"order", prim_check_of_indices(job.order, n, n)};
  if (n == 0 || n_arrays == 0)
    return prim_end_with_check(ctx, check);
  PRIM_TRY(prim_check_unless_on_gpu(ctx, check));
  return prim_end_checked_call(ctx, check, PRIM_DISPATCH(ctx, permute, &job));
}
