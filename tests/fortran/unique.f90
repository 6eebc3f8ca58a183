subroutine test_unique
  use support
  implicit none
  integer, allocatable :: x(:), out(:)
  real(real64), allocatable :: reals(:)
  integer :: kept

  x = random_runs(N)
  allocate (out(N))
  call prim_unique_copy(x, out, kept, ctx)
  call check(kept == x(N) .and. all(out(:kept) == count_to(kept)), 'unique')
  reals = x
  call prim_unique(reals, kept, ctx)
  call check(kept == x(N) .and. all(reals(:kept) == count_to(kept)), 'unique, in place')

  x = random_integers(N, -1, 3)
  call prim_remove_copy(x, -1, out, kept, ctx)
  call check(kept == count(x /= -1) .and. all(out(:kept) == pack(x, x /= -1)), 'remove')
  reals = x
  call prim_remove(reals, 2.0_real64, kept, ctx)
  call check(kept == count(x /= 2) .and. all(reals(:kept) == pack(x, x /= 2)), 'remove, in place')

  call prim_unique_copy(x, out(2:), kept, ctx, stat, errmsg)
  call check_refused('out has length 50020, but needs room for all 50021 of in')
end subroutine
