! The program's own loops. Their arrays are on the device already, so nothing is copied.
module kernels
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use plasma
  implicit none

  ! A picture of phase space.
  integer, parameter :: PIXELS_ACROSS = 128, PIXELS_UP = 64
  real(real64), parameter :: TOP_SPEED = 3

contains

  ! A leapfrog step. Each rank owns a stretch of whole cells.
  subroutine push(n, field, ranks, x, v, owner)
    integer, value :: n, ranks
    real(real64), intent(in) :: field(CELLS)
    real(real64), intent(inout) :: x(n), v(n)
    integer, intent(out) :: owner(n)
    real(real64) :: right
    integer :: i, j
    !$omp target teams distribute parallel do private(j, right)
    do i = 1, n
      j = cell_of(x(i))
      right = x(i) - (j - 1)
      v(i) = v(i) - ((1 - right) * field(j) + right * field(mod(j, CELLS) + 1)) * TIME_STEP
      x(i) = x(i) + v(i) * (TIME_STEP / CELL_WIDTH)
      x(i) = x(i) - CELLS * floor(x(i) / CELLS)
      owner(i) = (cell_of(x(i)) - 1) * ranks / CELLS
    end do
  end subroutine

  subroutine find_cells(n, x, cell)
    integer, value :: n
    real(real64), intent(in) :: x(n)
    integer, intent(out) :: cell(n)
    integer :: i
    !$omp target teams distribute parallel do
    do i = 1, n
      cell(i) = cell_of(x(i))
    end do
  end subroutine

  ! A particle's charge is shared between the two nodes of its cell.
  subroutine weigh(n, x, cell, share)
    integer, value :: n
    real(real64), intent(in) :: x(n)
    integer, intent(out) :: cell(n)
    real(real64), intent(out) :: share(2, n)
    integer :: i
    !$omp target teams distribute parallel do
    do i = 1, n
      cell(i) = cell_of(x(i))
      share(2, i) = x(i) - (cell(i) - 1)
      share(1, i) = 1 - share(2, i)
    end do
  end subroutine

  subroutine clear(charge)
    real(real64), intent(out) :: charge(2 * CELLS)
    integer :: j
    !$omp target teams distribute parallel do
    do j = 1, 2 * CELLS
      charge(j) = 0
    end do
  end subroutine

  subroutine scramble(n, key)
    integer, value :: n
    integer, intent(out) :: key(n)
    integer :: i
    !$omp target teams distribute parallel do
    do i = 1, n
      key(i) = int(mod(i * 1234567891_int64, 2147483647_int64))
    end do
  end subroutine

  ! They count from 0. A particle that is too fast for the picture gets one outside it.
  subroutine find_pixels(n, x, v, pixel)
    integer, value :: n
    real(real64), intent(in) :: x(n), v(n)
    integer, intent(out) :: pixel(n)
    integer :: i
    !$omp target teams distribute parallel do
    do i = 1, n
      pixel(i) = (cell_of(x(i)) - 1) * PIXELS_ACROSS / CELLS + &
                 PIXELS_ACROSS * floor((v(i) / TOP_SPEED + 1) / 2 * PIXELS_UP)
    end do
  end subroutine

  ! Rounding can leave a particle on the box's right edge.
  pure integer function cell_of(x)
    !$omp declare target
    real(real64), value :: x
    cell_of = min(int(x) + 1, CELLS)
  end function
end module
