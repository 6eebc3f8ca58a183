! The arrays that a call moves alike. They come as arguments of their own, or in a list.
module prim_lists
  use, intrinsic :: iso_c_binding
  use prim_arguments
  use prim_call
  use prim_checks
  implicit none
  private
  public :: prim_array, member_of, take_list, check_paired, check_equally_long, views_of

  integer(c_size_t), parameter :: MOST_ARRAYS = 256 ! as in C

  type :: prim_array
    private
    type(argument) :: array
  end type

contains

  type(prim_array) function member_of(a, dim) result(listed)
    type(argument) :: a
    integer, intent(in), optional :: dim
    listed%array = a
    listed%array%has_dim = present(dim)
    if (present(dim)) listed%array%dim = dim
  end function

  ! With intent(in), gfortran would take the arrays that these point to for unchanged.
  subroutine take_list(c, arrays, separate, prefix, listed, name, dim)
    type(call_state), intent(inout) :: c
    type(argument), allocatable, intent(out) :: arrays(:)
    type(argument) :: separate(:)
    character(*), intent(in) :: prefix, name
    type(prim_array), optional :: listed(:)
    integer, intent(in), optional :: dim
    integer :: i
    arrays = separate
    do i = 1, size(separate)
      call take_member(c, arrays(i), prefix // achar(iachar('0') + i), dim)
    end do
    if (present(listed)) arrays = [arrays, listed%array]
    do i = 1, size(arrays) - size(separate)
      associate (a => arrays(size(separate) + i))
        call take_member(c, a, name // '(' // decimal(int(i, c_size_t)) // ')', dim)
        if (.not. a%is_present) call refuse(c, trim(a%name) // ' was not made by prim_array')
      end associate
    end do
    if (count_parts(arrays) > MOST_ARRAYS) &
      call refuse(c, 'there are ' // decimal(count_parts(arrays)) // ' arrays, but a call ' // &
                  'takes at most ' // decimal(MOST_ARRAYS))
  end subroutine

  subroutine take_member(c, a, name, dim)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    character(*), intent(in) :: name
    integer, intent(in), optional :: dim
    if (present(dim) .and. .not. a%has_dim) then
      a%has_dim = a%layout%rank > 1
      a%dim = dim
    end if
    if (a%has_dim .and. a%dim == 1) then
      if (a%layout%rank > 1) call take_parts(a)
    else if (a%has_dim .and. a%dim /= a%layout%rank) then
      call refuse(c, 'dim is ' // decimal(int(a%dim, c_size_t)) // ', but must be the first ' // &
                  'or the last dimension of ' // name)
    end if
    call take_items(c, a, name)
  end subroutine

  ! x(n, 3) becomes three arrays. The extents beyond its new rank still say where they are.
  subroutine take_parts(a)
    type(argument), intent(inout) :: a
    a%parts = product(a%layout%extents(2:))
    a%view%n = a%layout%extents(1)
    a%layout%rank = 1
  end subroutine

  type(c_ptr) function address_of_part(a, part)
    type(argument), intent(in) :: a
    integer, intent(in) :: part
    integer(c_intptr_t) :: address, rest
    integer :: d
    address = transfer(a%view%at, address)
    rest = part - 1
    do d = 2, size(a%layout%extents)
      if (rest == 0) exit
      address = address + mod(rest, a%layout%extents(d)) * a%layout%strides(d)
      rest = rest / a%layout%extents(d)
    end do
    address_of_part = transfer(address, c_null_ptr)
  end function

  ! The lists are equally long afterwards, even if they are refused.
  subroutine check_paired(c, in, out)
    type(call_state), intent(inout) :: c
    type(argument), allocatable, intent(inout) :: in(:), out(:)
    integer :: i
    if (size(in) /= size(out)) then
      call refuse(c, 'the inputs and the outputs must list as many arrays')
      out = in
    end if
    do i = 1, size(in)
      if (in(i)%is_present .neqv. out(i)%is_present) then
        call refuse(c, trim(in(i)%name) // ' and ' // trim(out(i)%name) // ' must both be given')
      else if (in(i)%parts /= out(i)%parts) then
        call refuse(c, trim(out(i)%name) // ' must have as many columns as ' // trim(in(i)%name))
      end if
    end do
  end subroutine

  subroutine check_equally_long(c, arrays)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: arrays(:)
    integer :: first, i
    first = findloc(arrays%is_present, .true., 1)
    if (first == 0) return
    do i = first + 1, size(arrays)
      call check_as_long_as(c, arrays(i), arrays(first))
    end do
  end subroutine

  ! Those of two lists alternate.
  function views_of(c, first, second) result(views)
    type(call_state), intent(in) :: c
    type(argument) :: first(:)
    type(argument), optional :: second(:)
    type(view), allocatable :: views(:)
    integer :: lists
    lists = merge(2, 1, present(second))
    allocate (views(merge(lists * count_parts(first), 0_c_size_t, is_ok(c))))
    if (size(views) == 0) return
    call write_views(first, views(1::lists))
    if (present(second)) call write_views(second, views(2::2))
  end function

  subroutine write_views(arrays, views)
    type(argument) :: arrays(:)
    type(view), intent(inout) :: views(:)
    integer :: i, part, filled
    filled = 0
    do i = 1, size(arrays)
      if (.not. arrays(i)%is_present) cycle
      do part = 1, int(arrays(i)%parts)
        filled = filled + 1
        views(filled) = arrays(i)%view
        views(filled)%at = address_of_part(arrays(i), part)
      end do
    end do
  end subroutine

  pure integer(c_size_t) function count_parts(arrays)
    type(argument), intent(in) :: arrays(:)
    count_parts = sum(arrays%parts, mask=arrays%is_present)
  end function
end module
