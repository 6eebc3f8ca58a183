! The accumulator of prim/api/exact_sum.h.
module prim_accumulators
  use, intrinsic :: iso_c_binding
  implicit none
  private
  public :: prim_accumulator, prim_accumulator_merge, prim_accumulator_to_float, &
            prim_accumulator_to_double

  ! It starts empty, and `sum = prim_accumulator()` empties it again.
  type, bind(C) :: prim_accumulator
    integer(c_int64_t), private :: seen = 0, digits(71) = 0
  end type

  interface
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
end module
