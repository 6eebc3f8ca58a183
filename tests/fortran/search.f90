subroutine test_search
  use support
  implicit none
  integer, allocatable :: keys(:), values(:)
  integer :: places(200), offsets(101), i
  integer(int64) :: wide(200)

  keys = random_runs(N) / 200
  values = random_integers(200, -2, keys(N) + 2)
  call prim_lower_bound(keys, values, places, ctx=ctx)
  call check(all(places == [(1 + count(keys < values(i)), i = 1, 200)]), 'lower bounds')
  call prim_upper_bound(real(-keys), real(-values), wide, descending=.true., ctx=ctx)
  call check(all(wide == [(1 + count(keys <= values(i)), i = 1, 200)]), 'upper bounds')
  call prim_bin_offsets(keys, offsets, ctx)
  call check(all(offsets == [(1 + count(keys < i), i = 1, 101)]), 'bin offsets')

  call prim_lower_bound(keys, values, offsets, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('indices has length 101, but values has length 200')
  call prim_bin_offsets(keys, offsets(:0), ctx, stat, errmsg)
  call check_refused('offsets has length 0, but must not be empty')
end subroutine
