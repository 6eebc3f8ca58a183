/* Argmin and argmax. Each rank finds its own, and the agreement keeps the first of the best. */
#include "collective.h"

#include "places.h"

enum { IN, INDEX };

static void state_type(collective *call, void *unused, prim_plan *plan) {
  STATE_CHOICE(call, SAME_TYPE, call->local->views[IN].type);
}

static prim_status find_here(collective *call, void *unused) {
  prim_view in = call->local->views[IN];
  prim_direction direction = call->local->choices.direction; /* the wanted item comes first in it */
  if (in.count == 0)
    return PRIM_OK;

  size_t index;
  uint64_t place;
  PRIM_TRY((direction == PRIM_ASCENDING ? prim_argmin_raw : prim_argmax_raw)(
      call->ctx, in.data, in.type, in.count, &index));
  PRIM_TRY(prim_fetch_place(call->ctx, in.data, in.type, index, direction, &place));
  bool is_nan = !prim_is_integer(in.type) && place == prim_all_bits(in.type);
  call->votes.items.extreme.place = is_nan ? 0 : place; /* no floating number has place 0 */
  call->votes.items.extreme.index = index;
  return PRIM_OK;
}

static void keep_first_best(const void *job, ballot *left, const ballot *right) {
  if (right->items.extreme.place < left->items.extreme.place) {
    left->items.extreme = right->items.extreme;
    left->items.extreme.index += left->n;
  }
}

static prim_status give_index(collective *call, void *unused) {
  if (call->votes.n == 0)
    return prim_call_fail(call->ctx, PRIM_ERROR_ARGUMENT,
                          "n is 0 on every rank, and an empty array has no such item");
  size_t index = call->votes.items.extreme.index;
  PRIM_TRY(prim_check_counts_to(call->ctx, call->local, INDEX, index));
  prim_set_index(prim_indices_of(call->local->views[INDEX]), 0, index);
  return PRIM_OK;
}

prim_status prim_find_across(prim_context *ctx, MPI_Comm comm, const char *name, prim_call local) {
  static const collective_course course = {state_type, find_here, keep_first_best, give_index,
                                           .takes_empty_ranks = true};
  bool wants_least = local.description == &prim_argmin_call;
  local.choices.direction = wants_least ? PRIM_ASCENDING : PRIM_DESCENDING;
  return prim_run_collective(ctx, comm, name, &course, local, NULL);
}

prim_status prim_mpi_argmin_raw(prim_context *ctx, MPI_Comm comm, const void *in, prim_type type,
                                size_t n, size_t *index) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_count(index)};
  return RUN_ACROSS(ctx, comm, prim_argmin_call, views, 0);
}

prim_status prim_mpi_argmax_raw(prim_context *ctx, MPI_Comm comm, const void *in, prim_type type,
                                size_t n, size_t *index) {
  prim_view views[] = {prim_view_of_numbers(in, n, type), prim_view_of_count(index)};
  return RUN_ACROSS(ctx, comm, prim_argmax_call, views, 0);
}
