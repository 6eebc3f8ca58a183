subroutine test_compact
  use support
  implicit none
  logical, allocatable :: keep(:)
  integer, allocatable :: ids(:), kept(:), out(:)
  integer :: found

  keep = random_reals(N) < 0.4_real64
  ids = count_to(N)
  kept = pack(ids, keep)
  allocate (out(N))
  call prim_flagged_indices(keep, out, found, ctx); call check_list
  call prim_flagged_indices(logical(keep, int8), out, found, ctx); call check_list
  call prim_flagged_indices(logical(keep, int16), out, found, ctx); call check_list
  call prim_flagged_indices(logical(keep, int64), out, found, ctx); call check_list
  call prim_flagged_indices(merge(256, 0, keep), out, found, ctx); call check_list
  call prim_compact_copy(ids, keep, out, found, ctx); call check_list
  call compacts_any_items
  call partitions
  call refuses_what_does_not_fit
contains
  subroutine check_list
    call check(found == size(kept) .and. all(out(:size(kept)) == kept), 'a mask of any kind')
    out = 0
    found = 0
  end subroutine

  subroutine compacts_any_items
    type(atom), allocatable :: atoms(:)
    integer, allocatable :: columns(:, :)
    integer(int64) :: n_kept
    allocate (atoms, source=atom_number(ids))
    allocate (columns, source=columns_numbered(ids))
    call prim_compact(atoms, keep, n_kept, ctx)
    call check(are_atoms(atoms(:n_kept), kept), 'a derived type, in place')
    atoms(:) = atom_number(ids)
    out = ids
    call prim_compact_arrays(keep, found, atoms, columns, out, ctx=ctx)
    call check(are_atoms(atoms(:found), kept) .and. all(out(:found) == kept), 'several arrays')
    call check(all(columns(:, :found) == columns_numbered(kept)), 'columns')
  end subroutine

  subroutine partitions
    call prim_partition_copy(-ids, keep, out, found, ctx)
    call check(found == size(kept) .and. all(out == -[kept, pack(ids, .not. keep)]), 'a partition')
    out = ids
    call prim_partition(out, .not. keep, found, ctx)
    call check(found == N - size(kept) .and. all(out == [pack(ids, .not. keep), kept]), 'in place')
  end subroutine

  subroutine refuses_what_does_not_fit
    integer :: pairs(2, 5), triples(3, 5)
    call prim_compact(out, keep(2:), found, ctx, stat, errmsg)
    call check_refused('data has length 50021, but flags has length 50020')
    call prim_flagged_indices(keep, kept, found, ctx, stat, errmsg)
    call check_refused('but needs room for all 50021 of flags')
    call prim_compact_arrays(keep, found, out, kept, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('a2 has length')
    pairs = 0
    call prim_compact_copy(pairs, keep(:5), triples, found, ctx, stat, errmsg)
    call check_refused('out must have columns as long as those of in')
  end subroutine
end subroutine
