! Two cold beams of electrons that pass through each other, among fixed ions in a periodic box. The
! plasma frequency and the beams' speed are 1. Positions are in cells, and node j is at j - 1.
module plasma
  use, intrinsic :: iso_fortran_env, only: real64
  implicit none

  integer, parameter :: CELLS = 128
  real(real64), parameter :: PI = acos(-1.0_real64), TIME_STEP = 0.1_real64

  ! The box holds one wave of the kind that grows fastest.
  real(real64), parameter :: WAVENUMBER = sqrt(3.0_real64 / 8)
  real(real64), parameter :: CELL_WIDTH = 2 * PI / WAVENUMBER / CELLS

  ! The imaginary root w of 2 = 1 / (w - k)^2 + 1 / (w + k)^2.
  real(real64), parameter :: GROWTH_RATE = &
    sqrt(sqrt(2 * WAVENUMBER**2 + 0.25_real64) - WAVENUMBER**2 - 0.5_real64)

contains

  ! Gauss's law. `charge` has what each cell's particles give to its left and its right node.
  pure function field_of(charge, total) result(field)
    real(real64), intent(in) :: charge(2, CELLS)
    integer, intent(in) :: total
    real(real64) :: field(CELLS), density(CELLS)
    integer :: j
    density = 1 - (charge(1, :) + cshift(charge(2, :), -1)) * CELLS / total
    field(1) = 0
    do j = 2, CELLS
      field(j) = field(j - 1) + (density(j - 1) + density(j)) / 2 * CELL_WIDTH
    end do
    field = field - sum(field) / CELLS
  end function

  ! Half the slope of the energy's logarithm, by least squares.
  pure real(real64) function growth_rate_of(energy)
    real(real64), intent(in) :: energy(:)
    real(real64) :: time(size(energy))
    integer :: i
    time = [(i - (size(energy) + 1) / 2.0_real64, i = 1, size(energy))] * TIME_STEP
    growth_rate_of = sum(time * log(energy)) / sum(time**2) / 2
  end function
end module
