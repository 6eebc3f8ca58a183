! Component sections, and pointers and associate names for them, through each kind of dummy. A call
! gives the right answer, or under gfortran may refuse and say why.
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
  logical, parameter :: IS_GFORTRAN = index(compiler_version(), 'GCC version') > 0
  type(cell), allocatable, target :: cells(:)
  integer :: out(3), found

  allocate (cells(M))
  call takes_sections
  call takes_pointers
  call takes_associate_names
  call takes_them_in_lists
  call takes_long_records
  call fill_stack
  call takes_what_intrinsics_allocate
contains
  subroutine fill
    integer :: i
    cells = [(cell(i, [100 + i, 200 + i], mod(i, 2) == 0), i = 1, M)]
    out = 0
    stat = PRIM_OK
  end subroutine

  subroutine check_right_or_refused(is_right, what)
    logical, intent(in) :: is_right
    character(*), intent(in) :: what
    if (stat == PRIM_OK .or. .not. IS_GFORTRAN) then
      call check(stat == PRIM_OK .and. is_right, what)
    else
      call check_refused('component')
      call check(all(cells%id == count_to(M)) .and. all(out == 0), 'a refusal writes nothing')
    end if
    call check(all(cells%other(2) == 200 + count_to(M)), 'the other components are left alone')
    call fill
  end subroutine

  subroutine takes_sections
    class(inner), allocatable :: hidden(:)
    integer :: keys(3), i
    call fill
    keys = REVERSED
    call prim_sort(keys, cells(:3)%id, ctx=ctx)
    call check_right_or_refused(all(cells(:3)%id == REVERSED), 'values')
    keys = REVERSED
    call prim_sort(keys, cells(:3)%inner, ctx=ctx)
    call check_right_or_refused(all(cells(:3)%id == REVERSED), 'parents')
    call prim_reduce(cells%other(1), PRIM_MAX, found, ctx)
    call check_right_or_refused(found == 100 + M, 'a main array')
    call prim_gather(cells%other(1), REVERSED, out, ctx, stat, errmsg)
    call check_right_or_refused(all(out == 100 + REVERSED), 'copied items')
    call prim_gather(cells(2:2)%other(1), [1], out(:1), ctx, stat, errmsg)
    call check_right_or_refused(out(1) == 102, 'the component of one item')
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
    complex, target :: z(3) = [(1, -1), (2, -2), (3, -3)]
    type(prim_accumulator) :: total
    ids => cells%id
    others => cells(::2)%other(1)
    wet => cells%is_wet
    parts => z%im
    call prim_reduce(ids, PRIM_SUM, found, ctx)
    call check_right_or_refused(found == M * (M + 1) / 2, 'a main array')
    call prim_inclusive_scan(REVERSED, PRIM_SUM, others(:3), ctx=ctx)
    call check_right_or_refused(all(cells(:5:2)%other(1) == [3, 5, 6]), 'an output')
    call prim_gather(ids, REVERSED, out, ctx, stat, errmsg)
    call check_right_or_refused(all(out == REVERSED), 'first components')
    call prim_gather(others, REVERSED, out, ctx, stat, errmsg)
    call check_right_or_refused(all(out == [105, 103, 101]), 'strided components')
    call prim_gather(parts, REVERSED, reals, ctx, stat, errmsg)
    call check_right_or_refused(all(reals == -REVERSED), 'imaginary parts')
    call prim_compact(ids, count_to(M) > 1, found, ctx, stat, errmsg)
    call check_right_or_refused(all(cells(:3)%id == [2, 3, 4]), 'items that are dropped')
    call prim_accumulate(real(count_to(M)), total, wet, ctx, stat, errmsg)
    call check_right_or_refused(prim_accumulator_to_float(total) == M * (M + 2) / 4, 'a mask')
  end subroutine

  subroutine takes_associate_names
    associate (ids => cells%id)
      call prim_gather(ids, REVERSED, out, ctx, stat, errmsg)
      call check_right_or_refused(all(out == REVERSED), 'copied items')
      call prim_gather(REVERSED, [1, 2, 3], ids(:3), ctx)
      call check_right_or_refused(all(cells(:3)%id == REVERSED), 'an output')
    end associate
  end subroutine

  subroutine takes_them_in_lists
    integer, pointer :: others(:)
    others => cells(:3)%other(1)
    call prim_permute(REVERSED, arrays=[prim_array(others)], ctx=ctx, stat=stat, errmsg=errmsg)
    call check_right_or_refused(all(cells(:3)%other(1) == 100 + REVERSED), 'a pointer')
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
      call check_right_or_refused(all(out == REVERSED), 'components 2 MiB apart')
    end associate
  end subroutine

  subroutine fill_stack
    integer(int64), volatile :: litter(1000)
    litter = 24
  end subroutine

  ! gfortran leaves part of such an array's descriptor as the stack was, where it then looks like
  ! that of a pointer to components.
  subroutine takes_what_intrinsics_allocate
    integer, allocatable :: list(:), values(:), copied(:), columns(:, :)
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
  end subroutine
end subroutine
