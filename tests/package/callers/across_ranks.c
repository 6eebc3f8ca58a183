/* Both C and C++. */
#include <prim/mpi.h>

int main(void) {
  int rank, ranks;
  MPI_Init(NULL, NULL);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int key = rank;
  prim_status status = prim_mpi_sort(NULL, MPI_COMM_WORLD, &key, 1, PRIM_DESCENDING);
  MPI_Finalize();
  return status != PRIM_OK || key != ranks - 1 - rank;
}
