! Padding lengthens the first dimension, so C's rows are Fortran's columns.
module prim_pad_calls
  use prim_arguments
  use prim_scalars
  implicit none
  private
  public :: prim_pad, prim_unpad

  type :: matrix
    type(view) :: data
    integer(c_size_t) :: rows, columns, pitch
  end type

  interface
    integer(c_int) function prim_pad_raw(ctx, data, item_size, columns, rows, pitch, fill) bind(C)
      import
      type(c_ptr), value :: ctx, data, fill
      integer(c_size_t), value :: item_size, columns, rows, pitch
    end function

    integer(c_int) function prim_unpad_raw(ctx, data, item_size, columns, rows, pitch) bind(C)
      import
      type(c_ptr), value :: ctx, data
      integer(c_size_t), value :: item_size, columns, rows, pitch
    end function
  end interface

contains

  subroutine prim_pad(data, rows, columns, pitch, fill, ctx, stat, errmsg)
    type(*), intent(inout), target :: data(..)
    type(*), intent(in), target :: rows(..), columns(..), pitch(..), fill(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(matrix) :: m
    type(view) :: f
    c = begin('prim_pad', ctx)
    m = matrix_of(c, data, rows, columns, pitch)
    f = alike(c, 'fill', fill, m%data)
    call check_is_scalar(c, f)
    if (is_ok(c)) c%status = prim_pad_raw(c%ctx, m%data%at, m%data%item_size, m%columns, m%rows, &
                                          m%pitch, f%at)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_unpad(data, rows, columns, pitch, ctx, stat, errmsg)
    type(*), intent(inout), target :: data(..)
    type(*), intent(in), target :: rows(..), columns(..), pitch(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(matrix) :: m
    c = begin('prim_unpad', ctx)
    m = matrix_of(c, data, rows, columns, pitch)
    if (is_ok(c)) c%status = prim_unpad_raw(c%ctx, m%data%at, m%data%item_size, m%columns, m%rows, &
                                            m%pitch)
    call finish(c, stat, errmsg)
  end subroutine

  type(matrix) function matrix_of(c, data, rows, columns, pitch) result(m)
    type(call_state), intent(inout) :: c
    type(*), target :: data(..), rows(..), columns(..), pitch(..)
    m%data = elements(c, 'data', data)
    m%rows = size_from(c, 'rows', rows)
    m%columns = size_from(c, 'columns', columns)
    m%pitch = size_from(c, 'pitch', pitch)
    if (m%pitch < m%rows) &
      call refuse(c, 'pitch is ' // decimal(m%pitch) // ', less than the ' // decimal(m%rows) // &
                  ' rows')
    if (m%pitch <= 0) return
    if (m%data%n / m%pitch < m%columns) &
      call refuse(c, 'data has length ' // decimal(m%data%n) // ', too short for ' // &
                  decimal(m%columns) // ' columns of pitch ' // decimal(m%pitch))
  end function
end module
