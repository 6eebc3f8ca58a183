/* The module's one way into C. Fortran cannot hold an MPI_Comm, whose type differs between MPIs. */
#include <prim/mpi.h>

/* As in prim_mpi.f90. */
typedef enum {
  REFUSAL,
  REDUCE,
  ARGMIN,
  ARGMAX,
  INCLUSIVE_SCAN,
  EXCLUSIVE_SCAN,
  HISTOGRAM,
  HISTOGRAM_ADD,
  HISTOGRAM_EDGES,
  HISTOGRAM_EDGES_ADD,
  SORT,
  SORT_PAIRS
} form;

typedef struct {
  void *at;
  size_t n, item_size;
  prim_type type;
} array;

typedef struct {
  form form;
  array in, out, extra; /* the extra one is a carry or edges */
  int choice;           /* an operator or a direction */
  double lo, hi;
} request;

PRIM_API prim_status prim_mpi_fortran_call(prim_context *ctx, MPI_Fint handle, const request *call,
                                           const char *name, const char *refusal);

/* Converting a handle is an error of MPI's outside its lifetime. The call then says so. */
static MPI_Comm communicator_of(MPI_Fint handle) {
  int is_initialized = 0, is_finalized = 0;
  MPI_Initialized(&is_initialized);
  MPI_Finalized(&is_finalized);
  return is_initialized && !is_finalized ? MPI_Comm_f2c(handle) : MPI_COMM_NULL;
}

prim_status prim_mpi_fortran_call(prim_context *ctx, MPI_Fint handle, const request *call,
                                  const char *name, const char *refusal) {
  MPI_Comm comm = communicator_of(handle);
  array in = call->in, out = call->out, extra = call->extra;
  prim_op op = (prim_op)call->choice;
  prim_direction direction = (prim_direction)call->choice;
  switch (call->form) {
  case REDUCE: return prim_mpi_reduce_raw(ctx, comm, in.at, in.type, in.n, op, out.at, out.type);
  case ARGMIN: return prim_mpi_argmin_raw(ctx, comm, in.at, in.type, in.n, out.at);
  case ARGMAX: return prim_mpi_argmax_raw(ctx, comm, in.at, in.type, in.n, out.at);
  case INCLUSIVE_SCAN:
  case EXCLUSIVE_SCAN:
    return (call->form == INCLUSIVE_SCAN ? prim_mpi_inclusive_scan_raw
                                         : prim_mpi_exclusive_scan_raw)(
        ctx, comm, in.at, in.type, in.n, op, out.at, out.type, extra.at);
  case HISTOGRAM:
  case HISTOGRAM_ADD:
    return (call->form == HISTOGRAM ? prim_mpi_histogram_raw : prim_mpi_histogram_add_raw)(
        ctx, comm, in.at, in.type, in.n, call->lo, call->hi, out.n, out.at, out.type);
  case HISTOGRAM_EDGES:
  case HISTOGRAM_EDGES_ADD:
    return (call->form == HISTOGRAM_EDGES ? prim_mpi_histogram_edges_raw
                                          : prim_mpi_histogram_edges_add_raw)(
        ctx, comm, in.at, in.type, in.n, extra.at, extra.type, out.n, out.at, out.type);
  case SORT: return prim_mpi_sort_raw(ctx, comm, in.at, in.type, in.n, direction);
  case SORT_PAIRS:
    return prim_mpi_sort_pairs_raw(ctx, comm, in.at, in.type, out.at, out.item_size, in.n,
                                   direction);
  default: return prim_mpi_refuse(ctx, comm, name, refusal);
  }
}
