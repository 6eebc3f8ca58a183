! Keeping the items whose flag is set.
module prim_compact_calls
  use prim_arguments
  use prim_array_lists
  use prim_scalars
  implicit none
  private
  public :: prim_compact, prim_compact_copy, prim_compact_arrays, prim_partition, &
            prim_partition_copy, prim_flagged_indices

  abstract interface
    ! For several arrays, `data` is their list and `size` its length.
    integer(c_int) function in_place_form(ctx, data, size, flags, flag_size, n, count) bind(C)
      import
      type(c_ptr), value :: ctx, data, flags
      integer(c_size_t), value :: size, flag_size, n
      integer(c_size_t), intent(out) :: count
    end function

    integer(c_int) function copy_form(ctx, in, item_size, flags, flag_size, n, out, count) bind(C)
      import
      type(c_ptr), value :: ctx, in, flags, out
      integer(c_size_t), value :: item_size, flag_size, n
      integer(c_size_t), intent(out) :: count
    end function
  end interface
  procedure(in_place_form), bind(C) :: prim_compact_raw, prim_partition_raw, prim_compact_arrays_raw
  procedure(copy_form), bind(C) :: prim_compact_copy_raw, prim_partition_copy_raw

  interface
    integer(c_int) function prim_flagged_indices_raw(ctx, flags, flag_size, n, indices, &
                                                     index_type, base, count) bind(C)
      import
      type(c_ptr), value :: ctx, flags, indices
      integer(c_size_t), value :: flag_size, n
      integer(c_int), value :: index_type, base
      integer(c_size_t), intent(out) :: count
    end function
  end interface

contains

  subroutine prim_compact(data, flags, n_kept, ctx, stat, errmsg)
    type(*), intent(inout), target :: data(..), n_kept(..)
    type(*), intent(in), target :: flags(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_compact', ctx)
    call select_in_place(c, prim_compact_raw, data, flags, 'n_kept', n_kept)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_partition(data, flags, n_selected, ctx, stat, errmsg)
    type(*), intent(inout), target :: data(..), n_selected(..)
    type(*), intent(in), target :: flags(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_partition', ctx)
    call select_in_place(c, prim_partition_raw, data, flags, 'n_selected', n_selected)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine select_in_place(c, raw, data, flags, count_name, count)
    type(call_state), intent(inout) :: c
    procedure(in_place_form) :: raw
    type(*), target :: data(..), flags(..), count(..)
    character(*), intent(in) :: count_name
    type(view) :: d, f, tally
    integer(c_size_t) :: found
    f = mask(c, 'flags', flags)
    d = items(c, 'data', data, f)
    tally = counter(c, count_name, count, f)
    if (is_ok(c)) c%status = raw(c%ctx, d%at, d%item_size, f%at, f%item_size, f%n, found)
    call store(c, found, tally)
  end subroutine

  subroutine prim_compact_copy(in, flags, out, n_kept, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), flags(..)
    type(*), intent(inout), target :: out(..), n_kept(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_compact_copy', ctx)
    call select_into(c, prim_compact_copy_raw, in, flags, out, 'n_kept', n_kept)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_partition_copy(in, flags, out, n_selected, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), flags(..)
    type(*), intent(inout), target :: out(..), n_selected(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_partition_copy', ctx)
    call select_into(c, prim_partition_copy_raw, in, flags, out, 'n_selected', n_selected)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine select_into(c, raw, in, flags, out, count_name, count)
    type(call_state), intent(inout) :: c
    procedure(copy_form) :: raw
    type(*), target :: in(..), flags(..), out(..), count(..)
    character(*), intent(in) :: count_name
    type(view) :: i, f, o, tally
    integer(c_size_t) :: found
    f = mask(c, 'flags', flags)
    i = items(c, 'in', in, f)
    o = alike(c, 'out', out, i)
    call check_room(c, o, i)
    tally = counter(c, count_name, count, f)
    if (is_ok(c)) c%status = raw(c%ctx, i%at, i%item_size, f%at, f%item_size, f%n, o%at, found)
    call store(c, found, tally)
  end subroutine

  subroutine prim_compact_arrays(flags, n_kept, a1, a2, a3, a4, a5, a6, a7, a8, ctx, stat, errmsg)
    type(*), intent(in), target :: flags(..)
    type(*), intent(inout), target :: n_kept(..), a1(..)
    type(*), intent(inout), target, optional, dimension(..) :: a2, a3, a4, a5, a6, a7, a8
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: f, tally
    type(array_list), target :: list
    integer(c_size_t) :: found
    c = begin('prim_compact_arrays', ctx)
    f = mask(c, 'flags', flags)
    tally = counter(c, 'n_kept', n_kept, f)
    list = list_of(c, f, a1, a2, a3, a4, a5, a6, a7, a8)
    if (is_ok(c)) c%status = prim_compact_arrays_raw(c%ctx, c_loc(list%arrays), list%n, f%at, &
                                                     f%item_size, f%n, found)
    call store(c, found, tally)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_flagged_indices(flags, indices, n_indices, ctx, stat, errmsg)
    type(*), intent(in), target :: flags(..)
    type(*), intent(inout), target :: indices(..), n_indices(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: f, o, tally
    integer(c_size_t) :: found
    c = begin('prim_flagged_indices', ctx)
    f = mask(c, 'flags', flags)
    o = numbers(c, 'indices', indices)
    call check_room(c, o, f)
    tally = counter(c, 'n_indices', n_indices, f)
    if (is_ok(c)) c%status = prim_flagged_indices_raw(c%ctx, f%at, f%item_size, f%n, o%at, o%type, &
                                                      BASE, found)
    call store(c, found, tally)
    call finish(c, stat, errmsg)
  end subroutine
end module
