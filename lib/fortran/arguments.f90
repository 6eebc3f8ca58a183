! What an argument of any type and rank is, and the checks that C cannot make, since it sees one
! length for all the arrays of a call, and neither strides nor most of their types.
module prim_arguments
  use, intrinsic :: iso_c_binding
  use prim_call
  use prim_types
  implicit none
  private :: type_tag

  ! As in prim_glue.c.
  enum, bind(C)
    enumerator :: FOREIGN, INTEGER_FAMILY, REAL_FAMILY, COMPLEX_FAMILY, LOGICAL_FAMILY, &
                  CHARACTER_FAMILY, OTHER_FAMILY
  end enum

  ! The first index, in C's terms.
  integer(c_int), parameter :: BASE = 1

  ! An item is one element, or a whole column of them.
  type :: view
    character(16) :: name = ''
    type(c_ptr) :: at = c_null_ptr
    integer(c_size_t) :: n = 0, item_size = 0, element_size = 0, last_extent = 0
    integer :: family = OTHER_FAMILY
    integer(c_int) :: type = 0 ! C's prim_type, or 0
  end type

  interface
    integer(c_int) function prim_fortran_element(argument, size) bind(C)
      import
      type(*), intent(in) :: argument(..)
      integer(c_size_t), intent(out) :: size
    end function

    integer(c_ptrdiff_t) function prim_fortran_last_extent(argument) bind(C)
      import
      type(*), intent(in) :: argument(..)
    end function
  end interface

contains

  integer(c_int) function type_tag(v)
    type(view), intent(in) :: v
    integer(c_int), parameter :: INT8 = 1, FLOAT = 9, COMPLEX_FLOAT = 11
    select case (v%family)
    case (INTEGER_FAMILY); type_tag = INT8 + trailz(v%element_size)
    case (REAL_FAMILY); type_tag = FLOAT + trailz(v%element_size / 4)
    case (COMPLEX_FAMILY); type_tag = COMPLEX_FLOAT + trailz(v%element_size / 8)
    case default; type_tag = 0
    end select
  end function

  ! No dummy on the way here is `contiguous`: that would make a copy, which no device has mapped.
  type(view) function elements(c, name, x) result(v)
    type(call_state), intent(inout) :: c
    character(*), intent(in) :: name
    type(*), intent(in), target :: x(..)
    v%name = name
    v%family = prim_fortran_element(x, v%element_size)
    v%item_size = v%element_size
    v%type = type_tag(v)
    if (v%family == CHARACTER_FAMILY) c%has_characters = .true.
    if (v%family == FOREIGN) &
      call refuse(c, 'prim_glue.c was compiled with the ISO_Fortran_binding.h of another compiler')
    v%last_extent = prim_fortran_last_extent(x)
    if (v%last_extent /= 0) v%n = size(x, kind=c_size_t)
    if (v%n < 0) then
      call refuse(c, name // ' has no known size: pass a section such as x(1:n), with n at least 0')
    else if (v%n > 1 .and. .not. is_contiguous(x)) then
      call refuse(c, name // ' is not contiguous: copy the section to an array of its own')
    else if (v%n > 0) then
      v%at = c_loc(x)
    end if
  end function

  type(view) function numbers(c, name, x) result(v)
    type(call_state), intent(inout) :: c
    character(*), intent(in) :: name
    type(*), intent(in), target :: x(..)
    v = elements(c, name, x)
    if (v%type == 0) call refuse(c, name // ' must be an integer of up to 64 bits, or a real or ' &
                                 // 'complex number of single or double precision')
  end function

  type(view) function mask(c, name, x) result(v)
    type(call_state), intent(inout) :: c
    character(*), intent(in) :: name
    type(*), intent(in), target :: x(..)
    v = elements(c, name, x)
    if (v%family /= LOGICAL_FAMILY .and. v%family /= INTEGER_FAMILY) &
      call refuse(c, name // ' must be logical or an integer')
  end function

  ! One item for each of `leader`'s: an element or, if the last extent fits, a column.
  type(view) function items(c, name, x, leader) result(v)
    type(call_state), intent(inout) :: c
    character(*), intent(in) :: name
    type(*), intent(in), target :: x(..)
    type(view), intent(in) :: leader
    v = elements(c, name, x)
    if (v%last_extent == leader%n .and. v%n > leader%n) then
      v%item_size = v%n / leader%n * v%element_size
      v%n = leader%n
    end if
    call check_same_length(c, v, leader)
  end function

  ! Any number of items like those of `model`.
  type(view) function alike(c, name, x, model) result(v)
    type(call_state), intent(inout) :: c
    character(*), intent(in) :: name
    type(*), intent(in), target :: x(..)
    type(view), intent(in) :: model
    v = elements(c, name, x)
    if (v%family /= model%family .or. v%element_size /= model%element_size) then
      call refuse(c, name // ' must have the type and kind of ' // trim(model%name))
    else if (model%item_size /= model%element_size .and. v%n > 0) then
      v%item_size = v%n / v%last_extent * v%element_size
      v%n = v%last_extent
      if (v%item_size /= model%item_size) &
        call refuse(c, name // ' must have columns as long as those of ' // trim(model%name))
    end if
  end function

  subroutine check_same_length(c, v, other)
    type(call_state), intent(inout) :: c
    type(view), intent(in) :: v, other
    if (v%n /= other%n) call refuse(c, trim(v%name) // ' has length ' // decimal(v%n) // ', but ' &
                                    // trim(other%name) // ' has length ' // decimal(other%n))
  end subroutine

  ! For an output whose length is not known before the call.
  subroutine check_room(c, v, input)
    type(call_state), intent(inout) :: c
    type(view), intent(in) :: v, input
    if (v%n < input%n) call refuse(c, trim(v%name) // ' has length ' // decimal(v%n) // &
                                   ', but needs room for all ' // decimal(input%n) // ' of ' // &
                                   trim(input%name))
  end subroutine

  ! The number of bins or segments that lie between these edges or offsets.
  integer(c_size_t) function gaps(c, bounds)
    type(call_state), intent(inout) :: c
    type(view), intent(in) :: bounds
    gaps = bounds%n - 1
    if (gaps < 0) call refuse(c, trim(bounds%name) // ' is empty, but must at least have its end')
  end function

  subroutine check_one_for_each_gap(c, v, bounds)
    type(call_state), intent(inout) :: c
    type(view), intent(in) :: v, bounds
    if (v%n /= gaps(c, bounds)) &
      call refuse(c, trim(v%name) // ' has length ' // decimal(v%n) // ', so ' // &
                  trim(bounds%name) // ' must have length ' // decimal(v%n + 1) // ', not ' // &
                  decimal(bounds%n))
  end subroutine

  subroutine check_is_scalar(c, v)
    type(call_state), intent(inout) :: c
    type(view), intent(in) :: v
    if (v%n /= 1) call refuse(c, trim(v%name) // ' must be a scalar')
  end subroutine

  integer(c_int) function direction(descending)
    logical, intent(in), optional :: descending
    direction = 0
    if (present(descending)) direction = merge(1, 0, descending)
  end function
end module
