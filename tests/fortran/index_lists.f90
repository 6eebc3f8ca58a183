! Index lists for many columns, and segments that are read through indices.
subroutine test_index_lists
  use support
  implicit none
  logical :: flags(37, 5, 3)

  flags = reshape(random_reals(size(flags)) < 0.4_real64, shape(flags))
  call lists_columns
  call lists_rows
  call keeps_counts_on_the_device
  call refuses_wrong_shapes
  call reduces_through_indices
contains
  logical function is_list(list, length, marks, first)
    integer, intent(in) :: list(:), length, first
    logical, intent(in) :: marks(:)
    is_list = length == count(marks)
    if (is_list) is_list = all(list(:length) == pack(count_to(size(marks)), marks) + first - 1)
  end function

  subroutine lists_columns
    integer :: lists(37, 5, 3), counts(5, 3), found, j, k
    call prim_flagged_indices(flags, lists, counts, ctx, dim=1)
    call check(all([((is_list(lists(:, j, k), counts(j, k), flags(:, j, k), 1), j = 1, 5), &
                     k = 1, 3)]), 'a list for each column')
    call prim_flagged_indices(flags(4:30, :, 2), lists(4:30, :, 1), counts(5:1:-1, 1), ctx, dim=1, &
                              first=4)
    call check(all([(is_list(lists(4:, j, 1), counts(6 - j, 1), flags(4:30, j, 2), 4), j = 1, 5)]), &
               'lists of a section, which start at its first subscript')
    call prim_flagged_indices(flags(:, 1, 1), lists(:, 1, 1), found, ctx, dim=1, first=-2_int64)
    call check(is_list(lists(:, 1, 1), found, flags(:, 1, 1), -2), 'a single list from -2')
    call prim_flagged_indices(flags(:0, :, :), lists(:0, :, :), counts, ctx, dim=1)
    call check(all(counts == 0), 'empty columns')
  end subroutine

  subroutine lists_rows
    integer :: lists(37, 5, 3), counts(37, 3), i, k
    call prim_flagged_indices(flags, lists, counts, ctx, dim=2)
    call check(all([((is_list(lists(i, :, k), counts(i, k), flags(i, :, k), 1), i = 1, 37), &
                     k = 1, 3)]), 'a list for each row')
  end subroutine

  subroutine keeps_counts_on_the_device
    use, intrinsic :: iso_c_binding
    integer :: lists(37, 5), back(6)
    integer, pointer :: counts(:)
    type(c_ptr) :: memory
    call prim_alloc(c_sizeof(back), memory, ctx)
    call c_f_pointer(memory, counts, shape(back))
    call prim_flagged_indices(flags(:, :, 1), lists, counts(:5), ctx, dim=1)
    call prim_flagged_indices(flags(:, 1, 2), lists, counts(6), ctx)
    call prim_copy_to_host(counts, back, ctx)
    call check(all(back == [count(flags(:, :, 1), 1), count(flags(:, 1, 2))]), 'counts there')
    call prim_free(memory, ctx)
  end subroutine

  subroutine refuses_wrong_shapes
    integer :: lists(37, 5), counts(5)
    call prim_flagged_indices(flags(:, :, 1), lists(2:, :), counts, ctx, stat, errmsg, dim=1)
    call check_refused('indices has shape (36, 5), but flags has shape (37, 5)')
    call prim_flagged_indices(flags(:, :, 1), lists, counts, ctx, stat, errmsg, dim=2)
    call check_refused('n_indices has shape (5), but flags has shape (37, 5) and dim is 2')
    call prim_flagged_indices(flags(:, :, 1), lists, counts, ctx, stat, errmsg, dim=3)
    call check_refused('dim is 3, but flags has shape (37, 5)')
    call prim_flagged_indices(flags(:, :, 1), lists, counts, ctx, stat, errmsg)
    call check_refused('n_indices must be a scalar')
    call prim_flagged_indices(flags(:, :, 1), lists, counts, ctx, stat, errmsg, dim=1, first=huge(0))
    call check_refused('too narrow')
  end subroutine

  subroutine reduces_through_indices
    integer :: values(4, 9), indices(50), sums(3), s
    integer, parameter :: OFFSETS(4) = [1, 20, 20, 51]
    values = reshape(random_integers(size(values), -99, 99), shape(values))
    indices = random_integers(size(indices), 1, size(values))
    call prim_segmented_reduce(values, OFFSETS, PRIM_SUM, sums, ctx, indices=indices)
    associate (flat => pack(values, .true.))
      call check(all(sums == [(sum(flat(indices(OFFSETS(s):OFFSETS(s + 1) - 1))), s = 1, 3)]), &
                 'sums through indices')
    end associate
    indices(7) = 37
    call prim_segmented_reduce(values, OFFSETS, PRIM_SUM, sums, ctx, stat, errmsg, indices=indices)
    call check_refused('indices(7) is 37')
  end subroutine
end subroutine
