! Empty arrays, arrays of unknown size, and masks of another shape.
subroutine test_shapes
  use support
  implicit none
  integer :: c(6), grid(3, 2), found, last

  c = [6, 5, 4, 3, 2, 1]
  grid = reshape(c, shape(grid))
  do last = 1, -1, -1
    call takes_empty_sections
  end do
  call takes_other_empty_arrays
  call refuses_assumed_size(c, c, grid)
  call wants_a_mask_to_conform
contains
  ! gfortran describes c(2:0) just as it does an assumed-size array.
  subroutine takes_empty_sections
    logical :: keep(6)
    integer :: out(6), counts(2)
    found = 7
    call prim_reduce(c(2:last), PRIM_PROD, found, ctx)
    call check(found == 1, 'an empty product')
    call prim_reduce(grid(:, 2:last), PRIM_MIN, found, ctx)
    call check(found == huge(0), 'no columns')
    call prim_reduce(grid(2:last, 2:last), PRIM_SUM, found, ctx)
    call check(found == 0, 'no rows either')
    call prim_histogram(c(2:last), 0, 9, counts, ctx)
    call check(all(counts == 0), 'no samples')
    call prim_sort(c(2:last), out(2:last), ctx=ctx)
    call prim_inclusive_scan(c(2:last), PRIM_SUM, out(2:last), ctx=ctx)
    call prim_exclusive_scan(grid(:, 2:last), PRIM_SUM, out(2:last), ctx=ctx)
    call prim_gather(c, c(2:last), out(2:last), ctx)
    call prim_copy_to_device(c(2:last), out(2:last), ctx)
    call prim_segmented_reduce(grid, [1], PRIM_SUM, out(2:last), ctx)
    call prim_reduce_by_key(grid(:, 2:last), c(2:last), PRIM_SUM, out, out(2:last), found, ctx)
    found = 7
    call prim_compact_copy(grid(:, 2:last), keep(2:last), out(2:last), found, ctx)
    call check(found == 0, 'nothing kept')
    call prim_merge(c(2:last), c, out, descending=.true., ctx=ctx)
    call check(all(out == c), 'one side of a merge')
    call prim_lower_bound(c(2:last), c, out, ctx=ctx)
    call check(all(out == 1), 'no keys to search')
  end subroutine

  subroutine takes_other_empty_arrays
    integer, allocatable :: z(:), planes(:, :, :)
    allocate (z(0:-1), planes(2, 5:3, 2))
    call prim_reduce(z, PRIM_PROD, found, ctx)
    call check(found == 1, 'z(0:-1)')
    call prim_reduce(planes, PRIM_SUM, found, ctx)
    call check(found == 0, 'an empty middle dimension')
    call prim_sort(z, values=planes, ctx=ctx)
    call prim_copy_to_host(z, planes, ctx)
    call prim_compact(z, z > 0, found, ctx)
    call prim_reduce([integer ::], PRIM_MIN, found, ctx)
    call check(found == huge(0), 'an empty constructor')
    call prim_reduce(pack(grid, grid < 0), PRIM_SUM, found, ctx)
    call check(found == 0, 'an empty expression')
  end subroutine

  ! Where such an array would set the call's length, it is a compile error: see misuses.
  subroutine refuses_assumed_size(x, y, columns)
    integer :: x(0:*), y(*), columns(3, *)
    integer :: keys(6)
    keys = count_to(6)
    call prim_sort(keys, values=x, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('values has length 0, but keys has length 6. An assumed-size array')
    call prim_inclusive_scan(keys, PRIM_SUM, y, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('assumed-size')
    call prim_argsort(grid, y, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('assumed-size')
    call prim_sort(keys(:2), columns, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('assumed-size')
    call prim_gather(x, [1], keys(:1), ctx, stat, errmsg)
    call check_refused('assumed-size')
    call prim_histogram(keys, 0, 6, x, ctx, stat, errmsg)
    call check_refused('assumed-size')
    call prim_segmented_sort(keys, y, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('assumed-size')
    call prim_merge(x, [1], keys, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('assumed-size')
    call prim_copy_to_host(x, keys, ctx, stat, errmsg)
    call check_refused('assumed-size')
    call prim_unpad(x, 1, 2, 2, ctx, stat, errmsg)
    call check_refused('assumed-size')
    call prim_reduce(columns(:, 1:2), PRIM_SUM, found, ctx)
    call check(found == 21, 'a section of an assumed-size array')
  end subroutine

  subroutine wants_a_mask_to_conform
    logical :: across(2, 3)
    integer :: out(6), columns(3, 6)
    type(prim_accumulator) :: total
    across = .true.
    call prim_compact(grid, across, found, ctx, stat, errmsg)
    call check_refused('data has shape (3, 2), but flags has shape (2, 3)')
    call prim_partition_copy(grid, across, out, found, ctx, stat, errmsg)
    call check_refused('in has shape (3, 2)')
    call prim_compact_arrays(across, found, c, grid, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('a2 has shape (3, 2)')
    call prim_accumulate(real(grid), total, across, ctx, stat, errmsg)
    call check_refused('mask has shape (2, 3), but in has shape (3, 2)')

    call prim_compact_copy(grid, grid < 3, out, found, ctx)
    call check(found == 2 .and. all(out(:2) == [2, 1]), 'a mask that conforms')
    call prim_compact_copy(grid, c > 4, out, found, ctx)
    call check(found == 2 .and. all(out(:2) == [6, 5]), 'a list of flags')
    call prim_compact_copy(reshape(c, [3, 1, 2]), grid == 4, out, found, ctx)
    call check(found == 1 .and. out(1) == 4, 'an extent of 1')
    columns = columns_numbered(c)
    call prim_compact(columns, grid == 4, found, ctx)
    call check(found == 1 .and. all(columns(:, 1) == [4, 8, 12]), 'a mask of columns')
  end subroutine
end subroutine
