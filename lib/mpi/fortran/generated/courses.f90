! Written by lib/fortran/generator. Change its tables, not this file.

! The course of each call, whatever the types and ranks of its arguments.
module prim_mpi_courses
  use, intrinsic :: iso_c_binding, only: c_ptr
  use prim_arguments
  use prim_call
  use prim_checks
  use prim_lists
  use prim_scalars
  use prim_scopes
  implicit none
  private
  public :: run_accumulator_merge, run_redistribute

  abstract interface
    type(c_ptr) function giver() bind(C)
      import
    end function
  end interface
  procedure(giver), bind(C) :: prim_fortran_accumulator_merge, prim_fortran_redistribute

contains

  subroutine run_accumulator_merge(c, sums, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: sums
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_items(c, sums, 'sums')
    call check_writable(c, sums)
    call check_layout(c, sums)
    call run(c, prim_fortran_accumulator_merge(), [sums%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_redistribute(c, ranks, n_out, separate_in, listed_in, separate_out, listed_out, &
      dim, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: ranks, n_out
    type(argument) :: separate_in(:), separate_out(:)
    type(prim_array), optional :: listed_in(:), listed_out(:)
    integer, intent(in), optional :: dim
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), allocatable :: in(:), out(:)
    integer :: i
    call take_numbers(c, ranks, 'ranks')
    call take_counts(c, n_out, 'n_out')
    call take_list(c, in, separate_in, 'in', listed_in, 'in', dim)
    call take_list(c, out, separate_out, 'out', listed_out, 'out', dim)
    do i = 1, size(out)
      call check_writable(c, out(i))
    end do
    call check_paired(c, in, out)
    do i = 1, size(in)
      call check_one_for_each_of(c, in(i), ranks)
    end do
    do i = 1, size(out)
      call check_like(c, out(i), in(i))
    end do
    call check_layout(c, ranks)
    do i = 1, size(in)
      call check_layout(c, in(i))
    end do
    do i = 1, size(out)
      call check_layout(c, out(i))
    end do
    call run(c, prim_fortran_redistribute(), [ranks%view, n_out%view, views_of(c, in, out)])
    call finish(c, stat, errmsg)
  end subroutine
end module
