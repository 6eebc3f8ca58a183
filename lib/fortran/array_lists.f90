! C's list of prim_array. The arrays come as separate arguments, so that the caller's compiler knows
! that they change.
module prim_array_lists
  use prim_arguments
  implicit none
  private
  public :: array_list, list_of

  type, bind(C) :: c_array
    type(c_ptr) :: data
    integer(c_size_t) :: item_size
  end type

  type :: array_list
    type(c_array) :: arrays(8)
    integer(c_size_t) :: n
  end type

contains

  type(array_list) function list_of(c, leader, a1, a2, a3, a4, a5, a6, a7, a8) result(list)
    type(call_state), intent(inout) :: c
    type(view), intent(in) :: leader
    type(*), intent(in), target, optional, dimension(..) :: a1, a2, a3, a4, a5, a6, a7, a8
    list%n = 0
    call add('a1', a1)
    call add('a2', a2)
    call add('a3', a3)
    call add('a4', a4)
    call add('a5', a5)
    call add('a6', a6)
    call add('a7', a7)
    call add('a8', a8)
  contains
    subroutine add(name, x)
      character(*), intent(in) :: name
      type(*), intent(in), target, optional :: x(..)
      type(view) :: v
      if (.not. present(x)) return
      v = items(c, name, x, leader)
      list%n = list%n + 1
      list%arrays(list%n) = c_array(v%at, v%item_size)
    end subroutine
  end function
end module
