! The accumulator of prim/api/exact_sum.h.
module prim_exact_sum_calls
  use prim_arguments
  implicit none
  private
  public :: prim_accumulator, prim_accumulate, prim_accumulate_complex, prim_accumulator_merge, &
            prim_accumulator_to_float, prim_accumulator_to_double

  ! It starts empty, and `sum = prim_accumulator()` empties it again.
  type, bind(C) :: prim_accumulator
    integer(c_int64_t), private :: seen = 0, digits(71) = 0
  end type

  interface
    integer(c_int) function prim_accumulate_raw(ctx, in, type, n, sum) bind(C)
      import
      type(c_ptr), value :: ctx, in
      integer(c_int), value :: type
      integer(c_size_t), value :: n
      type(prim_accumulator), intent(inout) :: sum
    end function

    integer(c_int) function prim_accumulate_masked_raw(ctx, in, type, mask, mask_size, n, sum) &
      bind(C)
      import
      type(c_ptr), value :: ctx, in, mask
      integer(c_int), value :: type
      integer(c_size_t), value :: mask_size, n
      type(prim_accumulator), intent(inout) :: sum
    end function

    integer(c_int) function prim_accumulate_complex_raw(ctx, in, type, n, real_sum, imaginary_sum) &
      bind(C)
      import
      type(c_ptr), value :: ctx, in
      integer(c_int), value :: type
      integer(c_size_t), value :: n
      type(prim_accumulator), intent(inout) :: real_sum, imaginary_sum
    end function

    pure subroutine prim_accumulator_merge(other, sum) bind(C)
      import
      type(prim_accumulator), intent(in) :: other
      type(prim_accumulator), intent(inout) :: sum
    end subroutine

    pure real(c_float) function prim_accumulator_to_float(sum) bind(C)
      import
      type(prim_accumulator), intent(in) :: sum
    end function

    pure real(c_double) function prim_accumulator_to_double(sum) bind(C)
      import
      type(prim_accumulator), intent(in) :: sum
    end function
  end interface

contains

  subroutine prim_accumulate(in, sum, mask, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..)
    type(prim_accumulator), intent(inout) :: sum
    type(*), intent(in), target, optional :: mask(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: i
    c = begin('prim_accumulate', ctx)
    i = numbers(c, 'in', in)
    if (present(mask)) then
      call add_chosen(c, i, mask, sum)
    else if (is_ok(c)) then
      c%status = prim_accumulate_raw(c%ctx, i%at, i%type, i%n, sum)
    end if
    call finish(c, stat, errmsg)
  end subroutine

  subroutine add_chosen(c, i, flags, sum)
    type(call_state), intent(inout) :: c
    type(view), intent(in) :: i
    type(*), intent(in), target :: flags(..)
    type(prim_accumulator), intent(inout) :: sum
    type(view) :: m
    m = mask(c, 'mask', flags)
    call check_same_length(c, m, i)
    if (is_ok(c)) &
      c%status = prim_accumulate_masked_raw(c%ctx, i%at, i%type, m%at, m%item_size, i%n, sum)
  end subroutine

  subroutine prim_accumulate_complex(in, real_sum, imaginary_sum, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..)
    type(prim_accumulator), intent(inout) :: real_sum, imaginary_sum
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: i
    c = begin('prim_accumulate_complex', ctx)
    i = numbers(c, 'in', in)
    if (is_ok(c)) &
      c%status = prim_accumulate_complex_raw(c%ctx, i%at, i%type, i%n, real_sum, imaginary_sum)
    call finish(c, stat, errmsg)
  end subroutine
end module
