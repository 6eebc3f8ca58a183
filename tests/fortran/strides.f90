! Every call gives on strided sections what it gives on plain arrays, and leaves their gaps alone.
subroutine test_strides
  use support
  implicit none
  integer, parameter :: GAP = -77, MOST_CALLS = 60
  integer, target :: room(24, 6)
  real, target :: reals(12)
  complex, target :: complexes(12)
  integer, pointer, dimension(:) :: a, b, c, d, e, f, short, long
  real, pointer :: x(:)
  complex, pointer :: z(:)
  integer :: steps(6), round, count, made, plain(29, MOST_CALLS)
  type(prim_accumulator) :: total, other

  do round = 0, 6
    steps = 1
    if (round > 0) steps = random_integers(6, 1, 3) * (2 * random_integers(6, 0, 1) - 1)
    made = 0
    call fill
    call folds
    call orderings
    call moves
  end do
  call takes_interiors_and_columns
  call takes_them_on_the_device
contains
  function section(column, length)
    integer, intent(in) :: column, length
    integer, pointer :: section(:)
    associate (step => steps(column), first => merge(1, 24, steps(column) > 0))
      section => room(first:first + (length - 1) * step:step, column)
    end associate
  end function

  ! Short and long begin as c does.
  subroutine fill
    room = GAP
    a => section(1, 4); a = [3, 1, 4, 2]
    b => section(2, 4); b = [2, 2, 0, 1]
    long => section(3, 8); long = 5
    c => long(:4)
    short => long(:3)
    d => section(4, 4); d = [1, 0, 1, 1]
    e => section(5, 4); e = [1, 1, 2, 3]
    f => section(6, 4); f = [1, 2, 4, 5]
    reals = GAP
    complexes = GAP
    x => reals(:4 * abs(steps(1)):abs(steps(1))); x = [1, 2, 4, 8]
    z => complexes(:4 * abs(steps(2)):abs(steps(2))); z = cmplx(x, 1)
    count = 0
  end subroutine

  ! Follows each call. What lies beyond a count is not promised.
  subroutine note
    integer :: outcome(29)
    call check(stat == PRIM_OK, 'sections are taken: ' // trim(errmsg))
    made = made + 1
    outcome = [a(:2), b, long, d, e, f, count, merge(a(3:), [0, 0], count == 0)]
    if (count > 0) outcome([5, 6, 10, 18]) = 0
    if (round == 0) plain(:, made) = outcome
    call check(all(outcome == plain(:, made)), 'sections give what plain arrays do')
    a = GAP; b = GAP; long = GAP; d = GAP; e = GAP; f = GAP
    call check(all(room == GAP), 'the gaps are as they were')
    call fill
  end subroutine

  subroutine note_sums
    count = nint(100 * prim_accumulator_to_double(total) + prim_accumulator_to_double(other))
    total = prim_accumulator()
    other = prim_accumulator()
    call note
  end subroutine

  subroutine folds
    call prim_reduce(a, PRIM_SUM, count, ctx, stat, errmsg); call note
    call prim_argmin(a, count, ctx, stat, errmsg); call note
    call prim_argmax(a, count, ctx, stat, errmsg); call note
    call prim_accumulate(x, total, b, ctx, stat, errmsg); call note_sums
    call prim_accumulate_complex(z, total, other, ctx, stat, errmsg); call note_sums
    call prim_inclusive_scan(a, PRIM_SUM, b, ctx=ctx, stat=stat, errmsg=errmsg); call note
    call prim_exclusive_scan(a, PRIM_SUM, b, ctx=ctx, stat=stat, errmsg=errmsg); call note
    call prim_histogram(a, 0, 4, b, ctx, stat, errmsg); call note
    call prim_histogram_add(a, 0, 4, b, ctx, stat, errmsg); call note
    call prim_histogram_edges(a, f, short, ctx, stat, errmsg); call note
    call prim_histogram_edges_add(a, f, short, ctx, stat, errmsg); call note
    call prim_reduce_by_key(a, b, PRIM_SUM, c, d, count, ctx, stat, errmsg); call note
    call prim_run_length_encode(a, b, c, count, ctx, stat, errmsg); call note
    call prim_segmented_reduce(a, f, PRIM_SUM, short, ctx, stat, errmsg); call note
    call prim_segmented_inclusive_scan(a, f, PRIM_SUM, c, ctx, stat, errmsg); call note
    call prim_segmented_exclusive_scan(a, f, PRIM_SUM, c, ctx, stat, errmsg); call note
  end subroutine

  subroutine orderings
    call prim_sort(a, b, .false., ctx, stat, errmsg); call note
    call prim_argsort(a, b, .false., ctx, stat, errmsg); call note
    call prim_sort_with_order(a, b, .false., ctx, stat, errmsg); call note
    call prim_merge_sort(a, b, .false., ctx, stat, errmsg); call note
    call prim_merge(e, f, long, .false., ctx, stat, errmsg); call note
    call prim_merge_pairs(e(:2), a(:2), f(:2), b(:2), c, d, .false., ctx, stat, errmsg); call note
    call prim_lower_bound(e, b, c, .false., ctx, stat, errmsg); call note
    call prim_upper_bound(e, b, c, .false., ctx, stat, errmsg); call note
    call prim_bin_offsets(e, b, ctx, stat, errmsg); call note
    call prim_segmented_sort(a, f, c, .false., ctx, stat, errmsg); call note
    call prim_segmented_sort_pairs(a, b, f, .false., ctx, stat, errmsg); call note
  end subroutine

  subroutine moves
    call prim_compact(a, b, count, ctx, stat, errmsg); call note
    call prim_partition(a, b, count, ctx, stat, errmsg); call note
    call prim_compact_copy(a, b, c, count, ctx, stat, errmsg); call note
    call prim_partition_copy(a, b, c, count, ctx, stat, errmsg); call note
    call prim_compact_arrays(a, count, b, c, d, ctx=ctx, stat=stat, errmsg=errmsg); call note
    call prim_flagged_indices(a, b, count, ctx, stat, errmsg); call note
    call prim_unique(a, count, ctx, stat, errmsg); call note
    call prim_unique_copy(a, b, count, ctx, stat, errmsg); call note
    call prim_remove(a, 0, count, ctx, stat, errmsg); call note
    call prim_remove_copy(a, 0, b, count, ctx, stat, errmsg); call note
    call prim_pad(a, 1, 2, 2, 0, ctx, stat, errmsg); call note
    call prim_unpad(a, 1, 2, 2, ctx, stat, errmsg); call note
    call prim_gather(b, a, c, ctx, stat, errmsg); call note
    call prim_scatter(b, a, c, ctx, stat, errmsg); call note
    call prim_permute(a, b, c, d, ctx=ctx, stat=stat, errmsg=errmsg); call note
    call prim_regroup(b, short, a, d, ctx=ctx, stat=stat, errmsg=errmsg); call note
    call prim_regroup_copy(b, short, a, d, ctx=ctx, stat=stat, errmsg=errmsg); call note
    call prim_gather_arrays(a, b, c, ctx=ctx, stat=stat, errmsg=errmsg); call note
    call prim_scatter_reduce(b, a, PRIM_SUM, c, d, ctx, stat, errmsg); call note
  end subroutine

  subroutine takes_interiors_and_columns
    integer, target :: field(7, 6, 5), old(7, 6, 5), order(4), sums(5, 4, 5)
    old = reshape(random_integers(size(old), -99, 99), shape(old))
    field = old
    call prim_inclusive_scan(field(6:2:-1, 2:5, :), PRIM_SUM, sums, ctx=ctx)
    call check(sums(5, 4, 5) == sum(old(2:6, 2:5, :)) .and. sums(1, 1, 1) == old(6, 2, 1), 'a scan')
    order = [3, 1, 4, 2]
    call prim_permute(order, field(2:4, 5:2:-1, 1), ctx=ctx)
    old(2:4, 5:2:-1, 1) = old(2:4, 6 - order, 1)
    call check(all(field == old), 'columns that lie apart')
    call prim_permute(order, field(::2, 2:3, ::3), dim=1, ctx=ctx)
    old(::2, 2:3, ::3) = old(2 * order - 1, 2:3, ::3)
    call check(all(field == old), 'rows that lie apart')
    call prim_permute(order, field(::2, :4, 1), ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('a1 has columns with gaps')
    call prim_inclusive_scan(field(:4, 1, 1), PRIM_SUM, field(::2, 1, 1), ctx=ctx, stat=stat, &
                             errmsg=errmsg)
    call check_refused('out overlaps in')
  end subroutine

  subroutine takes_them_on_the_device
    use, intrinsic :: iso_c_binding
    integer :: field(6, 5), back(6, 5)
    integer, pointer :: there(:, :)
    type(c_ptr) :: memory
    field = reshape(random_integers(size(field), -99, 99), shape(field))
    call prim_alloc(c_sizeof(field), memory, ctx)
    call c_f_pointer(memory, there, shape(field))
    call prim_copy_to_device(field, there, ctx)
    call prim_reduce(there(2:5, 4:2:-1), PRIM_SUM, count, ctx)
    call check(count == sum(field(2:5, 2:4)), 'an interior on the device')
    call prim_copy_to_device(field(1, :), there(6, 5:1:-1), ctx)
    field(6, 5:1:-1) = field(1, :)
    call prim_copy_to_host(there(:, 5:1:-1), back(:, 5:1:-1), ctx)
    call check(all(back == field), 'copies of sections')
    call prim_free(memory, ctx)
  end subroutine
end subroutine
