! The choices of a call that may have any kind, or be left out.
module prim_scalars
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_call
  implicit none
  private
  public :: take_size, take_limit, take_shift, dim_or_none, direction

contains

  subroutine read_integer(x, number, is_integer)
    class(*), intent(in) :: x
    integer(int64), intent(out) :: number
    logical, intent(out) :: is_integer
    is_integer = .true.
    select type (x)
    type is (integer(int8)); number = x
    type is (integer(int16)); number = x
    type is (integer(int32)); number = x
    type is (integer(int64)); number = x
    class default
      number = 0
      is_integer = .false.
    end select
  end subroutine

  integer(c_size_t) function take_size(c, x, name) result(number)
    type(call_state), intent(inout) :: c
    class(*), intent(in) :: x
    character(*), intent(in) :: name
    logical :: is_integer
    call read_integer(x, number, is_integer)
    if (.not. is_integer) call refuse(c, name // ' must be an integer')
    if (number < 0) call refuse(c, name // ' is negative: ' // decimal(number))
    number = max(number, 0_c_size_t)
  end function

  ! An integer is split as in prim_signed_limit, so that nothing rounds.
  type(limit) function take_limit(c, x, name) result(taken)
    type(call_state), intent(inout) :: c
    class(*), intent(in) :: x
    character(*), intent(in) :: name
    integer(int64) :: whole, rest
    logical :: is_integer
    select type (x)
    type is (real(real32)); taken = limit(real(x, c_double), 0)
    type is (real(real64)); taken = limit(x, 0)
    class default
      call read_integer(x, whole, is_integer)
      rest = mod(whole, 2048_int64)
      taken = limit(real(whole - rest, c_double), int(rest, c_int))
      if (.not. is_integer) &
        call refuse(c, name // ' must be an integer, or a real of single or double precision')
    end select
  end function

  ! What is added to indices that start at 1, so that they start at `first`.
  integer(int64) function take_shift(c, first) result(shift)
    type(call_state), intent(inout) :: c
    class(*), intent(in), optional :: first
    logical :: is_integer
    shift = 0
    if (.not. present(first)) return
    call read_integer(first, shift, is_integer)
    if (.not. is_integer) call refuse(c, 'first must be an integer')
    if (shift < -huge(shift)) call refuse(c, 'first must be at least -huge(0_int64)')
    shift = max(shift, -huge(shift)) - 1
  end function

  integer(c_int) function dim_or_none(dim)
    integer, intent(in), optional :: dim
    dim_or_none = NO_DIM
    if (present(dim)) dim_or_none = dim
  end function

  integer(c_int) function direction(descending)
    logical, intent(in), optional :: descending
    direction = 0
    if (present(descending)) direction = merge(1, 0, descending)
  end function
end module
