! Every call, with each of its arrays in turn a strided section.
subroutine test_strides
  use support
  implicit none
  integer, target :: room(8, 6)
  real, target :: reals(8)
  complex, target :: complexes(8)
  integer, pointer, dimension(:) :: a, b, c, d, e, f, short, long
  real, pointer :: x(:)
  complex, pointer :: z(:)
  integer :: strided, count, refusals
  type(prim_accumulator) :: total, other

  refusals = 0
  do strided = 1, 6
    call fill
    call folds
    call orderings
    call moves
  end do
  call check(refusals > 90, 'the arrays were tried')
contains
  ! The first array of a call is a, the second b, and so on. Short and long stand in for c.
  subroutine fill
    room = 1
    reals = 1
    complexes = 1
    a => room(1:4 * step(1):step(1), 1)
    b => room(1:4 * step(2):step(2), 2)
    c => room(1:4 * step(3):step(3), 3)
    d => room(1:4 * step(4):step(4), 4)
    e => room(1:4 * step(5):step(5), 5)
    f => room(1:4 * step(6):step(6), 6)
    short => c(:3)
    long => room(:, 3)
    if (strided == 3) long => room(8:1:-1, 3)
    x => reals(1:4 * step(1):step(1))
    z => complexes(1:4 * step(1):step(1))
  end subroutine

  integer function step(array)
    integer, intent(in) :: array
    step = merge(2, 1, array == strided)
  end function

  ! Follows a call of so many arrays.
  subroutine took(arrays)
    integer, intent(in) :: arrays
    if (strided <= arrays) then
      call check_refused('is not contiguous')
      call check(all(room == 1), 'a refusal changes nothing')
      refusals = refusals + 1
    else
      call check(stat == PRIM_OK, 'contiguous sections are taken: ' // trim(errmsg))
      room = 1
    end if
  end subroutine

  subroutine folds
    call prim_reduce(a, PRIM_SUM, count, ctx, stat, errmsg); call took(1)
    call prim_argmin(a, count, ctx, stat, errmsg); call took(1)
    call prim_argmax(a, count, ctx, stat, errmsg); call took(1)
    call prim_accumulate(x, total, b, ctx, stat, errmsg); call took(2)
    call prim_accumulate_complex(z, total, other, ctx, stat, errmsg); call took(1)
    call prim_inclusive_scan(a, PRIM_SUM, b, ctx=ctx, stat=stat, errmsg=errmsg); call took(2)
    call prim_exclusive_scan(a, PRIM_SUM, b, ctx=ctx, stat=stat, errmsg=errmsg); call took(2)
    call prim_histogram(a, 0, 4, b, ctx, stat, errmsg); call took(2)
    call prim_histogram_add(a, 0, 4, b, ctx, stat, errmsg); call took(2)
    call prim_histogram_edges(a, b, short, ctx, stat, errmsg); call took(3)
    call prim_histogram_edges_add(a, b, short, ctx, stat, errmsg); call took(3)
    call prim_reduce_by_key(a, b, PRIM_SUM, c, d, count, ctx, stat, errmsg); call took(4)
    call prim_run_length_encode(a, b, c, count, ctx, stat, errmsg); call took(3)
    call prim_segmented_reduce(a, b, PRIM_SUM, short, ctx, stat, errmsg); call took(3)
    call prim_segmented_inclusive_scan(a, b, PRIM_SUM, c, ctx, stat, errmsg); call took(3)
    call prim_segmented_exclusive_scan(a, b, PRIM_SUM, c, ctx, stat, errmsg); call took(3)
  end subroutine

  subroutine orderings
    call prim_sort(a, b, .false., ctx, stat, errmsg); call took(2)
    call prim_argsort(a, b, .false., ctx, stat, errmsg); call took(2)
    call prim_sort_with_order(a, b, .false., ctx, stat, errmsg); call took(2)
    call prim_merge_sort(a, b, .false., ctx, stat, errmsg); call took(2)
    call prim_merge(a, b, long, .false., ctx, stat, errmsg); call took(3)
    call prim_merge_pairs(a(:2), b(:2), c(:2), d(:2), e, f, .false., ctx, stat, errmsg); call took(6)
    call prim_lower_bound(a, b, c, .false., ctx, stat, errmsg); call took(3)
    call prim_upper_bound(a, b, c, .false., ctx, stat, errmsg); call took(3)
    call prim_bin_offsets(a, b, ctx, stat, errmsg); call took(2)
    call prim_segmented_sort(a, b, c, .false., ctx, stat, errmsg); call took(3)
    call prim_segmented_sort_pairs(a, b, c, .false., ctx, stat, errmsg); call took(3)
  end subroutine

  subroutine moves
    call prim_compact(a, b, count, ctx, stat, errmsg); call took(2)
    call prim_partition(a, b, count, ctx, stat, errmsg); call took(2)
    call prim_compact_copy(a, b, c, count, ctx, stat, errmsg); call took(3)
    call prim_partition_copy(a, b, c, count, ctx, stat, errmsg); call took(3)
    call prim_compact_arrays(a, count, b, c, d, ctx=ctx, stat=stat, errmsg=errmsg); call took(4)
    call prim_flagged_indices(a, b, count, ctx, stat, errmsg); call took(2)
    call prim_unique(a, count, ctx, stat, errmsg); call took(1)
    call prim_unique_copy(a, b, count, ctx, stat, errmsg); call took(2)
    call prim_remove(a, 0, count, ctx, stat, errmsg); call took(1)
    call prim_remove_copy(a, 0, b, count, ctx, stat, errmsg); call took(2)
    call prim_pad(a, 1, 2, 2, 0, ctx, stat, errmsg); call took(1)
    call prim_unpad(a, 1, 2, 2, ctx, stat, errmsg); call took(1)
    call prim_gather(a, b, c, ctx, stat, errmsg); call took(3)
    call prim_scatter(a, b, c, ctx, stat, errmsg); call took(3)
    call prim_permute(a, b, c, d, ctx=ctx, stat=stat, errmsg=errmsg); call took(4)
    if (strided > 2) return ! neither array is on the device
    call prim_copy_to_device(a, b, ctx, stat, errmsg); call took(2)
    call prim_copy_to_host(a, b, ctx, stat, errmsg); call took(2)
  end subroutine
end subroutine
