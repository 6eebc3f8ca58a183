module prim_reduce_calls
  use prim_arguments
  use prim_scalars
  implicit none
  private
  public :: prim_reduce, prim_argmin, prim_argmax

  interface
    integer(c_int) function prim_reduce_raw(ctx, in, type, n, op, result, result_type) bind(C)
      import
      type(c_ptr), value :: ctx, in, result
      integer(c_int), value :: type, op, result_type
      integer(c_size_t), value :: n
    end function
  end interface

  abstract interface
    integer(c_int) function locate_form(ctx, in, type, n, index) bind(C)
      import
      type(c_ptr), value :: ctx, in
      integer(c_int), value :: type
      integer(c_size_t), value :: n
      integer(c_size_t), intent(inout) :: index
    end function
  end interface
  procedure(locate_form), bind(C) :: prim_argmin_raw, prim_argmax_raw

contains

  subroutine prim_reduce(in, op, result, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..)
    integer(c_int), intent(in) :: op
    type(*), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: i, r
    c = begin('prim_reduce', ctx)
    i = numbers(c, 'in', in)
    r = numbers(c, 'result', result)
    call check_is_scalar(c, r)
    if (is_ok(c)) c%status = prim_reduce_raw(c%ctx, i%at, i%type, i%n, op, r%at, r%type)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_argmin(in, index, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..)
    type(*), intent(inout), target :: index(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_argmin', ctx)
    call locate(c, prim_argmin_raw, in, index)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_argmax(in, index, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..)
    type(*), intent(inout), target :: index(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_argmax', ctx)
    call locate(c, prim_argmax_raw, in, index)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine locate(c, raw, in, index)
    type(call_state), intent(inout) :: c
    procedure(locate_form) :: raw
    type(*), target :: in(..), index(..)
    type(view) :: i, place
    integer(c_size_t) :: from_zero
    i = numbers(c, 'in', in)
    place = counter(c, 'index', index, i)
    from_zero = 0
    if (is_ok(c)) c%status = raw(c%ctx, i%at, i%type, i%n, from_zero)
    call store(c, from_zero + BASE, place)
  end subroutine
end module
