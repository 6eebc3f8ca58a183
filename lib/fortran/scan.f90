module prim_scan_calls
  use prim_arguments
  implicit none
  private
  public :: prim_inclusive_scan, prim_exclusive_scan

  abstract interface
    integer(c_int) function scan_form(ctx, in, type, n, op, out, out_type, carry) bind(C)
      import
      type(c_ptr), value :: ctx, in, out, carry
      integer(c_int), value :: type, op, out_type
      integer(c_size_t), value :: n
    end function
  end interface
  procedure(scan_form), bind(C) :: prim_inclusive_scan_raw, prim_exclusive_scan_raw

contains

  subroutine prim_inclusive_scan(in, op, out, carry, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..)
    integer(c_int), intent(in) :: op
    type(*), intent(inout), target :: out(..)
    type(*), intent(inout), target, optional :: carry(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_inclusive_scan', ctx)
    call scan_array(c, prim_inclusive_scan_raw, in, op, out, carry)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_exclusive_scan(in, op, out, carry, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..)
    integer(c_int), intent(in) :: op
    type(*), intent(inout), target :: out(..)
    type(*), intent(inout), target, optional :: carry(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_exclusive_scan', ctx)
    call scan_array(c, prim_exclusive_scan_raw, in, op, out, carry)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine scan_array(c, raw, in, op, out, carry)
    type(call_state), intent(inout) :: c
    procedure(scan_form) :: raw
    type(*), target :: in(..), out(..)
    integer(c_int), intent(in) :: op
    type(*), target, optional :: carry(..)
    type(view) :: i, o, total
    i = numbers(c, 'in', in)
    o = numbers(c, 'out', out)
    call check_same_length(c, o, i)
    if (present(carry)) then
      total = alike(c, 'carry', carry, o)
      call check_is_scalar(c, total)
    end if
    if (is_ok(c)) c%status = raw(c%ctx, i%at, i%type, i%n, op, o%at, o%type, total%at)
  end subroutine
end module
