module prim_segmented_calls
  use prim_arguments
  implicit none
  private
  public :: prim_segmented_reduce, prim_segmented_inclusive_scan, prim_segmented_exclusive_scan, &
            prim_segmented_sort, prim_segmented_sort_pairs

  abstract interface
    integer(c_int) function fold_form(ctx, in, type, n, offsets, offset_type, base, n_segments, &
                                      op, out, out_type) bind(C)
      import
      type(c_ptr), value :: ctx, in, offsets, out
      integer(c_int), value :: type, offset_type, base, op, out_type
      integer(c_size_t), value :: n, n_segments
    end function
  end interface
  procedure(fold_form), bind(C) :: prim_segmented_reduce_raw, prim_segmented_inclusive_scan_raw, &
                                   prim_segmented_exclusive_scan_raw

  interface
    integer(c_int) function prim_segmented_sort_raw(ctx, keys, key_type, n, offsets, offset_type, &
                                                    base, n_segments, direction) bind(C)
      import
      type(c_ptr), value :: ctx, keys, offsets
      integer(c_int), value :: key_type, offset_type, base, direction
      integer(c_size_t), value :: n, n_segments
    end function

    integer(c_int) function prim_segmented_sort_pairs_raw(ctx, keys, key_type, values, value_size, &
                                                          n, offsets, offset_type, base, &
                                                          n_segments, direction) bind(C)
      import
      type(c_ptr), value :: ctx, keys, values, offsets
      integer(c_int), value :: key_type, offset_type, base, direction
      integer(c_size_t), value :: value_size, n, n_segments
    end function
  end interface

contains

  subroutine prim_segmented_reduce(in, offsets, op, out, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), offsets(..)
    integer(c_int), intent(in) :: op
    type(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: i, s, o
    c = begin('prim_segmented_reduce', ctx)
    i = numbers(c, 'in', in)
    s = numbers(c, 'offsets', offsets)
    o = numbers(c, 'out', out)
    call check_one_for_each_gap(c, o, s)
    if (is_ok(c)) c%status = prim_segmented_reduce_raw(c%ctx, i%at, i%type, i%n, s%at, s%type, &
                                                       BASE, o%n, op, o%at, o%type)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_segmented_inclusive_scan(in, offsets, op, out, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), offsets(..)
    integer(c_int), intent(in) :: op
    type(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_segmented_inclusive_scan', ctx)
    call scan_segments(c, prim_segmented_inclusive_scan_raw, in, offsets, op, out)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_segmented_exclusive_scan(in, offsets, op, out, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), offsets(..)
    integer(c_int), intent(in) :: op
    type(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_segmented_exclusive_scan', ctx)
    call scan_segments(c, prim_segmented_exclusive_scan_raw, in, offsets, op, out)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine scan_segments(c, raw, in, offsets, op, out)
    type(call_state), intent(inout) :: c
    procedure(fold_form) :: raw
    type(*), target :: in(..), offsets(..), out(..)
    integer(c_int), intent(in) :: op
    type(view) :: i, s, o
    integer(c_size_t) :: n_segments
    i = numbers(c, 'in', in)
    s = numbers(c, 'offsets', offsets)
    n_segments = gaps(c, s)
    o = numbers(c, 'out', out)
    call check_same_length(c, o, i)
    if (is_ok(c)) c%status = raw(c%ctx, i%at, i%type, i%n, s%at, s%type, BASE, n_segments, op, &
                                 o%at, o%type)
  end subroutine

  subroutine prim_segmented_sort(keys, offsets, values, descending, ctx, stat, errmsg)
    type(*), intent(inout), target :: keys(..)
    type(*), intent(in), target :: offsets(..)
    type(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: k, s, v
    integer(c_size_t) :: n_segments
    c = begin('prim_segmented_sort', ctx)
    k = numbers(c, 'keys', keys)
    s = numbers(c, 'offsets', offsets)
    n_segments = gaps(c, s)
    if (present(values)) then
      v = items(c, 'values', values, k)
      if (is_ok(c)) c%status = prim_segmented_sort_pairs_raw(c%ctx, k%at, k%type, v%at, &
                                                             v%item_size, k%n, s%at, s%type, BASE, &
                                                             n_segments, direction(descending))
    else
      if (is_ok(c)) c%status = prim_segmented_sort_raw(c%ctx, k%at, k%type, k%n, s%at, s%type, &
                                                       BASE, n_segments, direction(descending))
    end if
    call finish(c, stat, errmsg)
  end subroutine

  ! In C's order of arguments.
  subroutine prim_segmented_sort_pairs(keys, values, offsets, descending, ctx, stat, errmsg)
    type(*), intent(inout), target :: keys(..), values(..)
    type(*), intent(in), target :: offsets(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call prim_segmented_sort(keys, offsets, values, descending, ctx, stat, errmsg)
  end subroutine
end module
