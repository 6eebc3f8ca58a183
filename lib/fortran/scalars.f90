! The choices of a call that may have any kind, or be left out.
module prim_scalars
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_call
  implicit none
  private
  public :: take_size, take_real, direction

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

  real(c_double) function take_real(c, x, name) result(number)
    type(call_state), intent(inout) :: c
    class(*), intent(in) :: x
    character(*), intent(in) :: name
    integer(int64) :: whole
    logical :: is_integer
    select type (x)
    type is (real(real32)); number = x
    type is (real(real64)); number = x
    class default
      call read_integer(x, whole, is_integer)
      number = real(whole, c_double)
      if (.not. is_integer) &
        call refuse(c, name // ' must be an integer, or a real of single or double precision')
      if (.not. fits_double(whole)) &
        call refuse(c, name // ' has more digits than double precision holds: give explicit edges')
    end select
  end function

  logical function fits_double(number)
    integer(int64), intent(in) :: number
    integer(int64) :: odd_part
    odd_part = shifta(number, min(trailz(number), 63))
    fits_double = abs(odd_part) < 2_int64**digits(1.0_c_double)
  end function

  integer(c_int) function direction(descending)
    logical, intent(in), optional :: descending
    direction = 0
    if (present(descending)) direction = merge(1, 0, descending)
  end function
end module
