! Dropping items by their values.
module prim_unique_calls
  use prim_arguments
  use prim_scalars
  implicit none
  private
  public :: prim_unique, prim_unique_copy, prim_remove, prim_remove_copy

  interface
    integer(c_int) function prim_unique_raw(ctx, data, type, n, n_kept) bind(C)
      import
      type(c_ptr), value :: ctx, data
      integer(c_int), value :: type
      integer(c_size_t), value :: n
      integer(c_size_t), intent(out) :: n_kept
    end function

    integer(c_int) function prim_unique_copy_raw(ctx, in, type, n, out, n_kept) bind(C)
      import
      type(c_ptr), value :: ctx, in, out
      integer(c_int), value :: type
      integer(c_size_t), value :: n
      integer(c_size_t), intent(out) :: n_kept
    end function

    integer(c_int) function prim_remove_raw(ctx, data, type, n, value, n_kept) bind(C)
      import
      type(c_ptr), value :: ctx, data, value
      integer(c_int), value :: type
      integer(c_size_t), value :: n
      integer(c_size_t), intent(out) :: n_kept
    end function

    integer(c_int) function prim_remove_copy_raw(ctx, in, type, n, value, out, n_kept) bind(C)
      import
      type(c_ptr), value :: ctx, in, value, out
      integer(c_int), value :: type
      integer(c_size_t), value :: n
      integer(c_size_t), intent(out) :: n_kept
    end function
  end interface

contains

  subroutine prim_unique(data, n_kept, ctx, stat, errmsg)
    type(*), intent(inout), target :: data(..), n_kept(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: d, tally
    integer(c_size_t) :: kept
    c = begin('prim_unique', ctx)
    d = numbers(c, 'data', data)
    tally = counter(c, 'n_kept', n_kept, d)
    if (is_ok(c)) c%status = prim_unique_raw(c%ctx, d%at, d%type, d%n, kept)
    call store(c, kept, tally)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_unique_copy(in, out, n_kept, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..)
    type(*), intent(inout), target :: out(..), n_kept(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: i, o, tally
    integer(c_size_t) :: kept
    c = begin('prim_unique_copy', ctx)
    i = numbers(c, 'in', in)
    o = alike(c, 'out', out, i)
    call check_room(c, o, i)
    tally = counter(c, 'n_kept', n_kept, i)
    if (is_ok(c)) c%status = prim_unique_copy_raw(c%ctx, i%at, i%type, i%n, o%at, kept)
    call store(c, kept, tally)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_remove(data, value, n_kept, ctx, stat, errmsg)
    type(*), intent(inout), target :: data(..), n_kept(..)
    type(*), intent(in), target :: value(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: d, v, tally
    integer(c_size_t) :: kept
    c = begin('prim_remove', ctx)
    d = numbers(c, 'data', data)
    v = alike(c, 'value', value, d)
    call check_is_scalar(c, v)
    tally = counter(c, 'n_kept', n_kept, d)
    if (is_ok(c)) c%status = prim_remove_raw(c%ctx, d%at, d%type, d%n, v%at, kept)
    call store(c, kept, tally)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_remove_copy(in, value, out, n_kept, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), value(..)
    type(*), intent(inout), target :: out(..), n_kept(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: i, v, o, tally
    integer(c_size_t) :: kept
    c = begin('prim_remove_copy', ctx)
    i = numbers(c, 'in', in)
    v = alike(c, 'value', value, i)
    call check_is_scalar(c, v)
    o = alike(c, 'out', out, i)
    call check_room(c, o, i)
    tally = counter(c, 'n_kept', n_kept, i)
    if (is_ok(c)) c%status = prim_remove_copy_raw(c%ctx, i%at, i%type, i%n, v%at, o%at, kept)
    call store(c, kept, tally)
    call finish(c, stat, errmsg)
  end subroutine
end module
