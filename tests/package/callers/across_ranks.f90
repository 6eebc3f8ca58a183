program across_ranks
  use mpi_f08
  use prim_mpi
  implicit none
  integer :: ranks, total
  call MPI_Init
  call MPI_Comm_size(MPI_COMM_WORLD, ranks)
  call prim_mpi_reduce(MPI_COMM_WORLD, [1, 2], PRIM_SUM, total)
  call MPI_Finalize
  if (total /= 3 * ranks) error stop 'the sum is wrong'
end program
