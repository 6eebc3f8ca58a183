/* The course of every call across ranks:
 *
 *   prim_run  each rank checks its arguments and finds its arrays, as for the call on one rank
 *   plan      it states its choices, and wants the scratch of all its steps
 *   prepare   it gets its other memory, and fills in its ballot
 *   agree     the ballots are joined, so one rank's failure is everybody's
 *   finish    only now is anything of the caller's written
 *   agree     again, if finishing used the device
 *
 * Between agreements, a rank whose device fails keeps its part in the communication. */
#ifndef PRIM_LIB_MPI_COLLECTIVE_H
#define PRIM_LIB_MPI_COLLECTIVE_H

#include <prim/mpi.h>

#include "ballot.h"
#include "lib/calls/entry.h"
#include "lib/calls/steps.h"

typedef struct {
  prim_context *ctx;
  const char *name;
  bool is_refused; /* the context, which must keep its own message */
  bool is_over;    /* all ranks know that it goes no further, or MPI has failed */

  MPI_Comm comm; /* prim's own duplicate of the caller's */
  int rank;
  size_t ranks;
  bool is_direct; /* MPI can reach the device's memory */
  size_t message_bytes;

  prim_call *local;      /* whose arrays are on the device */
  const prim_plan *plan; /* from `prepare` on */
  ballot votes;          /* this rank's, and after the first agreement those of all */
  ballot before;         /* of the lower ranks */
} collective;

typedef prim_status collective_step(collective *call, void *job);

/* In its steps, prim's calls are steps of this one. */
typedef struct {
  void (*plan)(collective *call, void *job, prim_plan *plan);
  collective_step *prepare;
  summary_join *join;
  collective_step *finish;
  bool writes_arrays;
  bool takes_sections;    /* where the call on one rank does; if not, they are packed */
  bool takes_empty_ranks; /* although the call on one rank checks that there are items */
} collective_course;

/* `local` is the call as one rank would make it by itself. */
prim_status prim_run_collective(prim_context *ctx, MPI_Comm comm, const char *name,
                                const collective_course *course, prim_call local, void *job);

/* Each runs a family of calls, as prim_mpi_run chooses. */
typedef prim_status collective_entry(prim_context *ctx, MPI_Comm comm, const char *name,
                                     prim_call local);
collective_entry prim_reduce_across, prim_find_across, prim_scan_across, prim_count_across,
    prim_sort_across, prim_select_across, prim_redistribute_across, prim_reduce_field_across,
    prim_locate_across, prim_merge_sums_across;

/* These have no form on one rank, so only prim_mpi_run can run them. */
PRIM_API extern const prim_description prim_redistribute_call, prim_accumulator_merge_call;

#define RUN_ACROSS(ctx, comm, described, given, ...)                                               \
  prim_mpi_run(ctx, comm,                                                                          \
               &(prim_call){&(described), given, PRIM_COUNT_OF(given), .choices = {__VA_ARGS__}})

/* One more agreement, on this rank's `status` alone. */
prim_status prim_agree_on(collective *call, prim_status status);

void prim_state_choice(collective *call, choice_name name, const void *value, size_t size);
#define STATE_CHOICE(call, name, value) prim_state_choice(call, name, &(value), sizeof(value))

/* Host memory for a piece of a message, if it has to go through the host. */
enum { SLOT_BYTES = 4 << 20 };

/* communicator.c */
prim_status prim_open_communicator(collective *call, MPI_Comm comm);
prim_status prim_check_mpi(collective *call, int code);
#define TRY_MPI(call, code) PRIM_TRY(prim_check_mpi(call, code))

/* transport.c: sets is_direct and message_bytes. */
prim_status prim_choose_transport(collective *call);

/* butterfly.c: joins a record of each rank's, in an order that depends on the number of ranks
 * alone. `total` comes with this rank's record and gets that of all. `before` is NULL, or comes
 * with a record that changes nothing and gets that of the lower ranks. */
typedef struct {
  size_t bytes;
  void (*join)(const void *how, const void *left, const void *right, void *out); /* to either */
  const void *how;
  void *total, *before, *spare;
} butterfly;
prim_status prim_run_butterfly(collective *call, const butterfly *records);

#endif
