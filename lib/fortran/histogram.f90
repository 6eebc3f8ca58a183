module prim_histogram_calls
  use prim_arguments
  use prim_scalars
  implicit none
  private
  public :: prim_histogram, prim_histogram_add, prim_histogram_edges, prim_histogram_edges_add

  abstract interface
    integer(c_int) function even_form(ctx, in, type, n, lo, hi, n_bins, counts, count_type) bind(C)
      import
      type(c_ptr), value :: ctx, in, counts
      integer(c_int), value :: type, count_type
      integer(c_size_t), value :: n, n_bins
      real(c_double), value :: lo, hi
    end function

    integer(c_int) function edges_form(ctx, in, type, n, edges, edge_type, n_bins, counts, &
                                       count_type) bind(C)
      import
      type(c_ptr), value :: ctx, in, edges, counts
      integer(c_int), value :: type, edge_type, count_type
      integer(c_size_t), value :: n, n_bins
    end function
  end interface
  procedure(even_form), bind(C) :: prim_histogram_raw, prim_histogram_add_raw
  procedure(edges_form), bind(C) :: prim_histogram_edges_raw, prim_histogram_edges_add_raw

contains

  subroutine prim_histogram(in, lo, hi, counts, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), lo(..), hi(..)
    type(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_histogram', ctx)
    call count_evenly(c, prim_histogram_raw, in, lo, hi, counts)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_histogram_add(in, lo, hi, counts, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), lo(..), hi(..)
    type(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_histogram_add', ctx)
    call count_evenly(c, prim_histogram_add_raw, in, lo, hi, counts)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine count_evenly(c, raw, in, lo, hi, counts)
    type(call_state), intent(inout) :: c
    procedure(even_form) :: raw
    type(*), target :: in(..), lo(..), hi(..), counts(..)
    type(view) :: i, bins
    real(c_double) :: low, high
    i = numbers(c, 'in', in)
    low = real_from(c, 'lo', lo)
    high = real_from(c, 'hi', hi)
    bins = numbers(c, 'counts', counts)
    if (is_ok(c)) c%status = raw(c%ctx, i%at, i%type, i%n, low, high, bins%n, bins%at, bins%type)
  end subroutine

  subroutine prim_histogram_edges(in, edges, counts, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), edges(..)
    type(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_histogram_edges', ctx)
    call count_by_edges(c, prim_histogram_edges_raw, in, edges, counts)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_histogram_edges_add(in, edges, counts, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), edges(..)
    type(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_histogram_edges_add', ctx)
    call count_by_edges(c, prim_histogram_edges_add_raw, in, edges, counts)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine count_by_edges(c, raw, in, edges, counts)
    type(call_state), intent(inout) :: c
    procedure(edges_form) :: raw
    type(*), target :: in(..), edges(..), counts(..)
    type(view) :: i, e, bins
    i = numbers(c, 'in', in)
    e = numbers(c, 'edges', edges)
    bins = numbers(c, 'counts', counts)
    call check_one_for_each_gap(c, bins, e)
    if (is_ok(c)) c%status = raw(c%ctx, i%at, i%type, i%n, e%at, e%type, bins%n, bins%at, bins%type)
  end subroutine
end module
