subroutine test_permute
  use support
  implicit none
  integer, allocatable, target :: order(:), picks(:), columns(:, :), ids(:, :)
  type(atom), allocatable :: atoms(:)
  integer :: i

  order = 1 + mod(count_to(N) * 7919, N)
  picks = [1, N, random_integers(998, 1, N)]
  allocate (atoms(N), columns(3, N))

  call prim_gather(atom_number(count_to(N)), picks, atoms(:1000), ctx)
  call check(are_atoms(atoms(:1000), picks), 'a gather')
  call prim_gather(columns_numbered(count_to(N)), int(picks, int64), columns(:, :1000), ctx)
  call check(all(columns(:, :1000) == columns_numbered(picks)), 'a gather of columns')
  call prim_scatter(columns_numbered(order), order, columns, ctx)
  call check(all(columns == columns_numbered(count_to(N))), 'a scatter')

  atoms = atom_number(count_to(N))
  ids = reshape(count_to(6 * N), [N, 6])
  call prim_permute(order, atoms, columns, ids(:, 1), ids(:, 2), ids(:, 3), ids(:, 4), ids(:, 5), &
                    ids(:, 6), ctx=ctx)
  call check(are_atoms(atoms, order) .and. all(columns == columns_numbered(order)), 'a permutation')
  call check(all([(all(ids(:, i) == order + (i - 1) * N), i = 1, 6)]), 'of eight arrays')

  call prim_gather(order, [1, 0], picks(:2), ctx, stat, errmsg)
  call check_refused('indices(2) is 0')
  call check(all(picks(:2) == [1, N]), 'a refusal changes nothing')
  call prim_scatter([1, 2], [1, 2, 3], picks, ctx, stat, errmsg)
  call check_refused('in has length 2, but indices has length 3')
  call prim_permute(order, atoms, ids(:, 1), ids(:, 1), ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('array 3 overlaps array 2')
end subroutine
