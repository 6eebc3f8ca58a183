subroutine test_scan
  use support
  implicit none
  integer, allocatable, target :: x(:), out(:)
  integer(int64), allocatable :: wide(:)
  complex(real64), allocatable :: z(:)
  integer(int64) :: carry

  x = random_integers(N, -100, 100)
  allocate (out(N), wide(N), z(N))

  call prim_inclusive_scan(x, PRIM_SUM, out, ctx=ctx)
  call check(all(out - eoshift(out, -1) == x), 'an inclusive sum')
  call prim_inclusive_scan(cmplx(x, 1, real64), PRIM_SUM, z, ctx=ctx)
  call check(all(z == cmplx(out, count_to(N), real64)), 'a complex sum')

  carry = 2_int64**40
  call prim_exclusive_scan(x, PRIM_SUM, wide, carry, ctx)
  call check(all(wide == 2_int64**40 + out - x), 'an exclusive sum that widens')
  call check(carry == 2_int64**40 + sum(x), 'the carry gets the total')

  out = x
  call prim_inclusive_scan(out, PRIM_MAX, out, ctx=ctx)
  call check(all(out == max(x, eoshift(out, -1, -huge(0)))), 'a running maximum, in place')

  call prim_exclusive_scan(x, PRIM_SUM, out(2:), ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('out has length 50020, but in has length 50021')
end subroutine
