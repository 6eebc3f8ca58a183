! The calls of the prim module over an array that is spread across a communicator in rank order.
! See docs/mpi.md.
module prim_mpi
  use prim
  use prim_mpi_calls
  implicit none
end module
