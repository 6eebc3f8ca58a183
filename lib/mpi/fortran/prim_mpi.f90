! The calls of the prim module over an array that is spread across a communicator in rank order.
! See docs/mpi.md.
module prim_mpi_calls
  use mpi_f08, only: MPI_Comm
  use prim_arguments
  use prim_scalars
  implicit none
  private
  public :: prim_mpi_reduce, prim_mpi_argmin, prim_mpi_argmax, prim_mpi_inclusive_scan, &
            prim_mpi_exclusive_scan, prim_mpi_histogram, prim_mpi_histogram_add, &
            prim_mpi_histogram_edges, prim_mpi_histogram_edges_add, prim_mpi_sort, &
            prim_mpi_sort_pairs

  interface prim_mpi_sort_pairs
    module procedure prim_mpi_sort
  end interface

  ! These and the two types are as in prim_mpi_glue.c.
  enum, bind(C)
    enumerator :: REFUSAL, REDUCE, ARGMIN, ARGMAX, INCLUSIVE_SCAN, EXCLUSIVE_SCAN, HISTOGRAM, &
                  HISTOGRAM_ADD, HISTOGRAM_EDGES, HISTOGRAM_EDGES_ADD, SORT, SORT_PAIRS
  end enum

  type, bind(C) :: array
    type(c_ptr) :: at = c_null_ptr
    integer(c_size_t) :: n = 0, item_size = 0
    integer(c_int) :: type = 0
  end type

  type, bind(C) :: request
    integer(c_int) :: form
    type(array) :: in = array(), out = array(), extra = array()
    integer(c_int) :: choice = 0
    real(c_double) :: lo = 0, hi = 0
  end type

  interface
    integer(c_int) function prim_mpi_fortran_call(ctx, handle, call, name, refusal) bind(C)
      import
      type(c_ptr), value :: ctx
      integer(c_int), value :: handle
      type(request) :: call
      character(kind=c_char), intent(in) :: name(*), refusal(*)
    end function
  end interface

contains

  type(array) function array_of(v)
    type(view), intent(in) :: v
    array_of = array(v%at, v%n, v%item_size, v%type)
  end function

  ! A rank that has refused its arguments still goes to C, to tell the others.
  subroutine run(c, comm, wanted)
    type(call_state), intent(inout) :: c
    type(MPI_Comm), intent(in) :: comm
    type(request) :: wanted ! with intent(in), gfortran would take its arrays for unchanged too
    character(:), allocatable :: message
    if (is_ok(c)) then
      c%status = prim_mpi_fortran_call(c%ctx, comm%MPI_VAL, wanted, c_null_char, c_null_char)
    else
      call read_last_error(c, message)
      c%status = prim_mpi_fortran_call(c%ctx, comm%MPI_VAL, request(REFUSAL), &
                                       trim(c%name) // c_null_char, &
                                       message(len_trim(c%name) + 3:) // c_null_char)
    end if
  end subroutine

  subroutine prim_mpi_reduce(comm, in, op, result, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..)
    integer(c_int), intent(in) :: op
    type(*), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: i, r
    c = begin('prim_mpi_reduce', ctx)
    i = numbers(c, 'in', in)
    r = numbers(c, 'result', result)
    call check_is_scalar(c, r)
    call run(c, comm, request(REDUCE, array_of(i), array_of(r), choice=op))
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_mpi_argmin(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..)
    type(*), intent(inout), target :: index(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_mpi_argmin', ctx)
    call locate(c, comm, ARGMIN, in, index)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_mpi_argmax(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..)
    type(*), intent(inout), target :: index(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_mpi_argmax', ctx)
    call locate(c, comm, ARGMAX, in, index)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine locate(c, comm, form, in, index)
    type(call_state), intent(inout) :: c
    type(MPI_Comm), intent(in) :: comm
    integer(c_int), intent(in) :: form
    type(*), target :: in(..), index(..)
    type(view) :: i, place
    integer(c_size_t), target :: from_zero
    i = numbers(c, 'in', in)
    place = counter(c, 'index', index, i)
    from_zero = 0
    call run(c, comm, request(form, array_of(i), array(c_loc(from_zero))))
    place = counter(c, 'index', index, view(n=from_zero + BASE))
    call store(c, from_zero + BASE, place)
  end subroutine

  subroutine prim_mpi_inclusive_scan(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..)
    integer(c_int), intent(in) :: op
    type(*), intent(inout), target :: out(..)
    type(*), intent(inout), target, optional :: carry(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_mpi_inclusive_scan', ctx)
    call scan_array(c, comm, INCLUSIVE_SCAN, in, op, out, carry)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_mpi_exclusive_scan(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..)
    integer(c_int), intent(in) :: op
    type(*), intent(inout), target :: out(..)
    type(*), intent(inout), target, optional :: carry(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_mpi_exclusive_scan', ctx)
    call scan_array(c, comm, EXCLUSIVE_SCAN, in, op, out, carry)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine scan_array(c, comm, form, in, op, out, carry)
    type(call_state), intent(inout) :: c
    type(MPI_Comm), intent(in) :: comm
    integer(c_int), intent(in) :: form, op
    type(*), target :: in(..), out(..)
    type(*), target, optional :: carry(..)
    type(view) :: i, o, total
    i = numbers(c, 'in', in)
    o = numbers(c, 'out', out)
    call check_same_length(c, o, i)
    if (present(carry)) then
      total = alike(c, 'carry', carry, o)
      call check_is_scalar(c, total)
    end if
    call run(c, comm, request(form, array_of(i), array_of(o), array_of(total), op))
  end subroutine

  subroutine prim_mpi_histogram(comm, in, lo, hi, counts, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), lo(..), hi(..)
    type(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_mpi_histogram', ctx)
    call count_evenly(c, comm, HISTOGRAM, in, lo, hi, counts)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_mpi_histogram_add(comm, in, lo, hi, counts, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), lo(..), hi(..)
    type(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_mpi_histogram_add', ctx)
    call count_evenly(c, comm, HISTOGRAM_ADD, in, lo, hi, counts)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine count_evenly(c, comm, form, in, lo, hi, counts)
    type(call_state), intent(inout) :: c
    type(MPI_Comm), intent(in) :: comm
    integer(c_int), intent(in) :: form
    type(*), target :: in(..), lo(..), hi(..), counts(..)
    type(request) :: wanted
    wanted = request(form, array_of(numbers(c, 'in', in)))
    wanted%lo = real_from(c, 'lo', lo)
    wanted%hi = real_from(c, 'hi', hi)
    wanted%out = array_of(numbers(c, 'counts', counts))
    call run(c, comm, wanted)
  end subroutine

  subroutine prim_mpi_histogram_edges(comm, in, edges, counts, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), edges(..)
    type(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_mpi_histogram_edges', ctx)
    call count_by_edges(c, comm, HISTOGRAM_EDGES, in, edges, counts)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_mpi_histogram_edges_add(comm, in, edges, counts, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), edges(..)
    type(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_mpi_histogram_edges_add', ctx)
    call count_by_edges(c, comm, HISTOGRAM_EDGES_ADD, in, edges, counts)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine count_by_edges(c, comm, form, in, edges, counts)
    type(call_state), intent(inout) :: c
    type(MPI_Comm), intent(in) :: comm
    integer(c_int), intent(in) :: form
    type(*), target :: in(..), edges(..), counts(..)
    type(view) :: i, e, bins
    i = numbers(c, 'in', in)
    e = numbers(c, 'edges', edges)
    bins = numbers(c, 'counts', counts)
    call check_one_for_each_gap(c, bins, e)
    call run(c, comm, request(form, array_of(i), array_of(bins), array_of(e)))
  end subroutine

  subroutine prim_mpi_sort(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(inout), target :: keys(..)
    type(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: k, v
    c = begin('prim_mpi_sort', ctx)
    k = numbers(c, 'keys', keys)
    if (present(values)) v = items(c, 'values', values, k)
    call run(c, comm, request(merge(SORT_PAIRS, SORT, present(values)), array_of(k), array_of(v), &
                              choice=direction(descending)))
    call finish(c, stat, errmsg)
  end subroutine
end module

module prim_mpi
  use prim
  use prim_mpi_calls
  implicit none
end module
