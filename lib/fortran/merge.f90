module prim_merge_calls
  use prim_arguments
  use prim_sort_calls, only: keys_form, pairs_form, sort
  implicit none
  private
  public :: prim_merge, prim_merge_pairs, prim_merge_sort, prim_merge_sort_pairs

  interface prim_merge_sort_pairs
    module procedure prim_merge_sort
  end interface

  interface
    integer(c_int) function prim_merge_raw(ctx, a, type, n_a, b, n_b, direction, out) bind(C)
      import
      type(c_ptr), value :: ctx, a, b, out
      integer(c_size_t), value :: n_a, n_b
      integer(c_int), value :: type, direction
    end function

    integer(c_int) function prim_merge_pairs_raw(ctx, a_keys, key_type, a_values, value_size, &
                                                 n_a, b_keys, b_values, n_b, direction, keys, &
                                                 values) bind(C)
      import
      type(c_ptr), value :: ctx, a_keys, a_values, b_keys, b_values, keys, values
      integer(c_size_t), value :: n_a, n_b, value_size
      integer(c_int), value :: key_type, direction
    end function
  end interface
  procedure(keys_form), bind(C) :: prim_merge_sort_raw
  procedure(pairs_form), bind(C) :: prim_merge_sort_pairs_raw

contains

  subroutine prim_merge(a, b, out, descending, ctx, stat, errmsg)
    type(*), intent(in), target :: a(..), b(..)
    type(*), intent(inout), target :: out(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: first, second, o
    c = begin('prim_merge', ctx)
    first = numbers(c, 'a', a)
    second = alike(c, 'b', b, first)
    o = alike(c, 'out', out, first)
    call check_same_length(c, o, view(name='the merged array', n=first%n + second%n))
    if (is_ok(c)) c%status = prim_merge_raw(c%ctx, first%at, o%type, first%n, second%at, second%n, &
                                            direction(descending), o%at)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_merge_pairs(a_keys, a_values, b_keys, b_values, keys, values, descending, &
                              ctx, stat, errmsg)
    type(*), intent(in), target :: a_keys(..), a_values(..), b_keys(..), b_values(..)
    type(*), intent(inout), target :: keys(..), values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: ak, av, bk, bv, k, v
    c = begin('prim_merge_pairs', ctx)
    ak = numbers(c, 'a_keys', a_keys)
    bk = alike(c, 'b_keys', b_keys, ak)
    k = alike(c, 'keys', keys, ak)
    call check_same_length(c, k, view(name='the merged array', n=ak%n + bk%n))
    v = items(c, 'values', values, k)
    av = alike(c, 'a_values', a_values, v)
    bv = alike(c, 'b_values', b_values, v)
    call check_same_length(c, av, ak)
    call check_same_length(c, bv, bk)
    if (is_ok(c)) c%status = prim_merge_pairs_raw(c%ctx, ak%at, k%type, av%at, v%item_size, ak%n, &
                                                  bk%at, bv%at, bk%n, direction(descending), &
                                                  k%at, v%at)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_merge_sort(keys, values, descending, ctx, stat, errmsg)
    type(*), intent(inout), target :: keys(..)
    type(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_merge_sort', ctx)
    call sort(c, prim_merge_sort_raw, prim_merge_sort_pairs_raw, keys, values, &
              direction(descending))
    call finish(c, stat, errmsg)
  end subroutine
end module
