#include "traffic.h"

#include <mpi.h>

traffic counted;

static void add(tally *sum, int count, MPI_Datatype type) {
  int size;
  PMPI_Type_size(type, &size);
  size_t bytes = (size_t)count * (size_t)size;
  sum->calls++;
  sum->bytes += bytes;
  if (sum->longest < bytes)
    sum->longest = bytes;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): MPIs name them differently.
#pragma GCC visibility push(default)

int MPI_Send(const void *from, int count, MPI_Datatype type, int peer, int tag, MPI_Comm comm) {
  add(&counted.records, count, type);
  return PMPI_Send(from, count, type, peer, tag, comm);
}

int MPI_Sendrecv(const void *from, int count, MPI_Datatype type, int peer, int tag, void *to,
                 int room, MPI_Datatype to_type, int source, int to_tag, MPI_Comm comm,
                 MPI_Status *status) {
  add(&counted.records, count, type);
  return PMPI_Sendrecv(from, count, type, peer, tag, to, room, to_type, source, to_tag, comm,
                       status);
}

int MPI_Isend(const void *from, int count, MPI_Datatype type, int peer, int tag, MPI_Comm comm,
              MPI_Request *request) {
  add(&counted.items, count, type);
  return PMPI_Isend(from, count, type, peer, tag, comm, request);
}

int MPI_Issend(const void *from, int count, MPI_Datatype type, int peer, int tag, MPI_Comm comm,
               MPI_Request *request) {
  add(&counted.announcements, count, type);
  return PMPI_Issend(from, count, type, peer, tag, comm, request);
}

int MPI_Ibarrier(MPI_Comm comm, MPI_Request *request) {
  counted.barriers++;
  return PMPI_Ibarrier(comm, request);
}

int MPI_Irecv(void *to, int room, MPI_Datatype type, int peer, int tag, MPI_Comm comm,
              MPI_Request *request) {
  counted.last_received = to;
  return PMPI_Irecv(to, room, type, peer, tag, comm, request);
}

int MPI_Allreduce(const void *from, void *to, int count, MPI_Datatype type, MPI_Op op,
                  MPI_Comm comm) {
  add(&counted.allreduces, count, type);
  return counted.fails_allreduce ? MPI_ERR_OTHER : PMPI_Allreduce(from, to, count, type, op, comm);
}

int MPI_Allgather(const void *from, int count, MPI_Datatype type, void *to, int room,
                  MPI_Datatype to_type, MPI_Comm comm) {
  add(&counted.allgathers, count, type);
  return PMPI_Allgather(from, count, type, to, room, to_type, comm);
}

int MPI_Alltoall(const void *from, int count, MPI_Datatype type, void *to, int room,
                 MPI_Datatype to_type, MPI_Comm comm) {
  add(&counted.alltoalls, count, type);
  return PMPI_Alltoall(from, count, type, to, room, to_type, comm);
}

int MPI_Comm_dup(MPI_Comm comm, MPI_Comm *duplicate) {
  counted.duplicates++;
  return PMPI_Comm_dup(comm, duplicate);
}

int MPI_Comm_free(MPI_Comm *comm) {
  counted.frees++;
  return PMPI_Comm_free(comm);
}

#pragma GCC visibility pop
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
