subroutine test_keyed
  use support
  implicit none
  integer, allocatable :: keys(:), values(:), run_keys(:), lengths(:), sums(:), sizes(:)
  integer(int64), allocatable :: run_values(:)
  integer :: n_runs, i

  keys = random_runs(N)
  values = random_integers(N, -100, 100)
  allocate (run_keys(N), lengths(N), run_values(N))
  allocate (sums(keys(N)), sizes(keys(N)), source=0)
  do i = 1, N
    sums(keys(i)) = sums(keys(i)) + values(i)
    sizes(keys(i)) = sizes(keys(i)) + 1
  end do

  call prim_reduce_by_key(keys, values, PRIM_SUM, run_keys, run_values, n_runs, ctx)
  call check(n_runs == keys(N), 'the number of runs')
  call check(all(run_keys(:n_runs) == count_to(n_runs) .and. run_values(:n_runs) == sums), 'sums')
  call prim_run_length_encode(-keys, run_keys, lengths, n_runs, ctx)
  call check(n_runs == keys(N), 'the number of lengths')
  call check(all(run_keys(:n_runs) == -count_to(n_runs) .and. lengths(:n_runs) == sizes), 'lengths')

  call prim_reduce_by_key(keys, sums, PRIM_SUM, run_keys, run_values, n_runs, ctx, stat, errmsg)
  call check_refused('but keys has length 50021')
  call prim_run_length_encode(keys, run_keys, sizes, n_runs, ctx, stat, errmsg)
  call check_refused('but needs room for all 50021 of keys')
end subroutine
