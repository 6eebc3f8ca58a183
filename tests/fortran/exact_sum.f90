subroutine test_exact_sum
  use support
  implicit none
  real(real64), parameter :: BIG = 2.0_real64**900

  call reduces_exactly
  call skips_a_halo
  call keeps_complex_parts_apart
  call refuses_bad_arguments
contains
  subroutine reduces_exactly
    real(real64) :: double
    real(real32) :: single
    call prim_reduce([BIG, 0.1_real64, -BIG], PRIM_EXACT_SUM, double, ctx)
    call check(double == 0.1_real64, 'cancellation')
    call prim_reduce([1.0, 2.0**(-24), 2.0**(-50)], PRIM_EXACT_SUM, single, ctx)
    call prim_reduce([1.0, 2.0**(-24), 2.0**(-50)], PRIM_EXACT_SUM, double, ctx)
    call check(single == nearest(1.0, 1.0), 'one rounding')
    call check(double == 1.0_real64 + 2.0**(-24) + 2.0**(-50), 'a widening sum')
  end subroutine

  subroutine skips_a_halo
    real(real64), allocatable :: field(:, :, :)
    logical, allocatable :: is_inside(:, :, :)
    type(prim_accumulator) :: whole, planes(2)
    integer :: counts(20, 20, 20), k
    counts = reshape(random_integers(size(counts), -100, 100), shape(counts))
    allocate (field(0:21, 0:21, 0:21), source=BIG)
    allocate (is_inside(0:21, 0:21, 0:21), source=.false.)
    field(1:20, 1:20, 1:20) = counts
    is_inside(1:20, 1:20, 1:20) = .true.

    call prim_accumulate(field, whole, is_inside, ctx)
    call check(prim_accumulator_to_double(whole) == sum(counts), 'a mask of rank 3')
    do k = 0, 21
      call prim_accumulate(field(:, :, k), planes(1), ctx=ctx)
      call prim_accumulate(-field(:, :, k), planes(2), logical(.not. is_inside(:, :, k), int8), ctx)
    end do
    call prim_accumulator_merge(planes(2), planes(1))
    call check(prim_accumulator_to_float(planes(1)) == sum(counts), 'plane by plane, less the halo')
    whole = prim_accumulator()
    call check(prim_accumulator_to_double(whole) == 0, 'an emptied accumulator')
  end subroutine

  subroutine keeps_complex_parts_apart
    complex(real64), parameter :: WAVES(3) = cmplx([BIG, 1.0_real64, -BIG], 2, real64)
    type(prim_accumulator) :: parts(2)
    complex(real64) :: total
    call prim_reduce(WAVES, PRIM_EXACT_SUM, total, ctx)
    call check(total == (1, 6), 'a complex sum')
    call prim_accumulate_complex(WAVES, parts(1), parts(2), ctx)
    call check(prim_accumulator_to_double(parts(1)) == 1, 'the real part')
    call check(prim_accumulator_to_double(parts(2)) == 6, 'the imaginary part')
  end subroutine

  subroutine refuses_bad_arguments
    type(prim_accumulator) :: total
    real :: sums(2)
    call prim_accumulate([1.0, 2.0], total, [.true.], ctx, stat, errmsg)
    call check_refused('mask has the shape (1), but in has (2)')
    call prim_accumulate([1.0, 2.0], total, [1.0, 0.0], ctx, stat, errmsg)
    call check_refused('mask must be logical or an integer')
    call check(prim_accumulator_to_double(total) == 0, 'a refusal adds nothing')
    call prim_inclusive_scan([1.0, 2.0], PRIM_EXACT_SUM, sums, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('only prim_reduce')
  end subroutine
end subroutine
