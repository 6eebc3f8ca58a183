! The ways to pass many arrays. Keys that fall make a regroup reverse them.
subroutine test_lists
  use support
  implicit none
  integer, parameter :: M = 100
  integer, allocatable, target :: old(:, :), x(:, :), y(:, :), columns(:, :)
  logical, target :: flags(M)
  type(prim_array) :: unmade(1)
  integer :: keys(M), offsets(M + 1), square(3, 3), i, n_kept

  keys = M + 1 - count_to(M)
  old = reshape(count_to(M * 257), [M, 257])
  x = old
  call prim_regroup(keys, offsets, arrays=[(prim_array(x(:, i)), i = 1, 256)], ctx=ctx)
  call check(all(x(:, :256) == old(keys, :256)) .and. all(x(:, 257) == old(:, 257)), '256 arrays')
  y = 0 * old
  call prim_regroup_copy(keys, offsets, old(:, :256), y(:, :256), dim=1, ctx=ctx)
  call check(all(y(:, :256) == old(keys, :256)) .and. all(y(:, 257) == 0), '256 pairs')

  x = old(:, :3)
  columns = columns_numbered(count_to(M))
  flags = count_to(M) < 10
  call prim_regroup(keys, offsets, columns, arrays=[prim_array(x, dim=1), prim_array(flags)], &
                    ctx=ctx)
  call check(all(x == old(keys, :3)) .and. all(columns == columns_numbered(keys)), 'both layouts')
  call check(all(flags .eqv. keys < 10), 'a list of several types')

  do i = 0, 4
    x = old(:, :3)
    call prim_regroup(keys(:i), offsets, x(:i, :), dim=1, ctx=ctx)
    call check(all(x(:i, :) == old(i:1:-1, :3)) .and. all(x(i + 1:, :) == old(i + 1:, :3)), &
               'the first rows')
    y = 0 * x
    call prim_gather_arrays(count_to(i) + 2, in=[prim_array(old(:9, 5:1:-2))], &
                            out=[prim_array(y(:i, :))], dim=1, ctx=ctx)
    call check(all(y(:i, :) == old(3:i + 2, 5:1:-2)) .and. all(y(i + 1:, :) == 0), 'listed rows')
    y = 0 * x
    call prim_regroup_copy(keys(:i), offsets, old(:i, 5:1:-2), y(:i, :), dim=1, ctx=ctx)
    call check(all(y(:i, :) == old(i:1:-1, 5:1:-2)) .and. all(y(i + 1:, :) == 0), 'copied rows')
  end do
  square = old(:3, :3)
  call prim_regroup(keys(:3), offsets, square, ctx=ctx)
  call check(all(square == old(:3, 3:1:-1)), 'without dim, the items of a square are its columns')

  x = old(:, :20)
  call prim_permute(keys, x, dim=1, ctx=ctx)
  call check(all(x == old(keys, :20)), 'a permutation of rows')
  call prim_compact_arrays(keys < 10, n_kept, arrays=[(prim_array(x(:, i)), i = 1, 20)], ctx=ctx)
  call check(n_kept == 9 .and. all(x(:9, :) == old(9:1:-1, :20)), 'a compaction of a list')

  x = old
  call prim_regroup(keys, offsets, x, dim=1, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('there are 257 arrays, but a call takes at most 256')
  call prim_regroup(keys, offsets, x(:, :3), ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('a1 has a row for each of keys, not a column: pass dim=1')
  call prim_regroup(keys, offsets, x(:, :3), dim=3, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('dim is 3, but must be the first or the last dimension of a1')
  call prim_regroup(keys, offsets, arrays=unmade, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('arrays(1) was not made by prim_array')
  call prim_regroup_copy(keys, offsets, old(:, :3), x(:, :2), dim=1, ctx=ctx, stat=stat, &
                         errmsg=errmsg)
  call check_refused('out1 must have as many columns as in1')
  call prim_regroup_copy(keys, offsets, in=[prim_array(flags)], ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('the inputs and the outputs must list as many arrays')
  call check(all(x == old), 'a refusal changes nothing')
end subroutine
