! Positions on the host, in angstroms: position(i, axis).
module atoms
  use example
  implicit none
  private
  public :: load_atoms

  ! A PDB file's x, y and z lie side by side in columns 31 to 54.
  integer, parameter :: FIRST_COLUMN = 31, FIELD_WIDTH = 8
  character, parameter :: AXIS_NAMES(3) = ['x', 'y', 'z']

  type :: pdb_file
    character(:), allocatable :: path, line
    integer :: unit, number = 0
    logical :: has_ended = .false.
  end type

contains

  ! The first model of a PDB file, or else atoms at random in a cube.
  subroutine load_atoms(chosen, position)
    type(options), intent(in) :: chosen
    real, allocatable, intent(out) :: position(:, :)
    real, parameter :: VOLUME_OF_EACH = 12.8 ! about that in a protein
    if (allocated(chosen%file)) then
      position = transpose(read_pdb(chosen%file))
    else
      allocate (position(chosen%count, 3))
      call random_init(repeatable=.true., image_distinct=.false.)
      call random_number(position)
      position = position * (VOLUME_OF_EACH * real(chosen%count))**(1.0 / 3)
    end if
  end subroutine

  function read_pdb(path) result(points)
    character(*), intent(in) :: path
    real, allocatable :: points(:, :)
    type(pdb_file) :: pdb
    character(6) :: record
    integer :: n, left_out, axis
    logical :: is_atom, model_has_ended
    pdb = open_pdb(path)
    allocate (points(3, 1024))
    n = 0
    left_out = 0
    model_has_ended = .false.
    do while (next_line(pdb))
      record = record_of(pdb%line)
      is_atom = record(:4) == 'ATOM' .or. record == 'HETATM'
      if (is_atom .and. model_has_ended) then
        left_out = left_out + 1
      else if (is_atom) then
        if (n == size(points, 2)) points = reshape(points, [3, 2 * n], pad=[0.0])
        n = n + 1
        points(:, n) = [(coordinate(pdb, axis), axis = 1, 3)]
      else if (record(:3) == 'END' .and. n > 0) then
        model_has_ended = .true.
      end if
    end do
    close (pdb%unit)
    if (n == 0) call die(path // ' has no ATOM or HETATM line: is it a PDB file?')
    if (left_out > 0) print '(a, i0, a)', 'Leaving out the ', left_out, &
                                          ' atoms that follow the first model'
    points = points(:, :n)
  end function

  type(pdb_file) function open_pdb(path) result(pdb)
    character(*), intent(in) :: path
    character(512) :: message
    integer :: status
    pdb%path = path
    open (newunit=pdb%unit, file=path, status='old', action='read', iostat=status, iomsg=message)
    if (status /= 0) call die(trim(message))
  end function

  logical function next_line(pdb)
    type(pdb_file), intent(inout) :: pdb
    character(*), parameter :: BYTE_ORDER_MARK = char(239) // char(187) // char(191)
    character(512) :: message, piece
    integer :: status, length
    pdb%number = pdb%number + 1
    pdb%line = ''
    status = 0
    do while (status == 0 .and. .not. pdb%has_ended)
      read (pdb%unit, '(a)', advance='no', size=length, iostat=status, iomsg=message) piece
      if (status > 0) call reject_line(pdb, trim(message))
      pdb%line = pdb%line // piece(:length)
      pdb%has_ended = is_iostat_end(status)
    end do
    next_line = .not. pdb%has_ended .or. len(pdb%line) > 0
    if (index(pdb%line, char(0)) > 0) &
      call reject_line(pdb, 'this is not plain text: unpack the file, or save it as UTF-8')
    do while (index(pdb%line, BYTE_ORDER_MARK) == 1)
      pdb%line = pdb%line(4:)
    end do
  end function

  ! The line's first letters, in upper case.
  character(6) function record_of(line) result(record)
    character(*), intent(in) :: line
    integer :: i
    record = line(max(1, verify(line, ' ' // achar(9))):)
    do i = 1, len(record)
      if (lge(record(i:i), 'a') .and. lle(record(i:i), 'z')) &
        record(i:i) = achar(iachar(record(i:i)) - iachar('a') + iachar('A'))
    end do
  end function

  ! Strict, so that a line whose columns have slipped is not read as other numbers.
  real function coordinate(pdb, axis)
    type(pdb_file), intent(in) :: pdb
    integer, intent(in) :: axis
    character(16) :: columns
    integer :: first, last, status
    first = FIRST_COLUMN + (axis - 1) * FIELD_WIDTH
    last = first + FIELD_WIDTH - 1
    write (columns, '(a, i0, a, i0)') 'columns ', first, ' to ', last
    if (len_trim(pdb%line) < last) call reject_line(pdb, 'the line ends before ' // &
                                                    AXIS_NAMES(axis) // ', which belongs in ' // &
                                                    columns)
    associate (field => pdb%line(first:last))
      status = 1
      if (is_decimal(field)) read (field, *, iostat=status) coordinate
      if (status /= 0) call reject_line(pdb, AXIS_NAMES(axis) // ', in ' // columns // ', is "' // &
                                        field // '", not a number such as " -12.345"')
    end associate
  end function

  ! Blanks, perhaps a sign, and digits with a point.
  logical function is_decimal(field)
    character(*), intent(in) :: field
    integer :: start
    start = max(1, verify(field, ' '))
    if (scan(field(start:start), '+-') > 0) start = start + 1
    is_decimal = verify(field(start:), '.0123456789') == 0 .and. index(field, '.') > 0 .and. &
                 scan(field, '0123456789') > 0
  end function

  subroutine reject_line(pdb, message)
    type(pdb_file), intent(in) :: pdb
    character(*), intent(in) :: message
    character(12) :: number
    write (number, '(i0)') pdb%number
    call die(pdb%path // ', line ' // trim(number) // ': ' // message)
  end subroutine
end module
