subroutine test_histogram
  use support
  implicit none
  integer, parameter :: EDGES(4) = [-20, 0, 1, 50]
  integer, allocatable :: x(:)
  integer :: even(10), uneven(3), b
  integer(int64) :: wide(10)

  x = random_integers(N, -30, 130)
  call prim_histogram(x, 0, 100_int8, even, ctx)
  call check(all(even == [(count(x >= 10 * (b - 1) .and. x < 10 * b), b = 1, 10)]), 'even bins')
  wide = 5
  call prim_histogram_add(real(x) / 4, 0.0, 25.0_real64, wide, ctx)
  call check(all(wide == even + 5), 'adding to even bins')

  do b = -1, 1, 2
    associate (far => b * (2_int64**62 + 2001))
      call prim_histogram(x + far, far, far + 100, wide, ctx)
    end associate
    call check(all(wide == even), 'limits that no double holds')
  end do

  call prim_histogram_edges(x, EDGES, uneven, ctx)
  call prim_histogram_edges_add(real(x), real(EDGES, real64), uneven, ctx)
  call check(all(uneven == [(2 * count(x >= EDGES(b) .and. x < EDGES(b + 1)), b = 1, 3)]), 'edges')

  call prim_histogram_edges(x, EDGES, even, ctx, stat, errmsg)
  call check_refused('counts has length 10, so edges must have length 11, not 4')
  call prim_histogram_edges(x, [0, 1, 2, 3, 4, 5, 6, 7, 8, 7, 10], even, ctx, stat, errmsg)
  call check_refused('edges(10) is below the one before it')
  call prim_histogram(x, (0.0, 1.0), 5, even, ctx, stat, errmsg)
  call check_refused('lo must be an integer, or a real')
end subroutine
