! The reductions and scans on fields against the compiler's intrinsics. Each is a section of an array
! of rank 7, with random extents and strides, whose other subscripts are fixed. The numbers are
! small and whole, so every order of adding them gives the same sum.
subroutine test_fields
  use support
  implicit none
  real(real64), allocatable :: room(:, :, :, :, :, :, :), other(:, :, :, :, :, :, :)
  logical, allocatable :: flags(:, :, :, :, :, :, :)
  integer :: a(7), z(7), s(7), round ! a section's first and last subscripts, and its strides

  do round = 1, 12
    call draw(1, 300)
    call rank_1(room(a(1):z(1):s(1), 1, 1, 1, 1, 1, 1), other(z(1):a(1):-s(1), 1, 1, 1, 1, 1, 1), &
                flags(a(1):z(1):s(1), 1, 1, 1, 1, 1, 1))
    call draw(2, 40)
    call rank_2(room(a(1):z(1):s(1), a(2):z(2):s(2), 1, 1, 1, 1, 1), &
                other(a(1):z(1):s(1), a(2):z(2):s(2), 1, 1, 1, 1, 1), &
                flags(a(1):z(1):s(1), a(2):z(2):s(2), 1, 1, 1, 1, 1))
    call draw(3, 12)
    call rank_3(room(a(1):z(1):s(1), :, a(3):z(3):s(3), 1, 1, 1, 1), &
                other(a(1):z(1):s(1), :, a(3):z(3):s(3), 1, 1, 1, 1), &
                flags(a(1):z(1):s(1), :, a(3):z(3):s(3), 1, 1, 1, 1))
    call draw(4, 5)
    call rank_4(room(a(1):z(1):s(1), :, :, a(4):z(4):s(4), 1, 1, 1), &
                other(a(1):z(1):s(1), :, :, a(4):z(4):s(4), 1, 1, 1), &
                flags(a(1):z(1):s(1), :, :, a(4):z(4):s(4), 1, 1, 1))
    call draw(5, 4)
    call rank_5(room(a(1):z(1):s(1), :, :, :, a(5):z(5):s(5), 1, 1), &
                other(a(1):z(1):s(1), :, :, :, a(5):z(5):s(5), 1, 1), &
                flags(a(1):z(1):s(1), :, :, :, a(5):z(5):s(5), 1, 1))
    call draw(6, 3)
    call rank_6(room(a(1):z(1):s(1), :, :, :, :, a(6):z(6):s(6), 1), &
                other(a(1):z(1):s(1), :, :, :, :, a(6):z(6):s(6), 1), &
                flags(a(1):z(1):s(1), :, :, :, :, a(6):z(6):s(6), 1))
    call draw(7, 3)
    call rank_7(room(a(1):z(1):s(1), :, :, :, :, :, a(7):z(7):s(7)), &
                other(a(1):z(1):s(1), :, :, :, :, :, a(7):z(7):s(7)), &
                flags(a(1):z(1):s(1), :, :, :, :, :, a(7):z(7):s(7)))
  end do
contains
  ! The first rounds have an empty extent, or a mask that takes nothing.
  subroutine draw(rank, most)
    integer, intent(in) :: rank, most
    integer :: extents(7), n(7)
    extents = 1
    extents(:rank) = random_integers(rank, 1, most)
    s = random_integers(7, 1, 2)
    n = (extents - 1) / s + 1
    if (round <= 2) n(merge(1, rank, round == 1)) = 0
    a = 1
    z = 1 + (n - 1) * s
    where (random_reals(7) < 0.4_real64 .and. n > 0)
      a = z
      z = 1
      s = -s
    end where
    room = reshape(real(random_integers(product(extents), -9, 9), real64), extents)
    other = reshape(real(random_integers(product(extents), -9, 9), real64), extents)
    flags = reshape(random_reals(product(extents)) < merge(0.0, 0.7, round == 3), extents)
  end subroutine

  ! prim's identities are infinite, where those of the intrinsics are huge.
  elemental real(real64) function finite(x)
    real(real64), intent(in) :: x
    finite = max(-huge(x), min(x, huge(x)))
  end function

  subroutine check_summary(found, taken)
    type(prim_summary), intent(in) :: found
    real(real64), intent(in) :: taken(:)
    call check(found%count == size(taken) .and. found%nans == 0 .and. found%sum == sum(taken), &
               'a summary')
    if (size(taken) == 0) return
    associate (mean => sum(taken) / size(taken))
      call check(found%min == minval(taken) .and. found%max == maxval(taken) .and. &
                 abs(found%mean - mean) < 1e-13_real64 .and. &
                 abs(found%variance - sum((taken - mean)**2) / size(taken)) < 1e-11_real64, &
                 'its moments')
    end associate
  end subroutine

  subroutine rank_1(x, y, wet)
    real(real64), intent(in), dimension(:) :: x, y
    logical, intent(in) :: wet(:)
    real(real64), allocatable :: sums, running(:)
    integer, allocatable :: places
    logical, allocatable :: answers
    include 'fields.inc'
  end subroutine

  subroutine rank_2(x, y, wet)
    real(real64), intent(in), dimension(:, :) :: x, y
    logical, intent(in) :: wet(:, :)
    real(real64), allocatable :: sums(:), running(:, :)
    integer, allocatable :: places(:)
    logical, allocatable :: answers(:)
    include 'fields.inc'
  end subroutine

  subroutine rank_3(x, y, wet)
    real(real64), intent(in), dimension(:, :, :) :: x, y
    logical, intent(in) :: wet(:, :, :)
    real(real64), allocatable :: sums(:, :), running(:, :, :)
    integer, allocatable :: places(:, :)
    logical, allocatable :: answers(:, :)
    include 'fields.inc'
  end subroutine

  subroutine rank_4(x, y, wet)
    real(real64), intent(in), dimension(:, :, :, :) :: x, y
    logical, intent(in) :: wet(:, :, :, :)
    real(real64), allocatable :: sums(:, :, :), running(:, :, :, :)
    integer, allocatable :: places(:, :, :)
    logical, allocatable :: answers(:, :, :)
    include 'fields.inc'
  end subroutine

  subroutine rank_5(x, y, wet)
    real(real64), intent(in), dimension(:, :, :, :, :) :: x, y
    logical, intent(in) :: wet(:, :, :, :, :)
    real(real64), allocatable :: sums(:, :, :, :), running(:, :, :, :, :)
    integer, allocatable :: places(:, :, :, :)
    logical, allocatable :: answers(:, :, :, :)
    include 'fields.inc'
  end subroutine

  subroutine rank_6(x, y, wet)
    real(real64), intent(in), dimension(:, :, :, :, :, :) :: x, y
    logical, intent(in) :: wet(:, :, :, :, :, :)
    real(real64), allocatable :: sums(:, :, :, :, :), running(:, :, :, :, :, :)
    integer, allocatable :: places(:, :, :, :, :)
    logical, allocatable :: answers(:, :, :, :, :)
    include 'fields.inc'
  end subroutine

  subroutine rank_7(x, y, wet)
    real(real64), intent(in), dimension(:, :, :, :, :, :, :) :: x, y
    logical, intent(in) :: wet(:, :, :, :, :, :, :)
    real(real64), allocatable :: sums(:, :, :, :, :, :), running(:, :, :, :, :, :, :)
    integer, allocatable :: places(:, :, :, :, :, :)
    logical, allocatable :: answers(:, :, :, :, :, :)
    include 'fields.inc'
  end subroutine
end subroutine
