! The numbers are whole, so that a plain loop's sums are exact.
subroutine test_scatter_reduce
  use support
  implicit none
  integer, parameter :: BINS = 60
  integer, allocatable :: indices(:), whole(:)
  real(real64), allocatable :: values(:), current(:, :), samples(:)
  real(real64) :: sums(BINS), again(BINS), expected(BINS), grid(3, 6, 10), expected_grid(3, BINS)
  integer :: most(BINS), expected_most(BINS), i

  indices = random_integers(N, 1, BINS)
  whole = random_integers(N, -1000, 1000)
  values = whole
  current = columns_numbered(whole)
  expected = 0
  expected_grid = 0
  expected_most = 990
  do i = 1, N
    associate (at => indices(i))
      expected(at) = expected(at) + values(i)
      expected_most(at) = max(expected_most(at), whole(i))
      if (whole(i) > 0) expected_grid(:, at) = expected_grid(:, at) + current(:, i)
    end associate
  end do

  sums = 5
  call prim_scatter_reduce(real(values, real32), indices, PRIM_SUM, sums, ctx=ctx)
  call check(all(sums == expected + 5), 'a sum into wider numbers')
  most = 990
  call prim_scatter_reduce(whole, int(indices, int64), PRIM_MAX, most, ctx=ctx)
  call check(all(most == expected_most), 'a maximum')
  grid = 0
  call prim_scatter_reduce(current, merge(indices, -7, whole > 0), PRIM_SUM, grid, whole > 0, ctx)
  call check(all(reshape(grid, [3, BINS]) == expected_grid), 'three components, with a mask')
  sums = 0
  call prim_scatter_reduce(current, spread(indices, 1, 3), PRIM_EXACT_SUM, sums, ctx=ctx)
  call check(all(sums == 6 * expected), 'three indices for each particle')

  samples = indices - 0.5_real64
  call prim_histogram_weighted(samples, values, 0, BINS, sums, ctx)
  call check(all(sums == expected), 'a weighted histogram')
  call prim_histogram_weighted_add(indices, values, 1, 11, sums(:10), ctx)
  call check(all(sums(:10) == 2 * expected(:10)), 'that adds')
  call prim_histogram_weighted_edges(indices, values, [2, 3, 7], sums(:2), ctx)
  call check(all(sums(:2) == [expected(2), sum(expected(3:6))]), 'between edges')
  call prim_histogram_weighted_edges_add(samples, values, [1d0, 2d0, 6d0], sums(:2), ctx)
  call check(all(sums(:2) == 2 * [expected(2), sum(expected(3:6))]), 'that adds between edges')

  values = values * random_reals(N)
  sums = 0
  again = 0
  call prim_scatter_reduce(values, indices, PRIM_SUM, sums, ctx=ctx)
  call prim_scatter_reduce(values(N - count_to(N) + 1), indices(N - count_to(N) + 1), PRIM_SUM, &
                           again, ctx=ctx)
  call check(all(sums == again), 'fractions have the same sums in another order')

  call prim_scatter_reduce(values(:2), [1, 0], PRIM_SUM, sums, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('indices(2) is 0')
  call prim_scatter_reduce(values(:4), [1, 2], PRIM_SUM, sums, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('values has length 4, but indices has length 2')
  call prim_scatter_reduce(current, indices, PRIM_SUM, sums, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('out must have a first extent of 3, as values has')
  call prim_scatter_reduce(values(:2), [1, 2], PRIM_SUM, sums, [.true.], ctx, stat, errmsg)
  call check_refused('mask has length 1, but indices has length 2')
  call prim_histogram_weighted(samples(:3), values(:2), 0, 1, sums, ctx, stat, errmsg)
  call check_refused('in has length 3, but weights has length 2')
  call prim_histogram_weighted_edges(samples, values, [1d0, 2d0], sums(:2), ctx, stat, errmsg)
  call check_refused('edges must have length 3')
  call check(all(sums == again), 'a refusal changes nothing')
end subroutine
