! A call across ranks takes the course of its local twin, with prim_mpi_run in prim_run's place.
module prim_mpi_call
  use, intrinsic :: iso_c_binding, only: c_funloc
  use mpi_f08, only: MPI_Comm
  use prim_call
  use prim_types
  implicit none
  private
  public :: MPI_Comm, begin_across

  interface
    subroutine prim_mpi_fortran_run() bind(C) ! only C calls it
    end subroutine
  end interface

contains

  type(call_state) function begin_across(name, comm, ctx) result(c)
    character(*), intent(in) :: name
    type(MPI_Comm), intent(in) :: comm
    type(prim_context), intent(in), optional :: ctx
    c = begin(name, ctx)
    c%runner = c_funloc(prim_mpi_fortran_run)
    c%communicator = comm%MPI_VAL
  end function
end module
