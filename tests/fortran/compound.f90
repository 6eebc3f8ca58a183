subroutine test_compound
  use support
  implicit none
  integer, allocatable, target :: material(:), both(:, :)
  real(real64), allocatable, target :: energy(:)
  integer, allocatable :: order(:), expected(:), weights(:), sums(:), new_material(:)
  integer :: m, e, n_runs

  material = random_integers(N, 1, 5)
  energy = random_integers(N, -3, 3)
  allocate (expected(0))
  do m = 1, 5
    do e = 3, -3, -1
      expected = [expected, pack(count_to(N), material == m .and. nint(energy) == e)]
    end do
  end do
  allocate (order(N), sums(N), new_material(N))
  call prim_argsort_by(order, material, energy, descending=[.false., .true.], ctx=ctx)
  call check(all(order == expected), 'two keys')
  order = 0
  both = reshape([material, -nint(energy)], [N, 2])
  call prim_argsort_by(order, both, dim=1, ctx=ctx)
  call check(all(order == expected), 'a key in each column')
  order = 0
  call prim_argsort_by(order, by=[prim_array(material), prim_array(both(:, 2))], ctx=ctx)
  call check(all(order == expected), 'a list of keys')

  weights = random_integers(N, -100, 100)
  expected = [((sum(weights, material == m .and. nint(energy) == e), e = 3, -3, -1), m = 1, 5)]
  call prim_permute(order, material, energy, weights, ctx=ctx)
  call prim_reduce_by_keys(weights, PRIM_SUM, sums, n_runs, material, new_material, energy, energy, &
                           ctx=ctx)
  call check(n_runs == 35, 'the number of runs')
  call check(all(sums(:35) == expected), 'their sums')
  call check(all(new_material(:35) == [((m, e = 1, 7), m = 1, 5)]) .and. &
             all(nint(energy(:35)) == [((e, e = 3, -3, -1), m = 1, 5)]), 'their keys')

  call prim_argsort_by(order, material, energy(:9), ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('by2 has length 9, but order has length 50021')
  call prim_argsort_by(order, material, energy, descending=[.true.], ctx=ctx, stat=stat, &
                       errmsg=errmsg)
  call check_refused('a flag for each of the 2 keys')
  call prim_argsort_by(order, material > 2, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('by1 must be an integer')
  call prim_reduce_by_keys(weights, PRIM_SUM, sums, n_runs, material, energy, ctx=ctx, stat=stat, &
                           errmsg=errmsg)
  call check_refused('run_keys1 must have the type and kind of by1')
end subroutine
