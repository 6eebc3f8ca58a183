subroutine test_arguments
  use support
  implicit none
  integer, target :: grid(4, 3, 2)
  integer :: total

  grid = reshape(count_to(24), shape(grid))
  call takes_any_rank
  call takes_empty_arrays
  call refuses_strides
  call refuses_assumed_size(grid)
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

  subroutine takes_empty_arrays
    call prim_reduce(grid(1:0, :, :), PRIM_PROD, total, ctx)
    call check(total == 1, 'an empty section')
    call prim_reduce([integer ::], PRIM_MIN, total, ctx)
    call check(total == huge(0), 'an empty constructor')
    call prim_reduce(pack(grid, grid < 0), PRIM_SUM, total, ctx)
    call check(total == 0, 'an empty expression')
  end subroutine

  subroutine refuses_strides
    call prim_sort(grid(1, :, 1), descending=.true., ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('prim_sort: keys is not contiguous')
    call prim_sort(grid(1:3, :, 1), descending=.true., ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('keys is not contiguous')
    call prim_sort(grid(:, 1, 1), grid(4:1:-1, 2, 1), .true., ctx, stat, errmsg)
    call check_refused('values is not contiguous')
    call check(all(pack(grid, .true.) == count_to(24)), 'a refusal changes nothing')
  end subroutine

  subroutine refuses_assumed_size(x)
    integer, intent(in) :: x(2, *)
    call prim_reduce(x, PRIM_SUM, total, ctx, stat, errmsg)
    call check_refused('in has no known size')
    call prim_reduce(x(:, 1:2), PRIM_SUM, total, ctx)
    call check(total == 10, 'a section of an assumed-size array')
  end subroutine

  subroutine refuses_other_types
    integer(int16) :: narrow
    call prim_reduce([.true.], PRIM_SUM, total, ctx, stat, errmsg)
    call check_refused('in must be an integer of up to 64 bits, or a real')
    call prim_reduce([repeat('a', 2 * len(errmsg))], PRIM_SUM, total, ctx, stat, errmsg)
    call check(errmsg == '', 'with character data, errmsg is left alone')
    errmsg = prim_last_error(ctx)
    call check_refused('in must be an integer')
    call prim_reduce([atom_number(1)], PRIM_SUM, total, ctx, stat, errmsg)
    call check_refused('in must be an integer')
    call prim_reduce([1.0_real128], PRIM_SUM, total, ctx, stat, errmsg)
    call check_refused('single or double precision')
    call prim_reduce([1], PRIM_SUM, grid(:, 1, 1), ctx, stat, errmsg)
    call check_refused('result must be a scalar')
    call prim_argmin(grid, narrow, ctx, stat, errmsg)
    call check_refused('index must be an integer of 32 or 64 bits')
  end subroutine

  ! gfortran passes a temporary, and other compilers a stride.
  subroutine takes_components_on_the_host
    type(atom) :: atoms(3)
    atoms = atom_number([3, 1, 2])
    call prim_sort(atoms%id, ctx=ctx, stat=stat, errmsg=errmsg)
    call check(all(atoms%id == merge([1, 2, 3], [3, 1, 2], stat == PRIM_OK)), 'a component')
    if (stat /= PRIM_OK) call check_refused('keys is not contiguous')
  end subroutine
end subroutine
