subroutine test_segmented
  use support
  implicit none
  integer, parameter :: SEGMENTS = 6, OFFSETS(SEGMENTS + 1) = [1, 4, 4, 5, 900, 30000, N + 1]
  integer, allocatable :: x(:), inclusive(:), exclusive(:), keys(:), order(:), falling(:)
  integer :: largest(SEGMENTS), s

  x = random_integers(N, -100, 100)
  allocate (inclusive(N), exclusive(N))
  keys = x
  falling = x
  order = count_to(N)
  call prim_segmented_reduce(x, OFFSETS, PRIM_MAX, largest, ctx)
  call prim_segmented_inclusive_scan(x, OFFSETS, PRIM_SUM, inclusive, ctx)
  call prim_segmented_exclusive_scan(x, int(OFFSETS, int64), PRIM_SUM, exclusive, ctx)
  call prim_segmented_sort_pairs(keys, order, OFFSETS, ctx=ctx)
  call prim_segmented_sort(falling, OFFSETS, descending=.true., ctx=ctx)
  do s = 1, SEGMENTS
    call check_segment(OFFSETS(s), OFFSETS(s + 1) - 1)
  end do
  call check(all(exclusive == inclusive - x), 'exclusive sums')
  call check(all(keys == x(order)), 'sorted keys')

  call prim_segmented_reduce(x, OFFSETS, PRIM_MAX, largest(2:), ctx, stat, errmsg)
  call check_refused('out has length 5, so offsets must have length 6, not 7')
  call prim_segmented_sort(keys, [0, 5], ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('offsets')
contains
  subroutine check_segment(first, last)
    integer, intent(in) :: first, last
    associate (part => x(first:last), sums => inclusive(first:last))
      call check(largest(s) == maxval(part), 'maxval')
      call check(all(sums - eoshift(sums, -1) == part), 'inclusive sums')
      call check(sorts_stably(order(first:last) - first + 1, part), 'sorted pairs')
      call check(all(falling(first:last) == keys(last:first:-1)), 'descending keys')
    end associate
  end subroutine
end subroutine
