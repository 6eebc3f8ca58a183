/* The calls that list the positions of flags. */
#include <prim/api/compact.h>

#include <inttypes.h>

#include "entry.h"

enum { FLAGS, COUNTS, INDICES };

static const prim_operand operands[] = {
    {"flags", PRIM_HOLDS_FLAGS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"n_indices", PRIM_HOLDS_COUNT, PRIM_WRITE, .role = PRIM_IS_SCALAR},
    {"indices", PRIM_HOLDS_INDICES, PRIM_WRITE, .is_counted = true}};

/* A staged call must bring back what follows each list as it was. */
static const prim_operand column_operands[] = {
    {"flags", PRIM_HOLDS_FLAGS, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"counts", PRIM_HOLDS_INDICES, PRIM_WRITE, .role = PRIM_IS_ARRAY},
    {"lists", PRIM_HOLDS_INDICES, PRIM_UPDATE, .role = PRIM_IS_ARRAY}};

static size_t rows_of(const prim_call *call) {
  size_t n_columns = call->views[COUNTS].count;
  return n_columns ? call->views[FLAGS].count / n_columns : 0;
}

static prim_status check_room(prim_context *ctx, prim_call *call) {
  prim_view indices = call->views[INDICES];
  int64_t shift = call->choices.shift;
  size_t last = rows_of(call) - (rows_of(call) > 0);
  if (shift >= 0)
    return prim_check_counts_to(ctx, call, INDICES, last + (size_t)shift);
  int64_t first = shift + indices.base,
          least = prim_is_signed_integer(indices.type)
                      ? -(int64_t)prim_largest_integer(indices.type) - 1
                      : 0;
  if (first < least)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "first is %" PRId64 ", but %s can hold nothing below %" PRId64, first,
                          call->description->operands[INDICES].name, least);
  return prim_check_counts_to(ctx, call, INDICES, last - PRIM_LESSER(last, 0 - (size_t)shift));
}

static prim_flagged_job job_of(const prim_call *call) {
  const prim_view *views = call->views;
  return (prim_flagged_job){prim_flags_of(views[FLAGS]), rows_of(call),
                            prim_indices_of(views[INDICES]), prim_indices_of(views[COUNTS]),
                            .first = (uint64_t)call->choices.shift + (uint64_t)views[INDICES].base};
}

static prim_status list_flagged(prim_context *ctx, prim_call *call) {
  prim_flagged_job job = job_of(call);
  return job.n == 0 ? prim_count_none(ctx, job.n_indices)
                    : PRIM_DISPATCH(ctx, prim_host_flagged_indices, prim_gpu_flagged_indices, &job);
}

const prim_description prim_flagged_indices_call = {"prim_flagged_indices", PRIM_OPERANDS(operands),
                                                    .check = check_room, .run = list_flagged};

prim_status prim_flagged_indices_raw(prim_context *ctx, const void *flags, size_t flag_size,
                                     size_t n, void *indices, prim_type index_type, int base,
                                     size_t *n_indices) {
  prim_view views[] = {prim_view_of_items(flags, n, flag_size), prim_view_of_count(n_indices),
                       prim_view_of_indices(indices, n, index_type, base)};
  return PRIM_RUN(ctx, prim_flagged_indices_call, views, 0);
}

static prim_status check_columns(prim_context *ctx, prim_call *call) {
  PRIM_TRY(prim_check_counts_to(ctx, call, COUNTS, rows_of(call)));
  return check_room(ctx, call);
}

static prim_status list_columns(prim_context *ctx, prim_call *call) {
  prim_columns_job job = {job_of(call), call->views[COUNTS].count};
  return job.n_columns == 0
             ? prim_end_idle(call)
             : PRIM_DISPATCH(ctx, prim_host_column_lists, prim_gpu_column_lists, &job);
}

/* There are as many columns as counts. */
const prim_description prim_flagged_indices_by_column_call = {
    "prim_flagged_indices_by_column", PRIM_OPERANDS(column_operands), .check = check_columns,
    .run = list_columns};

prim_status prim_flagged_indices_by_column_raw(prim_context *ctx, const void *flags,
                                               size_t flag_size, size_t n_rows, size_t n_columns,
                                               int64_t first, void *lists, prim_type index_type,
                                               void *counts, prim_type count_type) {
  size_t n = prim_cells_of(n_rows, n_columns);
  prim_view views[] = {prim_view_of_items(flags, n, flag_size),
                       prim_view_of_indices(counts, n_columns, count_type, 0),
                       prim_view_of_indices(lists, n, index_type, 0)};
  return PRIM_RUN(ctx, prim_flagged_indices_by_column_call, views, .shift = first);
}
