/* The module's one way into C. Fortran cannot hold an MPI_Comm, whose type differs between MPIs. */
#include <string.h>

#include <prim/api/run.h>
#include <prim/mpi.h>

PRIM_API prim_status prim_mpi_fortran_run(prim_context *ctx, MPI_Fint handle,
                                          const struct prim_call *local, const char *name);

/* Fortran cannot name a variable of C's without defining it. */
#define GIVE_DESCRIPTION(name)                                                                     \
  PRIM_API extern const struct prim_description prim_##name##_call;                                \
  const struct prim_description *prim_fortran_##name(void);                                        \
  const struct prim_description *prim_fortran_##name(void) { return &prim_##name##_call; }
GIVE_DESCRIPTION(redistribute)
GIVE_DESCRIPTION(accumulator_merge)

/* Converting a handle is an error of MPI's outside its lifetime. The call then says so. */
static MPI_Comm communicator_of(MPI_Fint handle) {
  int is_initialized = 0, is_finalized = 0;
  MPI_Initialized(&is_initialized);
  MPI_Finalized(&is_finalized);
  return is_initialized && !is_finalized ? MPI_Comm_f2c(handle) : MPI_COMM_NULL;
}

/* With no `local`, Fortran has refused the arguments, and the context has the message. */
prim_status prim_mpi_fortran_run(prim_context *ctx, MPI_Fint handle, const struct prim_call *local,
                                 const char *name) {
  if (local)
    return prim_mpi_run(ctx, communicator_of(handle), local);
  const char *message = prim_last_error(ctx), *colon = strstr(message, ": ");
  return prim_mpi_refuse(ctx, communicator_of(handle), name, colon ? colon + 2 : message);
}
