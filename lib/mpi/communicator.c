/* prim talks on a duplicate of the caller's communicator, where no receive of the caller's can
 * match its messages. The duplicate is kept as an attribute, and goes when its original does. */
#include "collective.h"

#include <pthread.h>

static int duplicate_key = MPI_KEYVAL_INVALID;

/* The attribute is the duplicate's Fortran handle, which needs no memory of its own. */
static MPI_Comm duplicate_in(void *attribute) {
  return MPI_Comm_f2c((MPI_Fint)(intptr_t)attribute);
}

static int free_duplicate(MPI_Comm original, int key, void *attribute, void *unused) {
  int is_finalized;
  if (MPI_Finalized(&is_finalized) != MPI_SUCCESS || is_finalized)
    return MPI_SUCCESS;
  MPI_Comm duplicate = duplicate_in(attribute);
  return MPI_Comm_free(&duplicate);
}

static void create_key(void) {
  MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, free_duplicate, &duplicate_key, NULL);
}

/* A failure that the other ranks cannot be told of. */
static prim_status fail_alone(collective *call, prim_status status, const char *cause,
                              const char *detail) {
  call->is_over = true;
  return call->is_refused ? status : prim_call_fail(call->ctx, status, "%s%s", cause, detail);
}

prim_status prim_check_mpi(collective *call, int code) {
  if (code == MPI_SUCCESS)
    return PRIM_OK;
  char text[MPI_MAX_ERROR_STRING] = "";
  int length;
  MPI_Error_string(code, text, &length);
  return fail_alone(call, PRIM_ERROR_DEVICE, "MPI failed: ", text);
}

static prim_status check_communicator(collective *call, MPI_Comm comm) {
  int is_initialized, is_finalized, is_inter;
  TRY_MPI(call, MPI_Initialized(&is_initialized));
  TRY_MPI(call, MPI_Finalized(&is_finalized));
  if (!is_initialized || is_finalized)
    return fail_alone(call, PRIM_ERROR_ARGUMENT, "comm cannot be used ",
                      is_finalized ? "after MPI_Finalize" : "before MPI_Init");
  if (comm == MPI_COMM_NULL)
    return fail_alone(call, PRIM_ERROR_ARGUMENT, "comm is ", "MPI_COMM_NULL");
  TRY_MPI(call, MPI_Comm_test_inter(comm, &is_inter));
  if (is_inter)
    return fail_alone(call, PRIM_ERROR_ARGUMENT, "comm is ",
                      "an intercommunicator, whose ranks have no one order");
  return PRIM_OK;
}

static prim_status find_duplicate(collective *call, MPI_Comm comm) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, create_key);
  void *attribute;
  int is_found;
  TRY_MPI(call, MPI_Comm_get_attr(comm, duplicate_key, (void *)&attribute, &is_found));
  if (is_found) {
    call->comm = duplicate_in(attribute);
    return PRIM_OK;
  }
  TRY_MPI(call, MPI_Comm_dup(comm, &call->comm));
  attribute = (void *)(intptr_t)MPI_Comm_c2f(call->comm);
  return prim_check_mpi(call, MPI_Comm_set_attr(comm, duplicate_key, attribute));
}

prim_status prim_open_communicator(collective *call, MPI_Comm comm) {
  int ranks;
  PRIM_TRY(check_communicator(call, comm));
  PRIM_TRY(find_duplicate(call, comm));
  TRY_MPI(call, MPI_Comm_rank(call->comm, &call->rank));
  TRY_MPI(call, MPI_Comm_size(call->comm, &ranks));
  call->ranks = (size_t)ranks;
  return PRIM_OK;
}
