module records
  implicit none
  type :: base
    integer :: id
  end type

  type, extends(base) :: extended
    integer :: more(2)
  end type

  type :: with_methods
    integer :: id = 0
    real, pointer :: shared(:) => null()
  contains
    procedure :: twice
  end type

  type, extends(base) :: owner
    real, allocatable :: history(:)
  end type

  type :: owner_of_owners
    type(owner) :: inner(2)
  end type
contains
  elemental integer function twice(self)
    class(with_methods), intent(in) :: self
    twice = 2 * self%id
  end function

  elemental type(extended) function record_number(id)
    integer, intent(in) :: id
    record_number = extended(id, [10 * id, 100 * id])
  end function

  logical function are_records(values, ids)
    class(*), intent(in) :: values(:)
    integer, intent(in) :: ids(:)
    are_records = .false.
    select type (values)
    type is (extended)
      are_records = all(transfer(values, [0]) == transfer(record_number(ids), [0]))
    end select
  end function
end module

! Items that are only moved, of the types that are hard to see through.
subroutine test_items
  use records
  use support
  implicit none
  logical, parameter :: KEEP(3) = [.false., .true., .true.]
  integer :: keys(3), found

  call moves_whole_extended_records
  call moves_what_class_star_holds
  call moves_types_with_methods
  call refuses_allocatable_components
  call reorders_allocatable_components
  call never_overruns_errmsg
contains
  ! Follows a call that only reorders. There, gfortran hides a dynamic type.
  subroutine check_moved_or_refused(values, moved, unmoved)
    class(*), intent(in) :: values(:)
    integer, intent(in) :: moved(:), unmoved(:)
    call check(are_records(values, merge(moved, unmoved, stat == PRIM_OK)), 'whole records')
    if (stat /= PRIM_OK) call check_refused('is polymorphic')
  end subroutine

  ! Follows a call that copies polymorphic items, whose type old gfortrans hide there.
  subroutine check_copied(is_right, what)
    logical, intent(in) :: is_right
    character(*), intent(in) :: what
    if (IS_GFORTRAN_12 .or. IS_GFORTRAN_13) then
      call check_refused('in is polymorphic')
    else
      call check(stat == PRIM_OK .and. is_right, what)
    end if
  end subroutine

  subroutine sort_by_keys(values)
    class(base), intent(inout) :: values(:)
    keys = [3, 1, 2]
    call prim_sort(keys, values=values, ctx=ctx, stat=stat, errmsg=errmsg)
  end subroutine

  subroutine moves_whole_extended_records
    class(base), allocatable :: values(:)
    type(extended) :: plain(3)
    allocate (values, source=record_number([1, 2, 3]))
    call prim_gather(values, [3, 3, 1], plain, ctx, stat, errmsg)
    call check_copied(are_records(plain, [3, 3, 1]), 'into their dynamic type')
    plain = record_number([3, 3, 1])
    call sort_by_keys(plain)
    call check_moved_or_refused(plain, [3, 1, 3], [3, 3, 1])
    call prim_gather(values(3:1:-2), [1, 2, 2], plain, ctx, stat, errmsg)
    call check_copied(are_records(plain, [3, 1, 1]), 'a strided section of them')
    keys = [2, 1, 3]
    call prim_sort(keys(:2), values=values(::2), ctx=ctx, stat=stat, errmsg=errmsg)
    call check_moved_or_refused(values, [3, 2, 1], [1, 2, 3])
    deallocate (values)
    allocate (values, source=record_number([1, 2, 3]))
    call prim_compact(values(2:3), KEEP(:2), found, ctx)
    call check(are_records(values(:2), [1, 3]), 'a section of them')
    keys = [2, 1, 3]
    call prim_sort(keys(:2), values=values(:2), ctx=ctx, stat=stat, errmsg=errmsg)
    call check_moved_or_refused(values(:2), [3, 1], [1, 3])
    deallocate (values)
    allocate (values, source=record_number([1, 2, 3]))
    keys = [3, 1, 2]
    call prim_sort(keys, values=values, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_moved_or_refused(values, [2, 3, 1], [1, 2, 3])
    select type (values)
    type is (extended)
      values = record_number([1, 2, 3])
      call prim_permute([3, 1, 2], values, ctx=ctx)
      call check(are_records(values, [3, 1, 2]), 'inside select type')
    end select
  end subroutine

  subroutine moves_what_class_star_holds
    class(*), allocatable :: bytes(:), wide(:), words(:)
    integer(int8) :: plain(2)
    character(5) :: text(2)
    allocate (bytes, source=int([1, 2, 3], int8))
    allocate (wide, source=record_number([1, 2, 3]))
    allocate (words, source=['alpha', 'gamma', 'omega'])
    call prim_compact_arrays(KEEP, found, bytes, words, ctx=ctx, stat=stat, errmsg=errmsg)
    if (IS_GFORTRAN_13 .and. stat /= PRIM_OK) then
      call check_refused('select type')
      return
    end if
    call prim_gather(bytes, [2, 1], plain, ctx, stat, errmsg)
    call check_copied(all(plain == [3, 2]), 'class(*) bytes')
    select type (words)
    type is (character(*)); text = words(:2)
    end select
    call check(all(text == ['gamma', 'omega']), 'class(*) characters')
    call prim_permute([2, 3, 1], bytes, ctx=ctx, stat=stat, errmsg=errmsg)
    select type (bytes)
    type is (integer(int8)); plain = bytes(:2)
    end select
    call check(all(plain == merge([3, 3], [2, 3], stat == PRIM_OK)), 'items shorter than addresses')
    if (stat /= PRIM_OK) call check_refused('is polymorphic')
    call prim_permute([3, 1, 2], wide, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_moved_or_refused(wide, [3, 1, 2], [1, 2, 3])
  end subroutine

  ! Under gfortran 12 and 13, errmsg then has the length of the data.
  subroutine never_overruns_errmsg
    character(1000) :: long(2)
    character(50) :: messages(30)
    long = 'long'
    messages = 'as it was'
    call prim_permute([1, 7], long, ctx=ctx, stat=stat, errmsg=messages(1))
    call check(stat /= PRIM_OK .and. all(messages(2:) == 'as it was'), 'what follows errmsg')
    stat = PRIM_OK
  end subroutine

  subroutine reorders_allocatable_components
    type(owner) :: owners(2)
    owners(1)%history = [1.0, 2.0]
    call prim_permute([2, 1], owners, ctx=ctx)
    call check(.not. allocated(owners(1)%history) .and. sum(owners(2)%history) == 3, 'owners')
  end subroutine

  subroutine moves_types_with_methods
    type(with_methods) :: values(3)
    values%id = [1, 2, 3]
    call prim_compact(values, KEEP, found, ctx)
    call check(found == 2 .and. all(values(:2)%twice() == [4, 6]), 'methods and pointers')
  end subroutine

  subroutine refuses_allocatable_components
    type(owner) :: owners(3), square(2, 2)
    type(owner_of_owners) :: nested(3), others(3)
    class(base), allocatable :: hidden(:)
    owners(2)%history = [1.0, 2.0]
    call prim_compact(owners, KEEP, found, ctx, stat, errmsg)
    call check_refused('data has a type with an allocatable component')
    call check(.not. allocated(owners(1)%history), 'a refusal moves nothing')
    call prim_compact_arrays(KEEP, found, keys, nested, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('a2 has a type with an allocatable component')
    allocate (owner :: hidden(3))
    call prim_compact(hidden, KEEP, found, ctx, stat, errmsg)
    call check_refused('allocatable component')
    call prim_copy_to_device(square, owners, ctx, stat, errmsg)
    call check_refused('has a type with an allocatable component')
    call prim_gather(square, [1, 1, 2], owners, ctx, stat, errmsg)
    call check_refused('has a type with an allocatable component')
    call prim_gather_arrays([1, 1, 2], nested, others, ctx=ctx, stat=stat, &
                            errmsg=errmsg)
    call check_refused('1 has a type with an allocatable component')
    call prim_pad(keys, 1, 1, 2, owners(1), ctx, stat, errmsg)
    call check_refused('fill has a type with an allocatable component')
  end subroutine
end subroutine
