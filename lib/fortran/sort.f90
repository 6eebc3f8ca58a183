module prim_sort_calls
  use prim_arguments
  implicit none
  private
  public :: prim_sort, prim_sort_pairs, prim_argsort, prim_sort_with_order
  public :: keys_form, pairs_form, sort ! for the merge sort

  interface prim_sort_pairs
    module procedure prim_sort
  end interface

  abstract interface
    integer(c_int) function keys_form(ctx, keys, key_type, n, direction) bind(C)
      import
      type(c_ptr), value :: ctx, keys
      integer(c_int), value :: key_type, direction
      integer(c_size_t), value :: n
    end function

    integer(c_int) function pairs_form(ctx, keys, key_type, values, value_size, n, direction) &
      bind(C)
      import
      type(c_ptr), value :: ctx, keys, values
      integer(c_int), value :: key_type, direction
      integer(c_size_t), value :: value_size, n
    end function

    integer(c_int) function order_form(ctx, keys, key_type, n, direction, order, order_type, base) &
      bind(C)
      import
      type(c_ptr), value :: ctx, keys, order
      integer(c_int), value :: key_type, direction, order_type, base
      integer(c_size_t), value :: n
    end function
  end interface
  procedure(keys_form), bind(C) :: prim_sort_raw
  procedure(pairs_form), bind(C) :: prim_sort_pairs_raw
  procedure(order_form), bind(C) :: prim_argsort_raw, prim_sort_with_order_raw

contains

  subroutine prim_sort(keys, values, descending, ctx, stat, errmsg)
    type(*), intent(inout), target :: keys(..)
    type(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_sort', ctx)
    call sort(c, prim_sort_raw, prim_sort_pairs_raw, keys, values, direction(descending))
    call finish(c, stat, errmsg)
  end subroutine

  subroutine sort(c, keys_raw, pairs_raw, keys, values, way)
    type(call_state), intent(inout) :: c
    procedure(keys_form) :: keys_raw
    procedure(pairs_form) :: pairs_raw
    type(*), target :: keys(..)
    type(*), target, optional :: values(..)
    integer(c_int), intent(in) :: way
    type(view) :: k, v
    k = numbers(c, 'keys', keys)
    if (present(values)) then
      v = items(c, 'values', values, k)
      if (is_ok(c)) c%status = pairs_raw(c%ctx, k%at, k%type, v%at, v%item_size, k%n, way)
    else
      if (is_ok(c)) c%status = keys_raw(c%ctx, k%at, k%type, k%n, way)
    end if
  end subroutine

  subroutine prim_argsort(keys, order, descending, ctx, stat, errmsg)
    type(*), intent(in), target :: keys(..)
    type(*), intent(inout), target :: order(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_argsort', ctx)
    call find_order(c, prim_argsort_raw, keys, order, direction(descending))
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_sort_with_order(keys, order, descending, ctx, stat, errmsg)
    type(*), intent(inout), target :: keys(..), order(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_sort_with_order', ctx)
    call find_order(c, prim_sort_with_order_raw, keys, order, direction(descending))
    call finish(c, stat, errmsg)
  end subroutine

  subroutine find_order(c, raw, keys, order, way)
    type(call_state), intent(inout) :: c
    procedure(order_form) :: raw
    type(*), target :: keys(..), order(..)
    integer(c_int), intent(in) :: way
    type(view) :: k, o
    k = numbers(c, 'keys', keys)
    o = numbers(c, 'order', order)
    call check_same_length(c, o, k)
    if (is_ok(c)) c%status = raw(c%ctx, k%at, k%type, k%n, way, o%at, o%type, BASE)
  end subroutine
end module
