! The ATOM and HETATM records of a PDB file's first model.
module pdb
  use example
  use lines
  implicit none
  private
  public :: read_pdb

  ! x, y and z lie side by side in columns 31 to 54, after three blank columns.
  integer, parameter :: FIRST_BLANK_COLUMN = 28, FIRST_COLUMN = 31, FIELD_WIDTH = 8, DECIMALS = 3
  character, parameter :: AXIS_NAMES(3) = ['x', 'y', 'z']
  character(*), parameter :: NUMERALS = '0123456789'

contains

  ! points(axis, i)
  function read_pdb(path) result(points)
    character(*), intent(in) :: path
    real, allocatable :: points(:, :)
    type(text_file) :: file
    character(11) :: record
    integer :: n, left_out, end_of_model
    logical :: is_atom
    file = open_lines(path)
    allocate (points(3, 1024))
    n = 0
    left_out = 0
    end_of_model = 0
    do while (next_line(file))
      record = record_of(file%line)
      is_atom = record(:4) == 'ATOM' .or. record(:6) == 'HETATM'
      if (is_atom .and. end_of_model > 0) then
        left_out = left_out + 1
      else if (is_atom) then
        if (n == size(points, 2)) points = reshape(points, [3, 2 * n], pad=[0.0])
        n = n + 1
        points(:, n) = read_point(file)
      else if (parts_models(record) .and. n > 0 .and. end_of_model == 0) then
        end_of_model = file%number
      else if (record == '_ATOM_SITE.') then
        call reject_line(file, 'this is an mmCIF file: convert it to the PDB format')
      end if
    end do
    close (file%unit)
    if (n == 0) call die(path // ' has no ATOM or HETATM line: is it a PDB file?')
    if (left_out > 0) print '(2(a, i0))', 'Leaving out the ', left_out, &
      ' atoms that follow the first model, which ends on line ', end_of_model
    points = points(:, :n)
  end function

  ! The line's first letters, in upper case.
  character(11) function record_of(line) result(record)
    character(*), intent(in) :: line
    integer :: i
    record = line(past(line, 1, ' ' // achar(9)):)
    do i = 1, len(record)
      if (lge(record(i:i), 'a') .and. lle(record(i:i), 'z')) &
        record(i:i) = achar(iachar(record(i:i)) - iachar('a') + iachar('A'))
    end do
  end function

  ! The whole name must match: docking programs write ENDROOT and END_RES within a model.
  pure logical function parts_models(record)
    character(*), intent(in) :: record
    integer :: last
    last = past(record, 1, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ_') - 1
    parts_models = record(:6) == 'ENDMDL' .or. record(:last) == 'END' .or. record(:last) == 'MODEL'
  end function

  function read_point(file) result(point)
    type(text_file), intent(in) :: file
    real :: point(3)
    integer :: axis
    if (read_by_decimals(file%line, point)) return
    do axis = 1, 3
      point(axis) = read_by_columns(file, axis)
    end do
  end function

  ! A number that is too wide for its columns spills into the blanks before x, or pushes the rest of
  ! the line to the right. Its three decimals still show where each coordinate ends.
  logical function read_by_decimals(line, point) result(is_read)
    character(*), intent(in) :: line
    real, intent(out) :: point(3)
    integer, parameter :: MOST_WHOLE_DIGITS = 7
    integer :: at, field, start, first_digit, dot, axis
    is_read = .false.
    if (len(line) < FIRST_COLUMN) return
    ! A long residue number runs on into the blank columns.
    at = max(FIRST_BLANK_COLUMN, past(line, FIRST_BLANK_COLUMN - 1, NUMERALS))
    field = FIRST_COLUMN
    do axis = 1, 3
      start = past(line, at, ' ')
      first_digit = min(start + 1, past(line, start, '+-'))
      dot = past(line, first_digit, NUMERALS)
      at = dot + 1 + DECIMALS
      if (dot == first_digit .or. dot - first_digit > MOST_WHOLE_DIGITS) return
      if (at - 1 > len(line) .or. at - field < FIELD_WIDTH) return
      if (line(dot:dot) /= '.' .or. past(line, dot + 1, NUMERALS) < at) return
      read (line(start:at - 1), *) point(axis)
      field = at
    end do
    is_read = .true.
  end function

  ! Strict, so that a line whose columns have slipped is not read as other numbers.
  real function read_by_columns(file, axis) result(coordinate)
    type(text_file), intent(in) :: file
    integer, intent(in) :: axis
    character(16) :: columns
    integer :: first, last
    first = FIRST_COLUMN + (axis - 1) * FIELD_WIDTH
    last = first + FIELD_WIDTH - 1
    write (columns, '(a, i0, a, i0)') 'columns ', first, ' to ', last
    if (len(file%line) < last) &
      call reject_line(file, 'the line ends before ' // AXIS_NAMES(axis) // &
                       ', which belongs in ' // columns)
    associate (field => file%line(first:last))
      if (.not. is_decimal(field)) &
        call reject_line(file, AXIS_NAMES(axis) // ', in ' // columns // ', is "' // field // &
                         '", not a number such as " -12.345"')
      read (field, *) coordinate
    end associate
    if (axis == 1 .and. file%line(first - 1:first - 1) /= ' ') &
      call reject_line(file, 'column 30 is not blank, so it is unclear where x begins')
  end function

  ! Blanks, perhaps a sign, and digits with one point.
  pure logical function is_decimal(field)
    character(*), intent(in) :: field
    integer :: start, dot
    start = past(field, 1, ' ')
    dot = past(field, min(start + 1, past(field, start, '+-')), NUMERALS)
    is_decimal = index(field, '.') == dot .and. past(field, dot + 1, NUMERALS) > len(field) .and. &
                 scan(field, NUMERALS) > 0
  end function

  ! The first place from `start` on that holds none of `set`. It may be just beyond the text.
  pure integer function past(text, start, set)
    character(*), intent(in) :: text, set
    integer, intent(in) :: start
    past = verify(text(start:), set)
    past = merge(start + past - 1, len(text) + 1, past > 0)
  end function
end module
