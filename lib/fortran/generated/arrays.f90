! Written by lib/fortran/generator. Change its tables, not this file.

! A member of a list of arrays, by type.
module prim_arrays
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_arguments
  use prim_lists
  implicit none
  private
  public :: prim_array

  interface prim_array
    module procedure array_i8, array_i16, array_i32, array_i64, array_l8, array_l16, array_l32, &
        array_l64, array_r32, array_r64, array_c32, array_c64
  end interface

contains

  type(prim_array) function array_i8(x, dim) result(member)
    integer(int8), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, I8), dim)
  end function

  type(prim_array) function array_i16(x, dim) result(member)
    integer(int16), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, I16), dim)
  end function

  type(prim_array) function array_i32(x, dim) result(member)
    integer(int32), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, I32), dim)
  end function

  type(prim_array) function array_i64(x, dim) result(member)
    integer(int64), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, I64), dim)
  end function

  type(prim_array) function array_l8(x, dim) result(member)
    logical(int8), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, L8), dim)
  end function

  type(prim_array) function array_l16(x, dim) result(member)
    logical(int16), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, L16), dim)
  end function

  type(prim_array) function array_l32(x, dim) result(member)
    logical(int32), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, L32), dim)
  end function

  type(prim_array) function array_l64(x, dim) result(member)
    logical(int64), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, L64), dim)
  end function

  type(prim_array) function array_r32(x, dim) result(member)
    real(real32), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, R32), dim)
  end function

  type(prim_array) function array_r64(x, dim) result(member)
    real(real64), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, R64), dim)
  end function

  type(prim_array) function array_c32(x, dim) result(member)
    complex(real32), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, C32), dim)
  end function

  type(prim_array) function array_c64(x, dim) result(member)
    complex(real64), pointer, intent(in) :: x(..)
    integer, intent(in), optional :: dim
    member = member_of(pointed_to(x, C64), dim)
  end function
end module
