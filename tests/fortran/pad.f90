subroutine test_pad
  use support
  implicit none
  integer, parameter :: ROWS = 301, COLUMNS = 170, PITCH = 320
  integer, allocatable :: matrix(:, :), packed(:)

  packed = count_to(ROWS * COLUMNS)
  matrix = reshape(packed, [PITCH, COLUMNS], pad=[0])
  call prim_pad(matrix, ROWS, COLUMNS, PITCH, -1, ctx)
  call check(all(matrix(:ROWS, :) == reshape(packed, [ROWS, COLUMNS])), 'the padded matrix')
  call check(all(matrix(ROWS + 1:, :) == -1), 'the fill')
  call prim_unpad(matrix, int(ROWS, int64), int(COLUMNS, int16), PITCH, ctx)
  call check(all(reshape(matrix, [ROWS * COLUMNS]) == packed), 'the packed matrix')

  call prim_pad(packed, ROWS, COLUMNS, PITCH, -1, ctx, stat, errmsg)
  call check_refused('data has length 51170, too short for 170 columns of pitch 320')
  call prim_unpad(matrix, ROWS, COLUMNS, ROWS - 1, ctx, stat, errmsg)
  call check_refused('pitch is 300, less than the 301 rows')
  call prim_pad(matrix, ROWS, COLUMNS, PITCH, 0.0, ctx, stat, errmsg)
  call check_refused('fill must have the type and kind of data')
end subroutine
