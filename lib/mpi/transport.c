/* Whether MPI gets device addresses, and how long one message may be. */
#include "collective.h"

#include <stdlib.h>

#include <prim/api/gpu.h>
#include <prim/arch/compiler.h>

/* MPI counts in an int. */
enum { LEAST_MESSAGE_BYTES = 8, MOST_MESSAGE_BYTES = 1 << 30 };

/* Extensions of Open MPI and MPICH. Each is NULL where the MPI in use lacks it. */
// NOLINTBEGIN(readability-redundant-declaration): MPICH's mpi.h has some.
__attribute__((weak)) int MPIX_Query_cuda_support(void);
__attribute__((weak)) int MPIX_Query_rocm_support(void);
__attribute__((weak)) int MPIX_Query_hip_support(void);
// NOLINTEND(readability-redundant-declaration)

static bool says_yes(int (*query)(void)) { return query && query() == 1; }

static bool is_gpu_aware(prim_backend backend) {
  if (backend == PRIM_BACKEND_AMD)
    return says_yes(MPIX_Query_rocm_support) || says_yes(MPIX_Query_hip_support);
  return backend == PRIM_BACKEND_NVIDIA && says_yes(MPIX_Query_cuda_support);
}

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

prim_status prim_choose_transport(collective *call) {
  prim_backend backend = prim_gpu_of(call->ctx)->traits.backend;
  long is_aware = is_gpu_aware(backend), bytes = MOST_MESSAGE_BYTES;
  PRIM_TRY(read_variable(call->ctx, "PRIM_MPI_GPU_AWARE", 0, 1, &is_aware));
  PRIM_TRY(read_variable(call->ctx, "PRIM_MPI_MESSAGE_BYTES", LEAST_MESSAGE_BYTES,
                         MOST_MESSAGE_BYTES, &bytes));
  call->is_direct = backend == PRIM_BACKEND_HOST || is_aware;
  call->message_bytes = (size_t)(call->is_direct ? bytes : PRIM_LESSER(bytes, SLOT_BYTES));
  return PRIM_OK;
}
