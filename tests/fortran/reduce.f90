subroutine test_reduce
  use, intrinsic :: ieee_arithmetic
  use support
  implicit none
  integer, allocatable :: x(:)

  x = random_integers(N, -100, 100)
  call has_every_operator
  call has_every_kind
  call sums_complex_numbers
  call locates_extremes
contains
  integer function reduced(in, op)
    integer, intent(in) :: in(:), op
    call prim_reduce(in, op, reduced, ctx)
  end function

  subroutine has_every_operator
    call check(reduced(x, PRIM_SUM) == sum(x), 'sum')
    call check(reduced([2, -3, 7], PRIM_PROD) == product([2, -3, 7]), 'product')
    call check(reduced(x, PRIM_MIN) == minval(x), 'minval')
    call check(reduced(x, PRIM_MAX) == maxval(x), 'maxval')
    call check(reduced(ior(x, 6), PRIM_AND) == iall(ior(x, 6)), 'iall')
    call check(reduced(iand(x, 21), PRIM_OR) == iany(iand(x, 21)), 'iany')
    call check(reduced(x, PRIM_XOR) == iparity(x), 'iparity')
  end subroutine

  subroutine has_every_kind
    integer(int8) :: i8
    integer(int16) :: i16
    integer(int64) :: i64
    real(real32) :: r32
    real(real64) :: r64
    call prim_reduce(int(x, int8), PRIM_MIN, i8, ctx)
    call prim_reduce(int(x * 300, int16), PRIM_MIN, i16, ctx)
    call prim_reduce(x * 2_int64**40, PRIM_MAX, i64, ctx)
    call check(i8 == minval(x) .and. i16 == 300 * i8 .and. i64 == maxval(x) * 2_int64**40, 'kinds')
    call prim_reduce(int(abs(x), int8), PRIM_SUM, i64, ctx)
    call check(i64 == sum(abs(x)), 'a widening sum')
    call prim_reduce(real(x, real32), PRIM_SUM, r32, ctx)
    call prim_reduce(x / 4.0_real64, PRIM_SUM, r64, ctx)
    call check(r32 == sum(x) .and. 4 * r64 == sum(x), 'real sums')
  end subroutine

  subroutine sums_complex_numbers
    complex(real32) :: single
    complex(real64) :: double
    call prim_reduce(cmplx(x, 1, real32), PRIM_SUM, single, ctx)
    call prim_reduce(cmplx(2, x, real64), PRIM_SUM, double, ctx)
    call check(single == sum(cmplx(x, 1, real32)), 'a complex sum')
    call check(double == sum(cmplx(2, x, real64)), 'a double complex sum')
    call prim_reduce([single], PRIM_MAX, single, ctx, stat, errmsg)
    call check_refused('has sums only')
  end subroutine

  subroutine locates_extremes
    integer :: lowest
    integer(int64) :: highest
    call prim_argmin(x, lowest, ctx)
    call prim_argmax(real(x), highest, ctx)
    call check(lowest == minloc(x, 1) .and. highest == maxloc(x, 1), 'minloc and maxloc')
    call prim_argmin([1.0, ieee_value(1.0, ieee_quiet_nan), 0.0], lowest, ctx)
    call check(lowest == 2, 'a NaN wins')
    call prim_argmax(x(:0), lowest, ctx, stat, errmsg)
    call check_refused('prim_argmax: ')
    call check(lowest == 2, 'a refusal stores nothing')
  end subroutine
end subroutine
