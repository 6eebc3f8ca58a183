! Masks that lack dimensions, lists of dimensions, missing values, other types, and wrong shapes.
subroutine test_scopes
  use, intrinsic :: ieee_arithmetic
  use support
  implicit none
  integer, parameter :: NX = 7, NY = 5, NZ = 3
  real :: t(0:NX + 1, 0:NY + 1, NZ), total
  logical :: wet(0:NX + 1, 0:NY + 1)

  t = reshape(real(random_integers(size(t), -9, 9)), shape(t))
  wet = reshape(random_reals(size(wet)) < 0.7_real64, shape(wet))
  call takes_one_mask_for_all_layers(t(1:NX, 1:NY, :), wet(1:NX, 1:NY))
  call leaves_out_missing_values
  call takes_empty_extents
  call takes_other_types
  call refuses_wrong_shapes
contains
  subroutine takes_one_mask_for_all_layers(x, ocean)
    real, intent(in) :: x(:, :, :)
    logical, intent(in) :: ocean(:, :)
    real(real64) :: by_layer(0:NZ - 1)
    type(prim_accumulator) :: sums(NZ)
    type(prim_summary) :: summaries(NZ)
    integer :: places(2, NZ), counts(-2:1), k
    call prim_reduce(x, PRIM_EXACT_SUM, by_layer, ctx, mask=ocean, dim=[1, 2])
    call prim_accumulate(x, sums, ocean, ctx, dim=[2, 1])
    call prim_summarize(x, summaries, ctx, mask=ocean, dim=[1, 2])
    call prim_minloc(x, places, ctx, mask=ocean, dim=[1, 2])
    do k = 1, NZ
      call check(all([by_layer(k - 1), prim_accumulator_to_double(sums(k)), summaries(k)%sum] == &
                     sum(x(:, :, k), ocean)), 'sums by layer')
      call check(all(places(:, k) == minloc(x(:, :, k), ocean)), 'subscripts by layer')
    end do
    call prim_histogram(x, -10, 10, counts, ctx, mask=ocean)
    call check(all(counts == [(count(floor(x / 5) == k .and. spread(ocean, 3, NZ)), k = -2, 1)]), &
               'a histogram')
    call prim_histogram_edges_add(x, [-10.0, -5.0, 0.0, 5.0, 10.0], counts, ctx, mask=.not. ocean)
    call check(all(counts == [(count(floor(x / 5) == k), k = -2, 1)]), 'the rest of it')
    call prim_reduce(x, PRIM_SUM, total, ctx, mask=.false.)
    call check(total == 0, 'a scalar mask')
  end subroutine

  subroutine leaves_out_missing_values
    real :: x(5), running(5), carry
    type(prim_summary) :: summary
    integer :: counts(2), place
    x = [1.0, 1e20, 2.0, ieee_value(1.0, ieee_quiet_nan), 4.0]
    call prim_reduce(x, PRIM_SUM, total, ctx, fill=1e20, skip_nans=.true.)
    call prim_maxloc(x, place, ctx, dim=1, fill=1e20, skip_nans=.true.)
    call prim_summarize(x, summary, ctx, fill=1e20)
    call check(total == 7 .and. place == 5 .and. summary%count == 3 .and. summary%nans == 1, &
               'without NaNs and the fill value')
    carry = 10
    call prim_inclusive_scan(x, PRIM_SUM, running, carry, ctx, fill=1e20, skip_nans=.true.)
    call check(all(running == [11, 11, 13, 13, 17]) .and. carry == 17, 'a scan past them')
    call prim_histogram(x, 0, 6, counts, ctx, fill=2.0)
    call check(all(counts == 1), 'a histogram without the fill value')
  end subroutine

  subroutine takes_empty_extents
    real :: sums(0:NX + 1, NZ), none(0, NZ)
    integer :: places(0:NX + 1, NZ)
    logical :: answers(0:NX + 1)
    sums = 1
    places = 1
    answers = .false.
    call prim_reduce(t(:, 3:1, :), PRIM_SUM, sums, ctx, mask=wet(:, 3:1), dim=2)
    call prim_maxloc(t(:, 3:1, :), places, ctx, dim=2)
    call prim_all(wet(:, 3:1), answers(:), ctx, dim=2)
    call check(all(sums == 0 .and. places == 0) .and. all(answers), 'empty lines')
    call prim_reduce(t(3:1, :, :), PRIM_MAX, none, ctx, dim=2)
    call prim_reduce(t(3:1, :, :), PRIM_MAX, sums, ctx, stat, errmsg, dim=2)
    call check_refused('but must have (0, 3)')
  end subroutine

  subroutine takes_other_types
    complex :: x(2, 2), y(2, 2), products(2)
    integer(int8) :: bytes(3, 2)
    integer(int64) :: wide(2)
    logical(int8) :: answers(3)
    real(real64) :: length
    x = reshape([(1, 2), (3, -1), (0, 1), (2, 2)], shape(x))
    y = transpose(x)
    call prim_dot(x, y, PRIM_EXACT_SUM, products, ctx, dim=1)
    call check(all(products == sum(conjg(x) * y, 1)), 'complex dot products')
    call prim_norm2([(3e30, 4e30)], length, ctx)
    call check(abs(length / 5e30_real64 - 1) < 1e-6_real64, 'a norm whose square overflows')
    bytes = reshape(int([100, 100, 0, 0, 7, 0], int8), shape(bytes))
    call prim_reduce(bytes, PRIM_SUM, wide, ctx, dim=1)
    call prim_any(bytes, answers, ctx, dim=2)
    call check(all(wide == [200, 7]) .and. all(answers .eqv. [.true., .true., .false.]), 'bytes')
  end subroutine

  subroutine refuses_wrong_shapes
    real :: out(NZ + 1), surface(NY + 2, NX + 2)
    integer :: subscripts(2)
    total = -1
    call prim_reduce(t, PRIM_SUM, total, ctx, stat, errmsg, mask=transpose(wet))
    call check_refused('prim_reduce: mask has the shape (7, 9), but in has (9, 7, 3)')
    call prim_reduce(t, PRIM_SUM, out, ctx, stat, errmsg, dim=[1, 2])
    call check_refused('prim_reduce: result has the shape (4), but must have (3), since in has')
    call prim_reduce(t, PRIM_MAX, surface, ctx, stat, errmsg, dim=3)
    call check_refused('result has the shape (7, 9), but must have (9, 7)')
    call prim_reduce(t, PRIM_MAX, total, ctx, stat, errmsg, dim=3)
    call check_refused('but must have (9, 7)')
    call prim_reduce(t, PRIM_MAX, out, ctx, stat, errmsg)
    call check_refused('result has the shape (4), but must have ()')
    call prim_reduce(t, PRIM_MAX, total, ctx, stat, errmsg, dim=4)
    call check_refused('dim is 4, but in has shape (9, 7, 3)')
    call prim_count(wet, subscripts, ctx, stat, errmsg, dim=0)
    call check_refused('prim_count: dim is 0, but flags has shape (9, 7)')
    call prim_reduce(t, PRIM_MAX, out, ctx, stat, errmsg, dim=[1, 1])
    call check_refused('dim has 1 twice')
    call prim_dot(t(:, :, 1), surface, PRIM_SUM, total, ctx, stat, errmsg)
    call check_refused('y has the shape (7, 9), but x has (9, 7)')
    call prim_inclusive_scan(t(:, :, 1), PRIM_SUM, surface, ctx=ctx, stat=stat, errmsg=errmsg, dim=1)
    call check_refused('prim_inclusive_scan: out has the shape (7, 9), but in has (9, 7)')
    call prim_maxloc(t, subscripts, ctx, stat, errmsg)
    call check_refused('out has the shape (2), but must have (3)')
    call prim_reduce(t, PRIM_SUM, total, ctx, stat, errmsg, fill=0)
    call check_refused('fill must have the type of in')
    call prim_reduce(t, PRIM_SUM, total, ctx, stat, errmsg, mask=t)
    call check_refused('mask must be logical or an integer')
    call check(total == -1, 'a refusal writes nothing')
  end subroutine
end subroutine
