module prim_search_calls
  use prim_arguments
  implicit none
  private
  public :: prim_lower_bound, prim_upper_bound, prim_bin_offsets

  abstract interface
    integer(c_int) function bound_form(ctx, sorted_keys, key_type, n, values, n_values, direction, &
                                       indices, index_type, base) bind(C)
      import
      type(c_ptr), value :: ctx, sorted_keys, values, indices
      integer(c_size_t), value :: n, n_values
      integer(c_int), value :: key_type, direction, index_type, base
    end function
  end interface
  procedure(bound_form), bind(C) :: prim_lower_bound_raw, prim_upper_bound_raw

  interface
    integer(c_int) function prim_bin_offsets_raw(ctx, sorted_keys, key_type, n, n_bins, offsets, &
                                                 offset_type, base) bind(C)
      import
      type(c_ptr), value :: ctx, sorted_keys, offsets
      integer(c_int), value :: key_type, offset_type, base
      integer(c_size_t), value :: n, n_bins
    end function
  end interface

contains

  subroutine prim_lower_bound(sorted_keys, values, indices, descending, ctx, stat, errmsg)
    type(*), intent(in), target :: sorted_keys(..), values(..)
    type(*), intent(inout), target :: indices(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_lower_bound', ctx)
    call search(c, prim_lower_bound_raw, sorted_keys, values, indices, direction(descending))
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_upper_bound(sorted_keys, values, indices, descending, ctx, stat, errmsg)
    type(*), intent(in), target :: sorted_keys(..), values(..)
    type(*), intent(inout), target :: indices(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_upper_bound', ctx)
    call search(c, prim_upper_bound_raw, sorted_keys, values, indices, direction(descending))
    call finish(c, stat, errmsg)
  end subroutine

  subroutine search(c, raw, sorted_keys, values, indices, way)
    type(call_state), intent(inout) :: c
    procedure(bound_form) :: raw
    type(*), target :: sorted_keys(..), values(..), indices(..)
    integer(c_int), intent(in) :: way
    type(view) :: k, v, o
    k = numbers(c, 'sorted_keys', sorted_keys)
    v = alike(c, 'values', values, k)
    o = numbers(c, 'indices', indices)
    call check_same_length(c, o, v)
    if (is_ok(c)) c%status = raw(c%ctx, k%at, k%type, k%n, v%at, v%n, way, o%at, o%type, BASE)
  end subroutine

  subroutine prim_bin_offsets(sorted_keys, offsets, ctx, stat, errmsg)
    type(*), intent(in), target :: sorted_keys(..)
    type(*), intent(inout), target :: offsets(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: k, o
    integer(c_size_t) :: n_bins
    c = begin('prim_bin_offsets', ctx)
    k = numbers(c, 'sorted_keys', sorted_keys)
    o = numbers(c, 'offsets', offsets)
    n_bins = gaps(c, o)
    if (is_ok(c)) c%status = prim_bin_offsets_raw(c%ctx, k%at, k%type, k%n, n_bins, o%at, o%type, &
                                                  BASE)
    call finish(c, stat, errmsg)
  end subroutine
end module
