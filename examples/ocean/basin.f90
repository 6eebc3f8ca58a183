! A made-up ocean: a round basin with a seamount, whose cells follow from their places. So any rank
! can make any patch of it, with its neighbours' cells in the halo.
module basin
  use, intrinsic :: iso_fortran_env, only: real64
  implicit none
  private :: real64, is_wet

  integer, parameter :: LAYERS = 10, HALO = 2
  integer, parameter :: CLASSES = 8, CLASS_WIDTH = 4 ! of temperature
  real(real64), parameter :: LAND = 1e20_real64 ! the temperature there

  type :: patch
    integer :: first(2), n(2)
  end type

  type :: state
    real(real64), allocatable, dimension(:, :, :) :: temperature, volume
    logical, allocatable :: wet(:, :, :)
  end type

contains

  ! x and y run from -1 to 1, and z from 0 at the surface to 1.
  pure logical function is_wet(x, y, z)
    real(real64), intent(in) :: x, y, z
    is_wet = x**2 + y**2 < 1 - z / 2 .and. (x - 0.4_real64)**2 + y**2 > (z - 0.2_real64) / 8
  end function

  ! The interior's subscripts start at 1.
  type(state) function state_of(part, side) result(made)
    type(patch), intent(in) :: part
    integer, intent(in) :: side
    real(real64) :: x, y, z
    integer :: i, j, k
    allocate (made%wet(1 - HALO:part%n(1) + HALO, 1 - HALO:part%n(2) + HALO, LAYERS))
    allocate (made%temperature(1 - HALO:part%n(1) + HALO, 1 - HALO:part%n(2) + HALO, LAYERS))
    allocate (made%volume, mold=made%temperature)
    do k = 1, LAYERS
      do j = 1 - HALO, part%n(2) + HALO
        do i = 1 - HALO, part%n(1) + HALO
          x = (2 * (part%first(1) + i) - 3.0_real64) / side - 1
          y = (2 * (part%first(2) + j) - 3.0_real64) / side - 1
          z = (k - 0.5_real64) / LAYERS
          made%wet(i, j, k) = is_wet(x, y, z)
          made%volume(i, j, k) = 1e16_real64 * (0.1_real64 + z) * (1 - y**2 / 3) / side**2
          made%temperature(i, j, k) = &
            merge(3 + (26 - 19 * y**2 - 3 * x * y) / (1 + 30 * z**2), LAND, made%wet(i, j, k))
        end do
      end do
    end do
  end function
end module
