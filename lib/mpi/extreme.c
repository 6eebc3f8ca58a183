/* Argmin and argmax. Each rank finds its own, and the agreement keeps the first of the best. */
#include "collective.h"

#include "places.h"

typedef struct {
  const void *in;
  prim_type type;
  size_t n;
  prim_direction direction; /* in which the wanted item comes first */
  size_t *index;
} extreme_job;

static prim_status find_here(collective *call, void *work) {
  const extreme_job *job = work;
  PRIM_TRY(prim_check_real_type(call->ctx, "in", job->type));
  PRIM_TRY(prim_check_scalar(call->ctx, "index", job->index));
  STATE_CHOICE(call, SAME_TYPE, job->type);
  call->arrays[0] = prim_numbers("in", job->in, job->n, job->type, PRIM_READ);
  PRIM_TRY(prim_bind_collective(call, 1));
  PRIM_TRY(prim_check_apart(call->ctx, "index", job->index, sizeof *job->index, PRIM_WRITE));
  if (job->n == 0)
    return PRIM_OK;

  const void *in = call->arrays[0].address;
  size_t index;
  uint64_t place;
  PRIM_TRY((job->direction == PRIM_ASCENDING ? prim_argmin_raw : prim_argmax_raw)(
      call->ctx, in, job->type, job->n, &index));
  PRIM_TRY(prim_fetch_place(call->ctx, in, job->type, index, job->direction, &place));
  bool is_nan = !prim_is_integer(job->type) && place == prim_all_bits(job->type);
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

static prim_status give_index(collective *call, void *work) {
  const extreme_job *job = work;
  if (call->votes.n == 0)
    return prim_call_fail(call->ctx, PRIM_ERROR_ARGUMENT,
                          "n is 0 on every rank, and an empty array has no such item");
  *job->index = call->votes.items.extreme.index;
  return PRIM_OK;
}

static const collective_course course = {find_here, keep_first_best, give_index, false};

prim_status prim_mpi_argmin_raw(prim_context *ctx, MPI_Comm comm, const void *in, prim_type type,
                                size_t n, size_t *index) {
  return prim_run_collective(ctx, comm, "prim_mpi_argmin", &course,
                             &(extreme_job){in, type, n, PRIM_ASCENDING, index});
}

prim_status prim_mpi_argmax_raw(prim_context *ctx, MPI_Comm comm, const void *in, prim_type type,
                                size_t n, size_t *index) {
  return prim_run_collective(ctx, comm, "prim_mpi_argmax", &course,
                             &(extreme_job){in, type, n, PRIM_DESCENDING, index});
}
