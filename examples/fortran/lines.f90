! A text file, line by line, however its lines end and with or without a byte order mark.
module lines
  use example
  implicit none
  private
  public :: text_file, open_lines, next_line, reject_line

  type :: text_file
    character(:), allocatable :: path, line
    integer :: unit
    integer :: number = 0 ! of the line in hand, from 1
    logical :: follows_return = .false., has_ended = .false.
  end type

contains

  ! As bytes, since compilers differ in what ends a formatted record.
  type(text_file) function open_lines(path) result(file)
    character(*), intent(in) :: path
    character(512) :: message
    integer :: status
    file%path = path
    open (newunit=file%unit, file=path, access='stream', status='old', action='read', &
          iostat=status, iomsg=message)
    if (status /= 0) call die(path // ': ' // trim(message))
  end function

  ! Gives a line feed for CR, for CR LF, and at the end of the file too.
  character function next_character(file) result(byte)
    type(text_file), intent(inout) :: file
    character, parameter :: LINE_FEED = achar(10), CARRIAGE_RETURN = achar(13)
    character(512) :: message
    integer :: status
    read (file%unit, iostat=status, iomsg=message) byte
    if (status == 0 .and. file%follows_return) then
      if (byte == LINE_FEED) read (file%unit, iostat=status, iomsg=message) byte
    end if
    if (status > 0) call die(file%path // ': ' // trim(message))
    file%has_ended = status < 0
    if (file%has_ended) byte = LINE_FEED
    file%follows_return = byte == CARRIAGE_RETURN
    if (file%follows_return) byte = LINE_FEED
  end function

  logical function next_line(file)
    type(text_file), intent(inout) :: file
    character(*), parameter :: BYTE_ORDER_MARK = char(239) // char(187) // char(191)
    character(:), allocatable :: text
    character :: byte
    integer :: length
    file%number = file%number + 1
    text = repeat(' ', 128)
    length = 0
    do while (.not. file%has_ended)
      byte = next_character(file)
      if (byte == achar(10)) exit
      if (byte == achar(0)) &
        call reject_line(file, 'this is not plain text: unpack the file, or save it as UTF-8')
      if (length == len(text)) text = text // text
      length = length + 1
      text(length:length) = byte
      if (length == 3 .and. text(:3) == BYTE_ORDER_MARK) length = 0
    end do
    file%line = text(:length)
    next_line = .not. file%has_ended .or. length > 0
  end function

  ! Prints "PATH, line NUMBER: MESSAGE" and stops.
  subroutine reject_line(file, message)
    type(text_file), intent(in) :: file
    character(*), intent(in) :: message
    character(12) :: number
    write (number, '(i0)') file%number
    call die(file%path // ', line ' // trim(number) // ': ' // message)
  end subroutine
end module
