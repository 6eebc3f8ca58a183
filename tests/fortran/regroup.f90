subroutine test_regroup
  use support
  implicit none
  integer, parameter :: BINS = 97
  integer, allocatable, target :: keys(:), moved_keys(:), columns(:, :), new_columns(:, :)
  integer, allocatable :: order(:), picks(:)
  type(atom), allocatable :: atoms(:), new_atoms(:)
  integer :: offsets(BINS + 1), expected(BINS + 1), b
  integer(int64) :: wide_offsets(BINS + 1)

  keys = random_integers(N, -2, BINS + 2)
  order = [integer ::]
  do b = 1, BINS
    expected(b) = size(order) + 1
    order = [order, pack(count_to(N), keys == b)]
  end do
  expected(BINS + 1) = size(order) + 1
  order = [order, pack(count_to(N), keys < 1 .or. keys > BINS)]

  atoms = atom_number(count_to(N))
  columns = columns_numbered(count_to(N))
  allocate (new_atoms(N), new_columns(3, N))
  call prim_regroup_copy(int(keys, int8), wide_offsets, atoms, new_atoms, columns, new_columns, &
                         ctx=ctx)
  call check(all(wide_offsets == expected), 'the offsets of a copy')
  call check(are_atoms(new_atoms, order) .and. all(new_columns == columns_numbered(order)), &
             'a copy')

  picks = [1, N, random_integers(998, 1, N)]
  call prim_gather_arrays(picks, atoms, new_atoms(:1000), columns, new_columns(:, :1000), ctx=ctx)
  call check(are_atoms(new_atoms(:1000), picks), 'a gather')
  call check(all(new_columns(:, :1000) == columns_numbered(picks)), 'a gather of columns')

  moved_keys = keys
  call prim_regroup(moved_keys, offsets, atoms, moved_keys, columns, ctx=ctx)
  call check(all(offsets == expected) .and. all(moved_keys == keys(order)), 'offsets and keys')
  call check(are_atoms(atoms, order) .and. all(columns == columns_numbered(order)), 'in place')
  offsets = 0
  call prim_regroup(keys, offsets, ctx=ctx)
  call check(all(offsets == expected), 'offsets alone')
  call prim_regroup(keys(:0), offsets, atoms(:0), columns(:, :0), ctx=ctx)
  call check(all(offsets == 1), 'no items')

  call prim_regroup(keys, offsets(:0), atoms, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('offsets has length 0, but must not be empty')
  call prim_regroup(keys(:5), offsets, atoms(:5), columns(:, :4), ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('a2 has length 4, but keys has length 5')
  call prim_regroup_copy(keys, offsets, atoms, new_atoms, columns, ctx=ctx, stat=stat, &
                         errmsg=errmsg)
  call check_refused('in2 and out2 must both be given')
  call prim_regroup_copy(keys, offsets, atoms, moved_keys, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('out1 must have the type and kind of in1')
  call prim_gather_arrays([1], atoms(:5), new_atoms(:1), keys(:4), picks(:1), ctx=ctx, stat=stat, &
                          errmsg=errmsg)
  call check_refused('in2 has length 4, but in1 has length 5')
  call prim_gather_arrays([2, 0], keys, picks(:2), ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('indices(2) is 0')
  call check(all(picks(:2) == [1, N]) .and. are_atoms(atoms, order), 'a refusal changes nothing')
end subroutine
