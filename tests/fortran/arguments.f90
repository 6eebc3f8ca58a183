subroutine test_arguments
  use support
  implicit none
  integer, target :: grid(4, 3, 2)
  integer :: total

  grid = reshape(count_to(24), shape(grid))
  call takes_any_rank
  call knows_every_kind_at_any_rank
  call takes_unlimited_polymorphism
  call counts_in_either_width
  call refuses_a_narrow_count
  call refuses_other_types
  call takes_components_on_the_host
contains
  subroutine takes_any_rank
    call prim_reduce(grid, PRIM_SUM, total, ctx)
    call check(total == sum(grid), 'rank 3')
    call prim_reduce(grid(:, 2:3, 2), PRIM_SUM, total, ctx)
    call check(total == sum(grid(:, 2:3, 2)), 'a contiguous section')
    call prim_reduce(grid(2, 2:2, 2), PRIM_SUM, total, ctx)
    call check(total == grid(2, 2, 2), 'one element has no stride')
    call prim_reduce(7, PRIM_SUM, total, ctx)
    call check(total == 7, 'a scalar')
    call prim_reduce(2 * grid, PRIM_SUM, total, ctx)
    call check(total == 2 * sum(grid), 'an expression')
  end subroutine

  ! With rank 1, these are compile errors: see misuses.
  subroutine refuses_other_types
    integer(int16) :: narrow
    real :: single
    integer :: list(1)
    call prim_reduce(.true., PRIM_SUM, total, ctx, stat, errmsg)
    call check_refused('single or double precision')
    call prim_reduce(7, PRIM_SUM, single, ctx, stat, errmsg)
    call check_refused('result is float, but in is int32')
    call prim_argmin(grid, narrow, ctx, stat, errmsg)
    call check_refused('index must be an integer of 32 or 64 bits')
    call prim_histogram_edges(grid, [.true., .true.], list, ctx, stat, errmsg)
    call check_refused('edges must be an integer of up to 64 bits, or a real')
    call prim_reduce(reshape([.true.], [1, 1, 1, 1]), PRIM_SUM, total, ctx, stat, errmsg)
    call check_refused('in must be an integer of up to 64 bits, or a real')
    call prim_reduce(reshape([7], [1, 1, 1, 1]), PRIM_SUM, single, ctx, stat, errmsg)
    call check_refused('result is float, but in is int32')
    call prim_reduce(grid, PRIM_SUM, total, ctx, stat, errmsg, mask=real(grid))
    call check_refused('mask must be logical or an integer')
  end subroutine

  subroutine knows_every_kind_at_any_rank
    integer(int64) :: whole
    real(real64) :: double
    complex(real64) :: both
    integer :: list(24), found(4)
    type(prim_accumulator) :: chosen
    call prim_reduce(int(-grid, int8), PRIM_SUM, whole, ctx); call check(whole == -300, 'int8')
    call prim_reduce(int(grid, int16), PRIM_SUM, whole, ctx); call check(whole == 300, 'int16')
    call prim_reduce(2_int64 * grid, PRIM_SUM, whole, ctx); call check(whole == 600, 'int64')
    call prim_reduce(real(grid), PRIM_SUM, double, ctx); call check(double == 300, 'real32')
    call prim_reduce(grid / 2d0, PRIM_SUM, double, ctx); call check(double == 150, 'real64')
    call prim_reduce(cmplx(grid, 1), PRIM_SUM, both, ctx); call check(both == (300, 24), 'complex')
    call prim_reduce(grid * (0d0, 1d0), PRIM_SUM, both, ctx); call check(both == (0, 300), 'double')
    call prim_flagged_indices(logical(grid > 1, int8), list, found(1), ctx)
    call prim_flagged_indices(logical(grid > 2, int16), list, found(2), ctx)
    call prim_flagged_indices(grid > 3, list, found(3), ctx)
    call prim_flagged_indices(logical(grid > 4, int64), list, found(4), ctx)
    call check(all(found == [23, 22, 21, 20]) .and. list(1) == 5, 'masks')
    call prim_accumulate(real(grid), chosen, logical(grid > 23, int8), ctx)
    call prim_accumulate(real(grid), chosen, logical(grid < 2, int16), ctx)
    call prim_accumulate(real(grid), chosen, logical(grid == 5, int64), ctx)
    call check(prim_accumulator_to_double(chosen) == 30, 'optional masks')
    call prim_argmax(reshape(grid, [1, 2, 1, 2, 3, 1, 2]), whole, ctx)
    call check(whole == 24, 'rank 7')
  end subroutine

  subroutine takes_unlimited_polymorphism
    class(*), allocatable :: edges(:)
    integer :: counts(0:1)
    allocate (edges, source=[0_int64, 5_int64, 7_int64])
    call prim_histogram_edges(grid, edges, counts, ctx, stat, errmsg)
    if (IS_GFORTRAN) then
      call check_refused('polymorphic')
    else
      call check(stat == PRIM_OK .and. all(counts == [4, 2]), 'class(*) numbers')
    end if
  end subroutine

  ! The count is the caller's own variable, so its neighbours must stay as they are.
  subroutine counts_in_either_width
    integer(int32) :: narrow(3), list(3)
    integer(int64) :: wide
    narrow = -1
    wide = -1
    call prim_argmax([1, 3, 2], narrow(2), ctx)
    call check(all(narrow == [-1, 2, -1]), 'a position')
    call prim_flagged_indices([1, 0, 0], list, narrow(2), ctx)
    call prim_flagged_indices([1, 0, 1], list, wide, ctx)
    call check(all(narrow == [-1, 1, -1]) .and. wide == 2, 'counts')
  end subroutine

  ! A context that measures reads no array, so this one takes only addresses.
  subroutine refuses_a_narrow_count
    use, intrinsic :: iso_c_binding, only: c_size_t
    integer(int8), allocatable :: vast(:)
    integer(int64) :: wide
    integer(c_size_t) :: bytes
    type(prim_context) :: host
    call prim_context_create(host, PRIM_HOST)
    call prim_scratch_measure_begin(host)
    allocate (vast(huge(0) + 1_int64))
    call prim_unique(vast, total, host, stat, errmsg)
    call check(index(errmsg, 'n_kept is int32, which is too narrow') > 0, 'a count of 2**31')
    call prim_argmin(vast, total, host, stat, errmsg)
    call check(index(errmsg, 'index is int32, which is too narrow') > 0, 'a position of 2**31')
    call prim_argmin(vast(2:), total, host, stat)
    call check(stat == PRIM_MEASURED, 'a position of huge(0)')
    call prim_argmin(vast, wide, host, stat)
    call check(stat == PRIM_MEASURED, 'a wide position')
    call prim_scratch_measure_end(bytes, host)
    call prim_context_destroy(host)
  end subroutine

  ! gfortran passes a temporary, and other compilers a stride.
  subroutine takes_components_on_the_host
    type(atom) :: atoms(3)
    atoms = atom_number([3, 1, 2])
    call prim_sort(atoms%id, ctx=ctx)
    call check(all(atoms%id == [1, 2, 3]) .and. atoms(1)%charge == 0.75, 'a component')
  end subroutine
end subroutine
