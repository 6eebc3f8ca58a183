/* The calls that keep items by their values: unique and remove. */
#include <prim/api/compact.h>

#include "entry.h"

/* Remove's value follows the count. A copy's `out` comes last. */
enum { IN, COUNT, VALUE };
enum { TAKES_VALUE = 1, COPIES = 2 };

#define DATA {"data", PRIM_HOLDS_REALS, PRIM_UPDATE, .is_counted = true}
#define SOURCE {"in", PRIM_HOLDS_REALS, PRIM_READ, .in_place_group = 1}
#define N_KEPT {"n_kept", PRIM_HOLDS_COUNT, PRIM_WRITE, .role = PRIM_IS_SCALAR}
#define DROPPED {"value", PRIM_HOLDS_REALS, PRIM_READ, .role = PRIM_IS_VALUE, .may_overlap = true}
#define OUT {"out", PRIM_HOLDS_REALS, PRIM_WRITE, .in_place_group = 1, .is_counted = true}

static const prim_operand unique_operands[] = {DATA, N_KEPT};
static const prim_operand unique_copy_operands[] = {SOURCE, N_KEPT, OUT};
static const prim_operand remove_operands[] = {DATA, N_KEPT, DROPPED};
static const prim_operand remove_copy_operands[] = {SOURCE, N_KEPT, DROPPED, OUT};

static prim_status filter(prim_context *ctx, prim_call *call) {
  unsigned form = call->description->form;
  prim_view in = call->views[IN], *out = &call->views[form & COPIES ? call->n_views - 1 : IN];
  prim_filter_job job = {in.data,  out->data, in.type,
                         in.count, NULL,      prim_indices_of(call->views[COUNT])};
  uint64_t value; /* a copy, since it may be one of the items */
  if (form & TAKES_VALUE)
    job.value = memcpy(&value, call->views[VALUE].data, in.item_size);
  return job.n == 0 ? prim_count_none(ctx, job.n_kept)
                    : PRIM_DISPATCH(ctx, prim_host_filter, prim_gpu_filter, &job);
}

const prim_description prim_unique_call = {"prim_unique", PRIM_OPERANDS(unique_operands),
                                           .run = filter};
const prim_description prim_unique_copy_call = {
    "prim_unique_copy", PRIM_OPERANDS(unique_copy_operands), .run = filter, .form = COPIES};
const prim_description prim_remove_call = {"prim_remove", PRIM_OPERANDS(remove_operands),
                                           .run = filter, .form = TAKES_VALUE};
const prim_description prim_remove_copy_call = {"prim_remove_copy",
                                                PRIM_OPERANDS(remove_copy_operands), .run = filter,
                                                .form = TAKES_VALUE | COPIES};

prim_status prim_unique_raw(prim_context *ctx, void *data, prim_type type, size_t n,
                            size_t *n_kept) {
  prim_view views[] = {prim_view_of_numbers(data, n, type), prim_view_of_count(n_kept)};
  return PRIM_RUN(ctx, prim_unique_call, views, 0);
}

prim_status prim_unique_copy_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                 void *out, size_t *n_kept) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_count(n_kept),
                       prim_view_of_numbers(out, n, type)};
  return PRIM_RUN(ctx, prim_unique_copy_call, views, 0);
}

prim_status prim_remove_raw(prim_context *ctx, void *data, prim_type type, size_t n,
                            const void *value, size_t *n_kept) {
  prim_view views[] = {prim_view_of_numbers(data, n, type), prim_view_of_count(n_kept),
                       prim_view_of_numbers(value, 1, type)};
  return PRIM_RUN(ctx, prim_remove_call, views, 0);
}

prim_status prim_remove_copy_raw(prim_context *ctx, const void *in, prim_type type, size_t n,
                                 const void *value, void *out, size_t *n_kept) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_count(n_kept),
                       prim_view_of_numbers(value, 1, type), prim_view_of_numbers(out, n, type)};
  return PRIM_RUN(ctx, prim_remove_copy_call, views, 0);
}
