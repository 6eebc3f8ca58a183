! Scalars that may have any kind: sizes and limits that come in, and counts that go out.
module prim_scalars
  use prim_arguments
  implicit none
  private
  public :: size_from, real_from, counter, store

contains

  integer(c_int64_t) function integer_at(v)
    type(view), intent(in) :: v
    integer(c_int8_t), pointer :: i8
    integer(c_int16_t), pointer :: i16
    integer(c_int32_t), pointer :: i32
    integer(c_int64_t), pointer :: i64
    select case (v%element_size)
    case (1); call c_f_pointer(v%at, i8); integer_at = i8
    case (2); call c_f_pointer(v%at, i16); integer_at = i16
    case (4); call c_f_pointer(v%at, i32); integer_at = i32
    case default; call c_f_pointer(v%at, i64); integer_at = i64
    end select
  end function

  integer(c_size_t) function size_from(c, name, x)
    type(call_state), intent(inout) :: c
    character(*), intent(in) :: name
    type(*), intent(in), target :: x(..)
    type(view) :: v
    v = elements(c, name, x)
    call check_is_scalar(c, v)
    if (v%family /= INTEGER_FAMILY) call refuse(c, name // ' must be an integer')
    size_from = 0
    if (is_ok(c)) size_from = integer_at(v)
    if (size_from < 0) call refuse(c, name // ' is negative: ' // decimal(size_from))
  end function

  real(c_double) function real_from(c, name, x)
    type(call_state), intent(inout) :: c
    character(*), intent(in) :: name
    type(*), intent(in), target :: x(..)
    type(view) :: v
    real(c_float), pointer :: single
    real(c_double), pointer :: double
    v = numbers(c, name, x)
    call check_is_scalar(c, v)
    if (v%family == COMPLEX_FAMILY) call refuse(c, name // ' must be real or an integer')
    real_from = 0
    if (.not. is_ok(c)) return
    if (v%family == INTEGER_FAMILY) then
      real_from = real(integer_at(v), c_double)
      if (.not. fits_double(integer_at(v))) &
        call refuse(c, name // ' has more digits than double precision holds: give explicit edges')
    else if (v%element_size == 4) then
      call c_f_pointer(v%at, single)
      real_from = single
    else
      call c_f_pointer(v%at, double)
      real_from = double
    end if
  end function

  logical function fits_double(number)
    integer(c_int64_t), intent(in) :: number
    integer(c_int64_t) :: odd_part
    odd_part = shifta(number, min(trailz(number), 63))
    fits_double = abs(odd_part) < 2_c_int64_t**digits(1.0_c_double)
  end function

  ! Where a count or a position in `input` will go. It is checked before the call changes anything.
  type(view) function counter(c, name, x, input) result(v)
    type(call_state), intent(inout) :: c
    character(*), intent(in) :: name
    type(*), intent(in), target :: x(..)
    type(view), intent(in) :: input
    v = elements(c, name, x)
    call check_is_scalar(c, v)
    if (v%family /= INTEGER_FAMILY .or. v%element_size < 4) then
      call refuse(c, name // ' must be an integer of 32 or 64 bits')
    else if (v%element_size == 4 .and. input%n > huge(0_c_int32_t)) then
      call refuse(c, name // ' has 32 bits, which is too narrow to count to ' // decimal(input%n))
    end if
  end function

  subroutine store(c, count, v)
    type(call_state), intent(in) :: c
    integer(c_size_t), intent(in) :: count
    type(view), intent(in) :: v
    integer(c_int32_t), pointer :: narrow
    integer(c_int64_t), pointer :: wide
    if (.not. is_ok(c)) return
    if (v%element_size == 4) then
      call c_f_pointer(v%at, narrow)
      narrow = int(count, c_int32_t)
    else
      call c_f_pointer(v%at, wide)
      wide = count
    end if
  end subroutine
end module
