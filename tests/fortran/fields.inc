! The checks of fields.f90, which read alike at every rank.
real(real64) :: total
integer :: d, found, subscripts(rank(x))
logical :: answer
type(prim_summary) :: summary
type(prim_accumulator) :: exact

call prim_reduce(x, PRIM_SUM, total, ctx)
call check(total == sum(x), 'a sum')
call prim_reduce(x, PRIM_EXACT_SUM, total, ctx, mask=wet)
call check(total == sum(x, wet), 'an exact sum under a mask')
call prim_reduce(x, PRIM_MAX, total, ctx, fill=9.0_real64)
call check(finite(total) == maxval(x, x /= 9), 'a maximum without a fill value')
exact = prim_accumulator()
call prim_accumulate(x, exact, wet, ctx)
call check(prim_accumulator_to_double(exact) == sum(x, wet), 'an accumulator')
call prim_dot(x, y, PRIM_EXACT_SUM, total, ctx, mask=wet)
call check(total == sum(x * y, wet), 'a dot product')
call prim_norm2(x, total, ctx)
call check(abs(total - norm2(x)) <= 1e-13_real64 * total, 'a norm')
call prim_count(wet, found, ctx)
call check(found == count(wet), 'a count')
call prim_any(wet, answer, ctx)
call check(answer .eqv. any(wet), 'any')
call prim_all(wet, answer, ctx, mask=x > 8)
call check(answer .eqv. all(wet .or. x <= 8), 'all')
call prim_maxloc(x, subscripts, ctx, mask=wet)
call check(all(subscripts == merge(maxloc(x, wet), 0, any(wet))), 'maxloc')
call prim_minloc(x, subscripts(size(subscripts):1:-1), ctx)
call check(all(subscripts(size(subscripts):1:-1) == merge(minloc(x), 0, size(x) > 0)), 'minloc')
call prim_summarize(x, summary, ctx, mask=wet)
call check_summary(summary, pack(x, wet))

if (size(x) == 0) return ! gfortran 12 gives wrong shapes along a dimension: see scopes.f90
allocate (running, mold=x)
do d = 1, rank(x)
  sums = 0 * sum(x, d) ! for its shape
  places = int(sums)
  answers = sums > 0
  call prim_reduce(x, PRIM_SUM, sums, ctx, mask=wet, dim=d)
  call check(all([sums == sum(x, d, wet)]), 'sums along a dimension')
  call prim_reduce(x, PRIM_MIN, sums, ctx, dim=[d])
  call check(all([finite(sums) == minval(x, d)]), 'minima along a dimension')
  call prim_dot(x, y, PRIM_SUM, sums, ctx, dim=d)
  call check(all([sums == sum(x * y, d)]), 'dot products along a dimension')
  call prim_norm2(x, sums, ctx, dim=d)
  call check(all([abs(sums - sqrt(sum(x**2, d))) <= 1e-13_real64 * sums]), 'norms along one')
  call prim_maxloc(x, places, ctx, mask=wet, dim=d)
  call check(all([places == merge(maxloc(x, d, wet), 0, any(wet, d))]), 'maxloc along one')
  call prim_count(wet, places, ctx, dim=d)
  call check(all([places == count(wet, d)]), 'counts along a dimension')
  call prim_all(wet, answers, ctx, dim=d)
  call check(all([answers .eqv. all(wet, d)]), 'all along a dimension')
  call prim_inclusive_scan(x, PRIM_SUM, running, ctx=ctx, mask=wet, dim=d)
  call check(all(running - eoshift(running, -1, dim=d) == merge(x, 0 * x, wet)), 'a scan along one')
  call prim_exclusive_scan(x, PRIM_SUM, running, ctx=ctx, dim=d)
  call check(all(running == eoshift(running + x, -1, dim=d)), 'an exclusive scan along one')
  deallocate (sums, places, answers)
end do
