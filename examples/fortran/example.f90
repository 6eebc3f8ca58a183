! What the Fortran examples share: their command line, their device and their clock.
module example
  use, intrinsic :: iso_fortran_env
  use prim
  implicit none
  private
  public :: options, read_options, open_device, die, check, seconds, print_speed

  ! PROGRAM [--gpu] [FILE | COUNT]
  type :: options
    logical :: needs_gpu = .false.
    character(:), allocatable :: file ! or else `count` generated items
    integer :: count
  end type

contains

  type(options) function read_options(usage, default_count) result(chosen)
    character(*), intent(in) :: usage
    integer, intent(in) :: default_count
    character(4096) :: word, input
    integer :: i
    chosen%count = default_count
    input = ''
    do i = 1, command_argument_count()
      call get_command_argument(i, word)
      if (word == '--gpu') then
        chosen%needs_gpu = .true.
      else if (input /= '' .or. word(1:1) == '-') then
        call die('usage: ' // usage // new_line('') // '--gpu fails rather than runs on the host')
      else
        input = word
      end if
    end do
    if (verify(trim(input), '0123456789.eE+') > 0) then
      chosen%file = trim(input)
    else if (input /= '') then
      chosen%count = count_in(trim(input))
    end if
  end function

  integer function count_in(text)
    character(*), intent(in) :: text
    real(real64) :: number
    integer :: status
    read (text, *, iostat=status) number
    if (status /= 0) number = 0
    if (number < 1 .or. number > 2e9_real64 .or. number /= aint(number)) &
      call die('the count is ' // text // ', but must be a whole number from 1 to 2000000000')
    count_in = int(number)
  end function

  type(prim_context) function open_device(chosen) result(ctx)
    type(options), intent(in) :: chosen
    type(prim_info) :: info
    integer :: stat
    call prim_context_create(ctx, flags=merge(PRIM_REQUIRE_GPU, 0, chosen%needs_gpu), stat=stat)
    if (stat /= PRIM_OK) call die(prim_last_error(ctx))
    call prim_context_info(ctx, info)
    print '(5a)', 'Running on: ', info%name, ' (', info%reason, ')'
  end function

  subroutine die(message)
    character(*), intent(in) :: message
    flush (output_unit)
    write (error_unit, '(a)') message
    stop 1, quiet=.true.
  end subroutine

  subroutine check(holds, claim)
    logical, intent(in) :: holds
    character(*), intent(in) :: claim
    if (.not. holds) call die('Wrong result: it is not true that ' // claim)
  end subroutine

  real(real64) function seconds()
    integer(int64) :: ticks, rate
    call system_clock(ticks, rate)
    seconds = real(ticks, real64) / real(rate, real64)
  end function

  subroutine print_speed(what, elapsed, count, items)
    character(*), intent(in) :: what, items
    real(real64), intent(in) :: elapsed
    integer, intent(in) :: count
    print '(a, t15, f11.3, a, f11.1, 3a)', what, elapsed * 1e3, ' ms', &
      count / max(elapsed, 1e-9_real64) * 1e-6, ' million ', items, '/s'
  end subroutine
end module
