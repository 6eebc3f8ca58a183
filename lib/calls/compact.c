/* The calls that keep items by their flags. */
#include <prim/api/compact.h>

#include "entry.h"
#include "lists.h"

enum { IN, FLAGS, COUNT, OUT };
enum { COMPACT, PARTITION };

#define FLAGS_AND_COUNT(name)                                                                      \
  {"flags", PRIM_HOLDS_FLAGS, PRIM_READ, .role = PRIM_IS_ARRAY}, {                                 \
    name, PRIM_HOLDS_COUNT, PRIM_WRITE, .role = PRIM_IS_SCALAR                                     \
  }
#define IN_PLACE(count, counted)                                                                   \
  {{"data", PRIM_HOLDS_ITEMS, PRIM_UPDATE, .is_counted = (counted)}, FLAGS_AND_COUNT(count)}
#define COPYING(count, counted)                                                                    \
  {                                                                                                \
    {"in", PRIM_HOLDS_ITEMS, PRIM_READ, .in_place_group = 1}, FLAGS_AND_COUNT(count), {            \
      "out", PRIM_HOLDS_ITEMS, PRIM_WRITE, .in_place_group = 1, .is_counted = (counted)            \
    }                                                                                              \
  }

static const prim_operand compact_operands[] = IN_PLACE("n_kept", true);
static const prim_operand compact_copy_operands[] = COPYING("n_kept", true);
static const prim_operand partition_operands[] = IN_PLACE("n_selected", false);
static const prim_operand partition_copy_operands[] = COPYING("n_selected", false);

static prim_status select_flagged(prim_context *ctx, prim_call *call) {
  prim_view in = call->views[IN], *out = &call->views[call->n_views > OUT ? OUT : IN];
  prim_move move = {in.data, out->data, in.item_size};
  prim_flags flags = prim_flags_of(call->views[FLAGS]);
  prim_indices count = prim_indices_of(call->views[COUNT]);
  if (in.count == 0)
    return prim_count_none(ctx, count);
  if (call->description->form == PARTITION)
    return PRIM_DISPATCH(ctx, prim_host_partition, prim_gpu_partition,
                         (&(prim_partition_job){move, flags, in.count, count}));
  return PRIM_DISPATCH(ctx, prim_host_compact, prim_gpu_compact,
                       (&(prim_compact_job){&move, 1, flags, in.count, count}));
}

const prim_description prim_compact_call = {"prim_compact", PRIM_OPERANDS(compact_operands),
                                            .run = select_flagged, .form = COMPACT};
const prim_description prim_compact_copy_call = {"prim_compact_copy",
                                                 PRIM_OPERANDS(compact_copy_operands),
                                                 .run = select_flagged, .form = COMPACT};
const prim_description prim_partition_call = {"prim_partition", PRIM_OPERANDS(partition_operands),
                                              .run = select_flagged, .form = PARTITION};
const prim_description prim_partition_copy_call = {"prim_partition_copy",
                                                   PRIM_OPERANDS(partition_copy_operands),
                                                   .run = select_flagged, .form = PARTITION};

prim_status prim_compact_raw(prim_context *ctx, void *data, size_t item_size, const void *flags,
                             size_t flag_size, size_t n, size_t *n_kept) {
  prim_view views[] = {prim_view_of_items(data, n, item_size),
                       prim_view_of_items(flags, n, flag_size), prim_view_of_count(n_kept)};
  return PRIM_RUN(ctx, prim_compact_call, views, 0);
}

prim_status prim_compact_copy_raw(prim_context *ctx, const void *in, size_t item_size,
                                  const void *flags, size_t flag_size, size_t n, void *out,
                                  size_t *n_kept) {
  prim_view views[] = {prim_view_of_items(in, n, item_size),
                       prim_view_of_items(flags, n, flag_size), prim_view_of_count(n_kept),
                       prim_view_of_items(out, n, item_size)};
  return PRIM_RUN(ctx, prim_compact_copy_call, views, 0);
}

prim_status prim_partition_raw(prim_context *ctx, void *data, size_t item_size, const void *flags,
                               size_t flag_size, size_t n, size_t *n_selected) {
  prim_view views[] = {prim_view_of_items(data, n, item_size),
                       prim_view_of_items(flags, n, flag_size), prim_view_of_count(n_selected)};
  return PRIM_RUN(ctx, prim_partition_call, views, 0);
}

prim_status prim_partition_copy_raw(prim_context *ctx, const void *in, size_t item_size,
                                    const void *flags, size_t flag_size, size_t n, void *out,
                                    size_t *n_selected) {
  prim_view views[] = {prim_view_of_items(in, n, item_size),
                       prim_view_of_items(flags, n, flag_size), prim_view_of_count(n_selected),
                       prim_view_of_items(out, n, item_size)};
  return PRIM_RUN(ctx, prim_partition_copy_call, views, 0);
}

/* This call starts with its flags and its count. */
enum { LEADING_FLAGS, LEADING_COUNT };

static const prim_operand list_operands[] = {
    FLAGS_AND_COUNT("n_kept"),
    {"arrays", PRIM_HOLDS_ITEMS, PRIM_UPDATE, .role = PRIM_IS_LIST, .is_counted = true}};

static prim_status compact_arrays(prim_context *ctx, prim_call *call) {
  prim_view flags = call->views[LEADING_FLAGS];
  prim_move moves[PRIM_MOST_ARRAYS];
  prim_compact_job job = {moves, prim_moves_of(call, moves), prim_flags_of(flags), flags.count,
                          prim_indices_of(call->views[LEADING_COUNT])};
  return job.n == 0 ? prim_count_none(ctx, job.n_kept)
                    : PRIM_DISPATCH(ctx, prim_host_compact, prim_gpu_compact, &job);
}

const prim_description prim_compact_arrays_call = {
    "prim_compact_arrays", PRIM_OPERANDS(list_operands), .run = compact_arrays};

prim_status prim_compact_arrays_raw(prim_context *ctx, const prim_array *arrays, size_t n_arrays,
                                    const void *flags, size_t flag_size, size_t n, size_t *n_kept) {
  prim_view views[] = {prim_view_of_items(flags, n, flag_size), prim_view_of_count(n_kept)};
  prim_call call = {&prim_compact_arrays_call, views, .n_views = PRIM_COUNT_OF(views)};
  return prim_run_with_list(ctx, call, arrays, n_arrays);
}
