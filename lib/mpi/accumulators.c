/* Merging each of many accumulators with its twins on the other ranks. */
#include "records.h"

#include "lib/calls/merged_sums_operands.h"

const prim_description prim_accumulator_merge_call = {"prim_mpi_accumulator_merge",
                                                      PRIM_OPERANDS(prim_merged_sums_operands)};

static void merge_sums(const records *all, const void *higher, size_t n, void *lower) {
  for (size_t i = 0; i < n; i++)
    prim_accumulator_merge((const prim_accumulator *)higher + i, (prim_accumulator *)lower + i);
}

static void keep_sums(const records *all, void *sums, size_t n, void *results) {
  memcpy(results, sums, n * sizeof(prim_accumulator));
}

static void state_length(collective *call, void *unused, prim_plan *plan) {
  STATE_CHOICE(call, SAME_RESULTS, call->local->views[0].count);
}

static prim_status prepare(collective *call, void *job) {
  prim_view sums = call->local->views[0];
  *(records *)job = (records){call,      sums.data,      sums.count,          sums.item_size,
                              sums.data, sums.item_size, .merge = merge_sums, .finish = keep_sums};
  return prim_reserve_slots(job);
}

static prim_status finish(collective *call, void *job) { return prim_merge_records(job); }

prim_status prim_merge_sums_across(prim_context *ctx, MPI_Comm comm, const char *name,
                                   prim_call local) {
  static const collective_course course = {state_length, prepare, NULL, finish,
                                           .writes_arrays = true};
  return prim_run_collective(ctx, comm, name, &course, local, &(records){0});
}

prim_status prim_mpi_accumulator_merge(prim_context *ctx, MPI_Comm comm, prim_accumulator *sums,
                                       size_t n) {
  prim_view views[] = {prim_view_of_items(sums, n, sizeof *sums)};
  return RUN_ACROSS(ctx, comm, prim_accumulator_merge_call, views, 0);
}
