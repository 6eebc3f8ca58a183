#include <prim/api/permute.h>

#include "entry.h"
#include "lib/backend/permute.h"
#include "lists.h"
#include "validate.h"

enum { IN, INDICES, OUT };
enum { GATHER, SCATTER };

#define INDEXED_OPERANDS(access_to_out)                                                            \
  {                                                                                                \
    {"in", PRIM_HOLDS_ITEMS, PRIM_READ, .role = PRIM_IS_ARRAY},                                    \
        {"indices", PRIM_HOLDS_INDICES, PRIM_READ, .role = PRIM_IS_ARRAY}, {                       \
      "out", PRIM_HOLDS_ITEMS, access_to_out, .role = PRIM_IS_ARRAY                                \
    }                                                                                              \
  }

static const prim_operand gather_operands[] = INDEXED_OPERANDS(PRIM_WRITE);

/* Items that no index names keep their values, so a staged `out` goes both ways. */
static const prim_operand scatter_operands[] = INDEXED_OPERANDS(PRIM_UPDATE);

static prim_status move_indexed(prim_context *ctx, prim_call *call) {
  bool scatters = call->description->form == SCATTER;
  const prim_view *views = call->views;
  prim_indexed_job job = {.in = views[IN].data,
                          .out = views[OUT].data,
                          .item_size = views[IN].item_size,
                          .indices = prim_indices_of(views[INDICES]),
                          .n = views[INDICES].count,
                          .n_indexed = views[scatters ? OUT : IN].count};
  if (job.n == 0)
    return prim_end_idle(call);
  prim_validate_job check = prim_check_of_indices(job.indices, job.n, job.n_indexed);
  PRIM_TRY(prim_check_unless_on_gpu(ctx, "indices", check));
  return scatters ? PRIM_DISPATCH(ctx, prim_host_scatter, prim_gpu_scatter, &job)
                  : PRIM_DISPATCH(ctx, prim_host_gather, prim_gpu_gather, &job);
}

const prim_description prim_gather_call = {"prim_gather", PRIM_OPERANDS(gather_operands),
                                           .run = move_indexed, .form = GATHER};
const prim_description prim_scatter_call = {"prim_scatter", PRIM_OPERANDS(scatter_operands),
                                            .run = move_indexed, .form = SCATTER};

prim_status prim_gather_raw(prim_context *ctx, const void *in, size_t item_size, size_t n_in,
                            const void *indices, prim_type index_type, int base, size_t n,
                            void *out) {
  prim_view views[] = {prim_view_of_items(in, n_in, item_size),
                       prim_view_of_indices(indices, n, index_type, base),
                       prim_view_of_items(out, n, item_size)};
  return PRIM_RUN(ctx, prim_gather_call, views, 0);
}

prim_status prim_scatter_raw(prim_context *ctx, const void *in, size_t item_size,
                             const void *indices, prim_type index_type, int base, size_t n,
                             void *out, size_t n_out) {
  prim_view views[] = {prim_view_of_items(in, n, item_size),
                       prim_view_of_indices(indices, n, index_type, base),
                       prim_view_of_items(out, n_out, item_size)};
  return PRIM_RUN(ctx, prim_scatter_call, views, 0);
}

enum { ORDER };

static const prim_operand permute_operands[] = {
    {"order", PRIM_HOLDS_INDICES, PRIM_READ, .role = PRIM_IS_ARRAY},
    {"arrays", PRIM_HOLDS_ITEMS, PRIM_UPDATE, .role = PRIM_IS_LIST}};

static prim_status check_order(prim_context *ctx, prim_call *call) {
  return prim_check_points_into(ctx, call, ORDER, ORDER);
}

static prim_status permute(prim_context *ctx, prim_call *call) {
  prim_view order = call->views[ORDER];
  prim_move moves[PRIM_MOST_ARRAYS];
  prim_permute_job job = {moves, prim_moves_of(call, moves), prim_indices_of(order), order.count};
  prim_validate_job check = prim_check_of_indices(job.order, job.n, job.n);
  if (job.n == 0 || job.n_moves == 0)
    return prim_only_check(ctx, call, "order", check);
  PRIM_TRY(prim_check_unless_on_gpu(ctx, "order", check));
  return PRIM_DISPATCH(ctx, prim_host_permute, prim_gpu_permute, &job);
}

const prim_description prim_permute_call = {"prim_permute", PRIM_OPERANDS(permute_operands),
                                            .check = check_order, .run = permute};

prim_status prim_permute_raw(prim_context *ctx, const prim_array *arrays, size_t n_arrays,
                             const void *order, prim_type order_type, int base, size_t n) {
  prim_view view = prim_view_of_indices(order, n, order_type, base);
  return prim_run_with_list(ctx, (prim_call){&prim_permute_call, &view, .n_views = 1}, arrays,
                            n_arrays);
}
