! Component sections, and pointers and associate names for them, through each kind of dummy. A call
! gives the right answer. Under gfortran, one that writes copies there may refuse and say why.
subroutine test_components
  use support
  implicit none
  type :: inner
    integer :: id
  end type
  type, extends(inner) :: cell
    integer :: other(2)
    logical :: is_wet
  end type
  integer, parameter :: M = 40, REVERSED(3) = [3, 2, 1]
  type(cell), allocatable, target :: cells(:)
  integer :: out(3), found
  type(prim_context) :: on_host ! for copies between two arrays of the host

  allocate (cells(M))
  call prim_context_create(on_host, PRIM_HOST)
  call takes_sections
  call takes_pointers
  if (IS_GFORTRAN_12 .or. .not. IS_GFORTRAN) call takes_pointers_from_afar
  call takes_associate_names
  call takes_them_in_lists
  call takes_long_records
  call ignores_what_precedes_a_component
  call fill_stack
  call takes_what_intrinsics_allocate
  call fill_stack
  call writes_copies_to_what_intrinsics_allocate
  call fill_stack
  call drops_from_lists_of_what_intrinsics_allocate
  call prim_context_destroy(on_host)
contains
  subroutine fill
    integer :: i
    cells = [(cell(i, [100 + i, 200 + i], mod(i, 2) == 0), i = 1, M)]
    out = 0
    stat = PRIM_OK
  end subroutine

  subroutine check_right(is_right, what)
    logical, intent(in) :: is_right
    character(*), intent(in) :: what
    call check(stat == PRIM_OK .and. is_right, what)
    call check(all(cells%other(2) == 200 + count_to(M)), 'the other components are left alone')
    call fill
  end subroutine

  subroutine check_right_or_refused(is_right, what)
    logical, intent(in) :: is_right
    character(*), intent(in) :: what
    if (stat /= PRIM_OK .and. IS_GFORTRAN) then
      call check_refused('component')
      call check_right(all(cells%id == count_to(M)) .and. all(out == 0), 'a refusal writes nothing')
    else
      call check_right(is_right, what)
    end if
  end subroutine

  subroutine takes_sections
    class(inner), allocatable :: hidden(:)
    integer :: keys(3), i
    call fill
    keys = REVERSED
    call prim_sort(keys, cells(:3)%id, ctx=ctx)
    call check_right(all(cells(:3)%id == REVERSED), 'values')
    keys = REVERSED
    call prim_sort(keys, cells(:3)%inner, ctx=ctx)
    call check_right(all(cells(:3)%id == REVERSED), 'parents')
    call prim_reduce(cells%other(1), PRIM_MAX, found, ctx)
    call check_right(found == 100 + M, 'a main array')
    call prim_gather(cells%other(1), REVERSED, out, ctx, stat, errmsg)
    call check_right(all(out == 100 + REVERSED), 'copied items')
    call prim_gather(cells(2:2)%other(1), [1], out(:1), ctx, stat, errmsg)
    call check_right(out(1) == 102, 'the component of one item')
    call prim_compact(cells%id, count_to(M) > 1, found, ctx, stat, errmsg)
    call check_right_or_refused(all(cells(:3)%id == [2, 3, 4]), 'items that are dropped')
    allocate (hidden, source=cells(:3))
    keys = REVERSED
    call prim_sort(keys, hidden%id, ctx=ctx)
    call check(all([(hidden(i)%id, i = 1, 3)] == REVERSED), 'the components of a class')
  end subroutine

  subroutine takes_pointers
    integer, pointer :: ids(:), others(:)
    logical, pointer :: wet(:)
    real, pointer :: parts(:)
    real :: reals(3)
    type(inner), pointer :: parents(:)
    type(inner) :: copies(3)
    complex, target :: z(3) = [(1, -1), (2, -2), (3, -3)]
    type(prim_accumulator) :: total
    ids => cells%id
    others => cells(::2)%other(1)
    wet => cells%is_wet
    parts => z%im
    parents => cells%inner
    call prim_reduce(ids, PRIM_SUM, found, ctx)
    call check_right(found == M * (M + 1) / 2, 'a main array')
    call prim_inclusive_scan(REVERSED, PRIM_SUM, others(:3), ctx=ctx)
    call check_right(all(cells(:5:2)%other(1) == [3, 5, 6]), 'an output')
    call prim_gather(ids, REVERSED, out, ctx, stat, errmsg)
    call check_right(all(out == REVERSED), 'first components')
    call prim_gather(others, REVERSED, out, ctx, stat, errmsg)
    call check_right(all(out == [105, 103, 101]), 'strided components')
    call prim_gather(parts, REVERSED, reals, ctx, stat, errmsg)
    call check_right(all(reals == -REVERSED), 'imaginary parts')
    call prim_compact(ids, count_to(M) > 1, found, ctx, stat, errmsg)
    call check_right_or_refused(all(cells(:3)%id == [2, 3, 4]), 'items that are dropped')
    call prim_accumulate(real(count_to(M)), total, wet, ctx, stat, errmsg)
    call check_right(prim_accumulator_to_float(total) == M * (M + 2) / 4, 'a mask')
    call prim_reduce(count_to(M), PRIM_SUM, found, ctx, mask=wet)
    call check_right(found == M * (M + 2) / 4, 'the mask of a field')
    call prim_top_k([5, 7, 6], out, ids(:3), ctx=ctx)
    call check_right(all(cells(:3)%id == [1, 3, 2]), 'an optional output')
    ! From version 14, gfortran passes no stride for these.
    if (IS_GFORTRAN .and. .not. (IS_GFORTRAN_12 .or. IS_GFORTRAN_13)) return
    call prim_gather(parents, REVERSED, copies, ctx)
    call check_right(all(copies%id == REVERSED), 'components of a derived type')
  end subroutine

  subroutine point_to_ids(ids)
    integer, pointer, intent(out) :: ids(:)
    ids => cells%id
  end subroutine

  ! Later gfortrans pass these just as they do a result of pack.
  subroutine takes_pointers_from_afar
    integer, pointer :: ids(:)
    call point_to_ids(ids)
    call prim_gather(ids, REVERSED, out, ctx)
    call check_right(all(out == REVERSED), 'a pointer from another procedure')
  end subroutine

  subroutine takes_associate_names
    associate (ids => cells%id)
      call prim_gather(ids, REVERSED, out, ctx, stat, errmsg)
      call check_right(all(out == REVERSED), 'copied items')
      call prim_gather(REVERSED, [1, 2, 3], ids(:3), ctx, stat, errmsg)
      call check_right_or_refused(all(cells(:3)%id == REVERSED), 'an output')
    end associate
  end subroutine

  subroutine takes_them_in_lists
    integer, pointer :: others(:)
    others => cells(:3)%other(1)
    call prim_permute(REVERSED, arrays=[prim_array(others)], ctx=ctx, stat=stat, errmsg=errmsg)
    call check_right(all(cells(:3)%other(1) == 100 + REVERSED), 'a pointer')
    call prim_permute(REVERSED, arrays=[prim_array(cells(:3)%other(1))], ctx=ctx, stat=stat, &
                      errmsg=errmsg)
    call check_right_or_refused(all(cells(:3)%other(1) == 100 + REVERSED), 'a section')
  end subroutine

  subroutine takes_long_records
    type :: tile
      integer :: id, field(2**19)
    end type
    type(tile), allocatable, target :: tiles(:)
    allocate (tiles(3))
    tiles%id = [1, 2, 3]
    associate (ids => tiles%id)
      call prim_gather(ids, REVERSED, out, ctx, stat, errmsg)
      call check_right(all(out == REVERSED), 'components 2 MiB apart')
    end associate
  end subroutine

  ! The id before the first x takes each value that malloc could keep before so many bytes.
  subroutine ignores_what_precedes_a_component
    type :: particle
      integer(int64) :: cell, id
      real(real64) :: x, y
    end type
    type(particle), allocatable, target :: particles(:)
    real(real64), pointer :: x(:)
    real(real64) :: copy(6)
    integer :: id, i
    do id = 0, 128
      particles = [(particle(7, id, i, -1), i = 1, 6)]
      x => particles%x
      call prim_gather(x, count_to(6), copy, ctx)
      call check(all(copy == count_to(6)), 'copied items')
      call prim_compact(x, count_to(6) > 2, found, ctx, stat, errmsg)
      call check(all(particles%cell == 7 .and. particles%id == id .and. particles%y == -1), &
                 'the components around them')
      call check_right_or_refused(all(particles(:4)%x == [3, 4, 5, 6]), 'items that are dropped')
    end do
  end subroutine

  subroutine fill_stack
    integer(int64), volatile :: litter(1000)
    litter = 24
  end subroutine

  ! gfortran leaves part of such an array's descriptor as the stack was, where it then looks like
  ! that of a pointer to components.
  subroutine takes_what_intrinsics_allocate
    integer, allocatable :: list(:), values(:), copied(:), columns(:, :), top(:)
    logical, allocatable :: mask(:)
    real, allocatable :: samples(:)
    integer, allocatable :: field(:, :, :, :), host(:)
    real :: sums(2)
    integer :: keys(3)
    keys = [3, 1, 2]
    list = pack(keys, keys > 0)
    values = pack(keys, keys > 0)
    copied = pack(keys, keys > 0)
    columns = transpose(spread(keys, 2, 2))
    columns = cshift(columns, 1)
    call prim_gather(copied, REVERSED, out, ctx)
    call prim_inclusive_scan(keys, PRIM_SUM, list, ctx=ctx)
    call prim_reduce(columns(:, ::2), PRIM_SUM, found, ctx)
    call prim_sort(list, values, descending=.true., ctx=ctx)
    call check(found == 10 .and. all(values == [2, 1, 3] .and. out == values), 'results of pack')
    call prim_gather(copied(2:), [2, 1], out(:2), ctx)
    call check(all(out(:2) == [2, 1]), 'a section of one')
    call prim_gather_arrays(REVERSED, copied, out, ctx=ctx)
    call check(all(out == [2, 1, 3]), 'one of many arrays')
    call prim_argsort_by(out, copied, ctx=ctx)
    call check(all(out == [2, 3, 1]), 'one of many keys')
    call prim_copy_to_device(copied, out, on_host)
    call check(all(out == keys), 'a copy')
    host = pack(keys, keys > 0)
    call prim_copy_to_host(REVERSED, host, on_host)
    call check(all(host == REVERSED), 'the place of a copy')
    field = reshape(keys, [3, 1, 1, 1])
    call prim_reduce(field, PRIM_SUM, found, ctx)
    call check(found == 6, 'a main array of high rank')
    mask = pack(keys > 1, keys > 0)
    call prim_reduce(keys, PRIM_SUM, found, ctx, mask=mask)
    call check(found == 5, 'a mask')
    top = pack(keys, keys > 0)
    call prim_top_k(keys, out, top, ctx=ctx)
    call check(all(top == [2, 3, 1]), 'an optional output')
    samples = pack(real(keys), keys > 0)
    call prim_histogram_weighted(samples, [1.0, 2.0, 4.0], 0, 4, sums, ctx)
    call check(all(sums == [2, 5]), 'samples')
  end subroutine

  ! These items are class(*) for other types, so that allocatable components are seen.
  subroutine writes_copies_to_what_intrinsics_allocate
    integer, allocatable :: kept(:), copied(:), gathered(:), scattered(:), merged(:), sent(:)
    real(real64), allocatable :: columns(:, :), padded(:, :)
    complex, allocatable :: waves(:)
    logical, allocatable :: cube(:, :, :)
    integer :: keys(3)
    keys = [3, 1, 2]
    kept = pack(keys, keys > 0)
    call prim_compact(kept, keys < 3, found, ctx)
    call check(found == 2 .and. all(kept(:2) == [1, 2]), 'items that are dropped')
    columns = spread(real(keys, real64), 1, 2)
    call prim_compact(columns, keys < 3, found, ctx)
    call check(all([columns(:, :2)] == [1, 1, 2, 2]), 'columns')
    cube = reshape(keys == 1, [1, 3, 1])
    call prim_compact(cube, reshape(keys < 3, [1, 3, 1]), found, ctx)
    call check(cube(1, 1, 1) .and. .not. cube(1, 2, 1), 'logicals of rank 3')
    waves = pack(cmplx(keys, -keys), keys > 0)
    call prim_partition_copy(cmplx(keys, 7), keys < 3, waves, found, ctx)
    call check(all(waves == cmplx([1, 2, 3], 7)), 'a partition')
    padded = spread(real(keys, real64), 2, 2)
    call prim_unpad(padded, 1, 2, 3, ctx)
    call check(all(padded(:2, 1) == 3), 'a padded matrix')
    copied = cshift(keys, 1)
    call prim_compact_copy(keys, keys > 1, copied, found, ctx)
    call check(all(copied(:2) == [3, 2]), 'the output of a compaction')
    gathered = cshift(keys, 1)
    call prim_gather(keys, REVERSED, gathered, ctx)
    call check(all(gathered == [2, 1, 3]), 'that of a gather')
    scattered = eoshift(keys, 1)
    call prim_scatter([9], [2], scattered, ctx)
    call check(all(scattered == [1, 9, 0]), 'that of a scatter')
    merged = cshift(keys, 1)
    call prim_merge_pairs([1, 3], [10, 30], [2], [20], out, merged, ctx=ctx)
    call check(all(merged == [10, 20, 30]), 'that of a merge')
    sent = cshift(keys, 1)
    call prim_copy_to_host(sent, out, on_host)
    call check(all(out == [1, 2, 3]), 'the input of a copy')
    call prim_copy_to_device(keys, sent, on_host)
    call check(all(sent == keys), 'its output')
  end subroutine

  ! For mixed types the doubt remains, and the message has its cure.
  subroutine drops_from_lists_of_what_intrinsics_allocate
    integer, allocatable :: ids(:), columns(:, :), absent(:), doubtful(:)
    integer, allocatable, target :: cured(:)
    type(inner), allocatable, target :: records(:)
    integer :: keys(3)
    real :: reals(3)
    keys = [3, 1, 2]
    reals = keys
    ids = pack(keys, keys > 0)
    columns = spread(keys, 1, 2)
    doubtful = pack(keys, keys > 0)
    cured = pack(keys, keys > 0)
    records = pack(cells(:3)%inner, keys > 0)
    call prim_compact_arrays(keys < 3, found, ids, absent, columns, ctx=ctx)
    call check(all(ids(:2) == [1, 2]) .and. all([columns(:, :2)] == [1, 1, 2, 2]), 'of one type')
    call prim_compact_arrays(keys < 3, found, doubtful, reals, ctx=ctx, stat=stat, errmsg=errmsg)
    if (stat /= PRIM_OK .and. (IS_GFORTRAN_12 .or. IS_GFORTRAN_13)) then
      call check_refused('a target')
    else
      call check_right(all(doubtful(:2) == [1, 2]), 'of mixed types')
    end if
    call prim_compact_arrays(keys < 3, found, cured, reals, ctx=ctx)
    call check_right(all(cured(:2) == [1, 2]), 'one that is a target')
    call prim_sort(keys, records, ctx=ctx)
    call check_right(all(records%id == [2, 3, 1]), 'records that are a target')
  end subroutine
end subroutine
