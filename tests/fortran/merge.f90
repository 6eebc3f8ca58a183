subroutine test_merge
  use support
  implicit none
  integer, parameter :: SPLIT = 20000
  integer, allocatable :: x(:), keys(:), order(:), columns(:, :)

  x = [random_runs(SPLIT), random_runs(N - SPLIT)]
  allocate (keys(N), order(N), columns(3, N))
  associate (a => x(:SPLIT), b => x(SPLIT + 1:), from => columns_numbered(count_to(N)))
    call prim_merge_pairs(a, from(:, :SPLIT), b, from(:, SPLIT + 1:), keys, columns, ctx=ctx)
    order = columns(1, :)
    call check(sorts_stably(order, x) .and. all(keys == x(order)), 'merged pairs')
    call check(all(columns == columns_numbered(order)), 'merged columns')
    call prim_merge(-a, -b, keys, descending=.true., ctx=ctx)
    call check(all(keys == -x(order)), 'merged keys')

    call prim_merge(a, b, keys(2:), ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('out has length 50020, but a and b have lengths 20000 and 30021')
    call prim_merge_pairs(a, b, b, a, keys, order, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('a_values has length 30021, but a_keys has length 20000')
  end associate

  x = random_integers(N, -100, 100)
  keys = x
  order = count_to(N)
  call prim_merge_sort_pairs(keys, order, descending=.true., ctx=ctx)
  call check(sorts_stably(order, -x) .and. all(keys == x(order)), 'a merge sort of pairs')
  call prim_merge_sort(x, ctx=ctx)
  call check(all(x == keys(N:1:-1)), 'a merge sort of keys')
end subroutine
