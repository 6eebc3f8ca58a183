! The Fortran twins of the tests beside this file. Each rank makes the whole array and takes its
! part, and rank 1's is empty.
program mpi_calls
  use, intrinsic :: iso_fortran_env
  use mpi_f08
  use prim_mpi
  implicit none
  integer, parameter :: N = 1000
  type(MPI_Comm) :: world
  type(prim_context) :: ctx
  integer :: rank, ranks, first, last, i, stat, whole(N)
  character(200) :: errmsg

  world = MPI_COMM_WORLD
  whole = [(mod(i * 7919 + 5, 13), i = 1, N)]
  call prim_context_create(ctx, PRIM_RANK_DEVICE)
  call prim_mpi_sort(world, whole, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('prim_mpi_sort: comm cannot be used before MPI_Init')

  call MPI_Init
  call MPI_Comm_rank(world, rank)
  call MPI_Comm_size(world, ranks)
  call check(ranks > 2, 'there are three ranks or more')
  first = start_of(rank) + 1
  last = start_of(rank + 1)
  call test_folds(whole(first:last))
  call test_histograms(whole(first:last))
  call test_sorts
  call fill_stack
  call test_values_from_pack
  call test_sections
  call test_fields
  call test_redistribution
  call test_refusals
  call prim_context_destroy(ctx)
  call MPI_Finalize
contains
  integer function start_of(some_rank)
    integer, intent(in) :: some_rank
    start_of = N * merge(some_rank - 1, some_rank, some_rank > 1) / (ranks - 1)
  end function

  subroutine check(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (.not. holds) error stop 'failed: ' // what
  end subroutine

  subroutine check_refused(words)
    character(*), intent(in) :: words
    call check(stat == PRIM_ERROR_ARGUMENT .and. index(errmsg, words) == 1, &
               '"' // trim(errmsg) // '" says: ' // words)
  end subroutine

  subroutine test_folds(own)
    integer, intent(in) :: own(:)
    integer(int64) :: total, carry, running(size(own))
    real(real64) :: exact
    integer :: at
    call prim_mpi_reduce(world, own, PRIM_SUM, total, ctx)
    call check(total == sum(whole), 'reduce')
    call prim_mpi_reduce(world, &
                         [1d0, merge(1d100, merge(-1d100, 0d0, rank == 2), rank == 0)], &
                         PRIM_EXACT_SUM, exact, ctx)
    call check(exact == ranks, 'exact sum')
    call prim_mpi_argmin(world, own - [(merge(20, 0, i == N - 1), i = first, last)], at, ctx)
    call check(at == N - 1, 'argmin')
    call prim_mpi_argmax(world, own, total, ctx)
    call check(total == maxloc(whole, 1), 'argmax')
    call prim_mpi_inclusive_scan(world, own, PRIM_SUM, running, ctx=ctx)
    call check(all(running == [(sum(whole(:i)), i = first, last)]), 'inclusive scan')
    carry = 5
    call prim_mpi_exclusive_scan(world, own, PRIM_SUM, running, carry, ctx)
    call check(all(running == [(5 + sum(whole(:i - 1)), i = first, last)]), 'exclusive scan')
    call check(carry == 5 + sum(whole), 'carry')
  end subroutine

  subroutine test_histograms(own)
    integer, intent(in) :: own(:)
    integer :: counts(2), expected(2)
    expected = [count(whole < 5), count(whole >= 5 .and. whole < 10)]
    counts = -1
    call prim_mpi_histogram(world, own, 0, 10, counts, ctx)
    call prim_mpi_histogram_add(world, own, 0, 10, counts, ctx)
    call check(all(counts == 2 * expected), 'even bins')
    call prim_mpi_histogram_edges(world, own, [0, 5, 10], counts, ctx)
    call prim_mpi_histogram_edges_add(world, own, [0, 5, 10], counts, ctx)
    call check(all(counts == 2 * expected), 'edges')
  end subroutine

  subroutine test_sorts
    integer :: found(3)
    integer :: keys(first:last), columns(2, first:last), order(N), key, j
    order = [(pack([(j, j = 1, N)], whole == key), key = 12, 0, -1)]
    keys = whole(first:last)
    columns = reshape([(i, -i, i = first, last)], shape(columns))
    call prim_mpi_sort_pairs(world, keys, columns, descending=.true., ctx=ctx)
    call check(all(keys == whole(order(first:last))), 'keys of pairs')
    call check(all(columns(1, :) == order(first:last) .and. columns(2, :) == -columns(1, :)), &
               'columns follow their keys stably')
    call prim_mpi_select(world, whole(first:last), [N, 1, N / 2], found, ctx)
    call check(all(found == whole(order([1, N, N + 1 - N / 2]))), 'selected keys')
    call prim_mpi_sort(world, keys, ctx=ctx)
    call check(all(keys == whole(order(N + 1 - first:N + 1 - last:-1))), 'keys alone')
  end subroutine

  subroutine fill_stack
    integer(int64), volatile :: litter(1000)
    litter = 24
  end subroutine

  ! gfortran leaves part of their descriptor as the stack was.
  subroutine test_values_from_pack
    integer, allocatable :: values(:)
    integer :: keys(first:last)
    keys = whole(first:last)
    values = pack(-keys, keys >= 0)
    call prim_mpi_sort(world, keys, values, ctx=ctx)
    call check(all(values == -keys), 'values that pack allocated')
  end subroutine

  ! Only Fortran can see these, and the other ranks must still hear of them.
  subroutine test_redistribution
    integer :: owner(N), ids(N), columns(2, N), new_ids(N), new_columns(2, N), n_out
    integer, target :: rows(N, 2), new_rows(N, 2)
    integer, allocatable :: mine(:)
    owner = mod(whole, ranks + 1) - 1
    ids = [(i, i = 1, N)]
    rows = reshape([ids, -ids], [N, 2])
    columns = transpose(rows)
    mine = pack(ids, owner == rank)
    call prim_mpi_redistribute(world, owner(first:last), n_out, ids(first:last), new_ids, &
                               columns(:, first:last), new_columns, ctx=ctx, &
                               in=[prim_array(rows(first:last, :), dim=1)], &
                               out=[prim_array(new_rows, dim=1)])
    call check(n_out == size(mine), 'the count of a redistribution')
    call check(all(new_ids(:n_out) == mine), 'its items')
    call check(all(new_columns(:, :n_out) == columns(:, mine)), 'its columns')
    call check(all(new_rows(:n_out, :) == rows(mine, :)), 'its rows')

    new_ids = 0
    n_out = -1
    call prim_mpi_redistribute(world, owner(first:last), n_out, ids(first:last), &
                               new_ids(:merge(3, N, rank == 1)), ctx=ctx, stat=stat)
    call check(stat == PRIM_ERROR_MEMORY .and. n_out == size(mine), 'too little room on one rank')
    call prim_mpi_redistribute(world, owner(:2), n_out, ids(:merge(3, 2, rank == 1)), new_ids, &
                               ctx=ctx, stat=stat, errmsg=errmsg)
    call check(stat == PRIM_ERROR_ARGUMENT .and. index(errmsg, 'in1 has length 3') > 0, &
               'a wrong length on one rank')
    call check(all(new_ids == 0), 'a failed redistribution writes nothing')
  end subroutine

  ! Only rank 2's array has gaps.
  subroutine test_sections
    integer :: room(2 * N), sorted(N), total, step, own
    step = merge(2, 1, rank == 2)
    own = step * (last - first + 1)
    room = -1
    room(:own:step) = whole(first:last)
    call prim_mpi_reduce(world, room(:own:step), PRIM_SUM, total, ctx)
    call prim_mpi_sort(world, room(:own:step), ctx=ctx)
    sorted = whole
    call prim_sort(sorted, ctx=ctx)
    call check(total == sum(whole) .and. all(room(:own:step) == sorted(first:last)), 'sections')
    call check(count(room == -1) == size(room) - own / step, 'their gaps')
  end subroutine

  ! The field is split along its second dimension.
  subroutine test_fields
    real(real64) :: t(2, N, 3), by_layer(3), total
    logical :: wet(2, N), is_any
    type(prim_accumulator) :: sums(3)
    type(prim_summary) :: summary
    integer :: subscripts(3), n_wet, counts(2), k
    t = reshape([whole, whole(N:1:-1), -whole, 2 * whole, cshift(whole, 7), whole - 5], shape(t))
    wet = t(:, :, 2) /= -3
    associate (own => t(:, first:last, :), ocean => wet(:, first:last))
      call prim_mpi_reduce(world, own, PRIM_EXACT_SUM, by_layer, ctx, mask=ocean, dim=[1, 2])
      call prim_accumulate(own, sums, ocean, ctx, dim=[1, 2])
      call prim_mpi_accumulator_merge(world, sums, ctx)
      call check(all([(by_layer(k) == sum(t(:, :, k), wet) .and. &
                       by_layer(k) == prim_accumulator_to_double(sums(k)), k = 1, 3)]), 'by layer')
      call prim_mpi_dot(world, own, own, PRIM_EXACT_SUM, total, ctx)
      call check(total == sum(t**2), 'a dot product')
      call prim_mpi_norm2(world, own, total, ctx)
      call check(total == sqrt(sum(t**2)), 'a norm')
      call prim_mpi_summarize(world, own, summary, ctx, fill=0.0_real64)
      call check(summary%count == count(t /= 0) .and. summary%max == maxval(t), 'a summary')
      call prim_mpi_count(world, ocean, n_wet, ctx)
      call prim_mpi_any(world, ocean, is_any, ctx)
      call check(n_wet == count(wet) .and. is_any, 'flags')
      call prim_mpi_maxloc(world, own, subscripts, ctx, mask=ocean, origin=[1, first, 1])
      call check(all(subscripts == maxloc(t, spread(wet, 3, 3))), 'subscripts in the whole')
      call prim_mpi_histogram(world, own, -100, 100, counts, ctx, mask=ocean)
      call check(counts(1) == count(t < 0 .and. spread(wet, 3, 3)), 'a histogram under a mask')
      call prim_mpi_minloc(world, own, subscripts, ctx, stat, errmsg, origin=[1, first])
      call check_refused('prim_mpi_minloc: ')
    end associate
  end subroutine

  subroutine test_refusals
    integer :: keys(N)
    keys = whole
    call prim_mpi_sort(world, keys(:merge(0, N, rank == 2)), whole, .false., ctx, stat, errmsg)
    call check(stat /= PRIM_OK .and. index(errmsg, 'rank 2: values has length') > 0, errmsg)
    call prim_mpi_inclusive_scan(world, whole, PRIM_SUM, keys(merge(2, 1, rank == 1):), ctx=ctx, &
                                 stat=stat, errmsg=errmsg)
    call check_refused('prim_mpi_inclusive_scan: rank 1: out has length 999')
    call check(all(keys == whole), 'a refused call changes nothing')
  end subroutine
end program
