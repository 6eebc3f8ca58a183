! The course of every call: begin, check the arguments, run unless one was refused, finish.
module prim_call
  use, intrinsic :: iso_c_binding
  use prim_arguments, only: view
  use prim_types
  implicit none
  private
  public :: call_state, begin, is_ok, refuse, run, finish, read_last_error, read_c_string, decimal
  public :: limit, NO_DIM

  integer(c_int), parameter :: NO_DIM = -huge(0_c_int)

  ! C's prim_limit.
  type, bind(C) :: limit
    real(c_double) :: most = 0
    integer(c_int) :: rest = 0
  end type

  ! As in prim_glue.c.
  type, bind(C) :: choices
    integer(c_int) :: op = 0, direction = 0
    type(limit) :: lo, hi
    integer(c_size_t) :: rows = 0, columns = 0, pitch = 0
    integer(c_int) :: dims = 0, skips_nans = 0, has_origin = 0
    integer(c_size_t) :: origin(7) = 0
    integer(c_int64_t) :: shift = 0
    integer(c_int) :: dim = NO_DIM ! of index lists
  end type

  type :: call_state
    character(40) :: name = ''
    type(c_ptr) :: ctx = c_null_ptr
    integer(c_int) :: status = PRIM_OK
    logical :: hides_errmsg = .false. ! its length is not known
    logical :: has_scope = .false. ! it runs as a call of api/field.h
    logical :: takes_other_form = .false. ! as in generator/calls.txt
    type(choices) :: choices
    type(c_funptr) :: runner = c_null_funptr ! in prim_run's place, for a call across ranks
    integer(c_int) :: communicator = 0
  end type

  interface
    integer(c_int) function refuse_raw(ctx, name, cause) bind(C, name='prim_fortran_refuse')
      import
      type(c_ptr), value :: ctx
      character(kind=c_char), intent(in) :: name(*), cause(*)
    end function

    integer(c_int) function run_raw(ctx, description, views, n_views, chosen, runner, &
                                    communicator, name) bind(C, name='prim_fortran_run')
      import
      type(c_ptr), value :: ctx, description
      type(view) :: views(*) ! with intent(in), gfortran would take the arrays for unchanged too
      integer(c_size_t), value :: n_views
      type(choices), intent(in) :: chosen
      type(c_funptr), value :: runner
      integer(c_int), value :: communicator
      character(kind=c_char), intent(in) :: name(*)
    end function

    type(c_ptr) function last_error_raw(ctx) bind(C, name='prim_last_error')
      import
      type(c_ptr), value :: ctx
    end function

    integer(c_size_t) function strlen(string) bind(C)
      import
      type(c_ptr), value :: string
    end function
  end interface

contains

  type(call_state) function begin(name, ctx) result(c)
    character(*), intent(in) :: name
    type(prim_context), intent(in), optional :: ctx
    c%name = name
    if (present(ctx)) c%ctx = ctx%handle
  end function

  logical function is_ok(c)
    type(call_state), intent(in) :: c
    is_ok = c%status == PRIM_OK
  end function

  ! The first cause is the one that is reported.
  subroutine refuse(c, cause)
    type(call_state), intent(inout) :: c
    character(*), intent(in) :: cause
    if (is_ok(c)) c%status = refuse_raw(c%ctx, trim(c%name) // c_null_char, cause // c_null_char)
  end subroutine

  ! A rank that has refused its arguments still goes to C, with no description, to tell the others.
  subroutine run(c, description, views)
    type(call_state), intent(inout) :: c
    type(c_ptr), intent(in) :: description
    type(view) :: views(:)
    character(len(c%name) + 1) :: name
    if (.not. (is_ok(c) .or. c_associated(c%runner))) return
    name = c%name
    name(len_trim(name) + 1:) = c_null_char
    c%status = run_raw(c%ctx, merge(description, c_null_ptr, is_ok(c)), views, &
                       size(views, kind=c_size_t), c%choices, c%runner, c%communicator, name)
  end subroutine

  subroutine finish(c, stat, errmsg)
    type(call_state), intent(in) :: c
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    character(:), allocatable :: message
    if (present(stat)) stat = c%status
    if (is_ok(c) .or. c%status == PRIM_MEASURED) return
    call read_last_error(c, message)
    if (.not. present(stat)) error stop message
    if (present(errmsg) .and. .not. c%hides_errmsg) errmsg = message
  end subroutine

  subroutine read_last_error(c, message)
    type(call_state), intent(in) :: c
    character(:), allocatable, intent(out) :: message
    call read_c_string(last_error_raw(c%ctx), message)
    call count_from_one(message)
    call drop_scope_from_name(message)
  end subroutine

  ! Fortran has one name for prim_reduce and prim_reduce_over, and calls their output `result`.
  subroutine drop_scope_from_name(message)
    character(:), allocatable, intent(inout) :: message
    integer :: colon
    colon = index(message, ':')
    if (index(message, 'reduce_over: out ') > 0) &
      message = message(:colon) // ' result' // message(colon + len(': out'):)
    if (colon > 5 .and. index(message, '_over:') == colon - 5) &
      message = message(:colon - 6) // message(colon:)
  end subroutine

  ! C's `edges[0]` becomes `edges(1)`, and its `arrays[0]` becomes `array 1`.
  subroutine count_from_one(message)
    character(:), allocatable, intent(inout) :: message
    integer(c_size_t) :: position
    integer :: left, right
    do left = len(message), 1, -1
      if (message(left:left) /= '[') cycle
      right = left + verify(message(left + 1:), '0123456789')
      if (right - left < 2 .or. right - left > 19 .or. message(right:right) /= ']') cycle
      read (message(left + 1:right - 1), *) position
      if (message(max(left - 7, 1):left) == ' arrays[') then
        message = message(:left - 2) // ' ' // decimal(position + 1) // message(right + 1:)
      else
        message = message(:left - 1) // '(' // decimal(position + 1) // ')' // message(right + 1:)
      end if
    end do
  end subroutine

  subroutine read_c_string(string, text)
    type(c_ptr), intent(in) :: string
    character(:), allocatable, intent(out) :: text
    character(kind=c_char), pointer :: letters(:)
    call c_f_pointer(string, letters, [strlen(string)])
    allocate (character(size(letters)) :: text)
    text = transfer(letters, text)
  end subroutine

  pure character(20) function padded_decimal(number)
    integer(c_size_t), intent(in) :: number
    write (padded_decimal, '(i0)') number
  end function

  ! Not of deferred length: gfortran keeps such a result's length in a variable that threads share.
  function decimal(number)
    integer(c_size_t), intent(in) :: number
    character(len_trim(padded_decimal(number))) :: decimal
    decimal = padded_decimal(number)
  end function
end module
