/* Whether MPI gets device addresses, and how long one message may be. */
#include "collective.h"

#include <stdlib.h>

#include <prim/api/gpu.h>
#include <prim/arch/compiler.h>

/* MPI counts in an int. */
enum { LEAST_MESSAGE_BYTES = 8, MOST_MESSAGE_BYTES = 1 << 30 };

/* Leaves `*number` alone if the variable is unset or empty. */
static prim_status read_variable(prim_context *ctx, const char *name, long least, long most,
                                 long *number) {
  const char *text = getenv(name);
  if (!text || !*text)
    return PRIM_OK;
  char *end;
  *number = strtol(text, &end, 10);
  if (*end || *number < least || *number > most)
    return prim_call_fail(ctx, PRIM_ERROR_ARGUMENT,
                          "%s is \"%.40s\", but must be a whole number from %ld to %ld", name, text,
                          least, most);
  return PRIM_OK;
}

/* MPI is not asked. Open MPI 4 answers yes whenever it was built with CUDA, whatever its transports
 * can do, and MPICH 3.4 aborts. */
prim_status prim_choose_transport(collective *call) {
  prim_backend backend = prim_gpu_of(call->ctx)->traits.backend;
  long is_aware = 0, bytes = MOST_MESSAGE_BYTES;
  PRIM_TRY(read_variable(call->ctx, "PRIM_MPI_GPU_AWARE", 0, 1, &is_aware));
  PRIM_TRY(read_variable(call->ctx, "PRIM_MPI_MESSAGE_BYTES", LEAST_MESSAGE_BYTES,
                         MOST_MESSAGE_BYTES, &bytes));
  call->is_direct = backend == PRIM_BACKEND_HOST || is_aware;
  call->message_bytes = (size_t)(call->is_direct ? bytes : PRIM_LESSER(bytes, SLOT_BYTES));
  return PRIM_OK;
}
