! The checks that C cannot make, since it sees one length for all the arrays of a call, and not
! most of their types. The rules of generator/calls.txt are checked here.
module prim_checks
  use, intrinsic :: iso_c_binding, only: c_size_t
  use prim_arguments
  use prim_call
  implicit none
  private :: c_size_t, take_as, has_type, last_extent, take_columns, put_first, refuse_if, &
             refuse_length

contains

  ! Each argument is taken once, as what its operand holds.
  subroutine take_items(c, a, name)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    character(*), intent(in) :: name
    a%name = name
    if (a%layout%is_foreign) &
      call refuse(c, 'prim_glue.c was compiled with the ISO_Fortran_binding.h of another compiler')
    c%hides_errmsg = c%hides_errmsg .or. a%hides_errmsg
    call refuse_if(a%hides_its_type, c, a, 'is polymorphic, and gfortran hides its dynamic ' // &
                   'type: pass it inside `select type`. If it is a result of pack or its ' // &
                   'kin instead, make it a target')
    call refuse_if(a%layout%is_component .and. a%view%n > 0, c, a, 'is a component section, ' // &
                   'whose address gfortran does not pass here: copy it to an array of its own')
    call refuse_if(a%may_point_to_components, c, a, 'may point to components, be a result ' // &
                   'of pack or its kin, or be class(*), which gfortran does not tell apart: ' // &
                   'copy it, make it a target, or use `select type`')
    call refuse_if(logical(a%layout%owns_memory), c, a, 'has a type with an allocatable ' // &
                   'component or a final procedure, which cannot be moved as bytes')
  end subroutine

  subroutine take_as(c, a, name, fits, wanted)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    character(*), intent(in) :: name, wanted
    logical, intent(in) :: fits
    call take_items(c, a, name)
    if (.not. fits .and. a%layout%may_be_unsized) &
      call refuse(c, name // ' must be ' // wanted // ', and not assumed-size')
    if (.not. fits .and. a%layout%family == DERIVED) &
      call refuse(c, name // ' must be ' // wanted // ', and not polymorphic')
    if (.not. fits) call refuse(c, name // ' must be ' // wanted)
  end subroutine

  subroutine take_numbers(c, a, name)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    character(*), intent(in) :: name
    call take_as(c, a, name, has_type(a, I8, C64), 'an integer of up to 64 bits, or a real or ' // &
                 'complex number of single or double precision')
  end subroutine

  subroutine take_flags(c, a, name)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    character(*), intent(in) :: name
    call take_as(c, a, name, has_type(a, I8, I64) .or. has_type(a, L8, L64), &
                 'logical or an integer')
  end subroutine

  subroutine take_counts(c, a, name)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    character(*), intent(in) :: name
    call take_as(c, a, name, has_type(a, I32, I64), 'an integer of 32 or 64 bits')
  end subroutine

  subroutine take_indices(c, a, name)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    character(*), intent(in) :: name
    call take_counts(c, a, name)
    a%view%base = 1
  end subroutine

  subroutine check_numbers(c, a)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    character(len(a%name)) :: name
    name = a%name
    call take_numbers(c, a, trim(name))
  end subroutine

  ! C gets a view even of a list that is absent.
  subroutine check_on_host(c, a)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    if (is_ok(c) .and. .not. a%is_present) a%view = view(n=0, item_size=1)
  end subroutine

  subroutine check_writable(c, a)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: a
    call refuse_if(a%may_be_temporary .and. a%view%n > 0, c, a, 'is a component section, or ' // &
                   'starts at 0, which gfortran does not tell apart: copy the first, or pass ' // &
                   'the second as x(:)')
  end subroutine

  ! Its items become those of `model`: elements, or columns.
  subroutine check_like(c, a, model)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    type(argument), intent(in) :: model
    logical :: are_known, are_alike
    are_known = a%is_present .and. .not. (a%layout%may_be_unsized .or. model%layout%may_be_unsized)
    are_alike = (a%type == model%type .or. min(a%type, model%type) == UNKNOWN) .and. &
                a%layout%element_size == model%layout%element_size
    if (are_known .and. .not. are_alike) then
      call refuse(c, trim(a%name) // ' must have the type and kind of ' // trim(model%name))
    else if (model%view%item_size /= model%layout%element_size .and. a%view%n > 0) then
      call take_columns(a)
      call refuse_if(a%view%item_size /= model%view%item_size, c, a, &
                     'must have columns as long as those of ' // trim(model%name))
    end if
    a%view%type = model%view%type
    a%view%item_size = model%view%item_size
  end subroutine

  subroutine check_as_long_as(c, a, other, and_another)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: a, other
    type(argument), intent(in), optional :: and_another
    if (present(and_another)) then
      if (a%view%n /= other%view%n + and_another%view%n) &
        call refuse_length(c, a, 'but ' // trim(other%name) // ' and ' // &
                           trim(and_another%name) // ' have lengths ' // decimal(other%view%n) // &
                           ' and ' // decimal(and_another%view%n), &
                           min(other%view%n, and_another%view%n))
    else if (a%is_present .and. a%view%n /= other%view%n) then
      call refuse_length(c, a, 'but ' // trim(other%name) // ' has length ' // &
                         decimal(other%view%n), other%view%n)
    end if
  end subroutine

  ! An element for each of `leader`'s or, if the last extent fits, a column.
  subroutine check_an_item_for_each_of(c, a, leader)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    type(argument), intent(in) :: leader
    if (a%view%n > leader%view%n .and. last_extent(a) == leader%view%n) call take_columns(a)
    call check_as_long_as(c, a, leader)
  end subroutine

  ! The rank alone decides, so an array's items are the same at every length.
  subroutine check_one_for_each_of(c, a, leader)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    type(argument), intent(in) :: leader
    if (a%layout%rank > 1) then
      a%view%item_size = product(a%layout%extents(:a%layout%rank - 1)) * a%layout%element_size
      a%view%n = last_extent(a)
      if (a%view%n /= leader%view%n .and. a%layout%extents(1) == leader%view%n) &
        call refuse(c, trim(a%name) // ' has a row for each of ' // trim(leader%name) // &
                    ', not a column: pass dim=1')
    end if
    call check_as_long_as(c, a, leader)
  end subroutine

  ! A number for each index, or several along the first dimension.
  subroutine check_components_for_each_of(c, a, indices)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: a, indices
    c%choices%rows = 1
    if (a%view%n > indices%view%n .and. a%layout%rank > indices%layout%rank .and. &
        a%view%n == a%layout%extents(1) * indices%view%n) then
      c%choices%rows = a%layout%extents(1)
    else
      call check_as_long_as(c, a, indices)
      call check_shaped_like(c, a, indices)
    end if
  end subroutine

  subroutine check_components_like(c, a, model)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: a, model
    if (c%choices%rows > 1 .and. a%layout%extents(1) /= c%choices%rows) &
      call refuse(c, trim(a%name) // ' must have a first extent of ' // decimal(c%choices%rows) // &
                  ', as ' // trim(model%name) // ' has')
  end subroutine

  ! Either may be a plain list instead, and a mask may choose columns. Extents of 1 change no order.
  subroutine check_shaped_like(c, a, other)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: a, other
    character(400) :: shapes(2)
    if (min(a%layout%rank, other%layout%rank) < 2 .or. a%view%n == 0 .or. &
        a%view%item_size /= a%layout%element_size) return
    associate (one => a%layout%extents, another => other%layout%extents, &
               ones => 0 * a%layout%extents + 1)
      if (all(pack(one, one /= 1, ones) == pack(another, another /= 1, ones))) return
    end associate
    call write_shape(a, shapes(1))
    call write_shape(other, shapes(2))
    call refuse(c, trim(shapes(1)) // ', but ' // trim(shapes(2)))
  end subroutine

  ! For an output whose length is not known before the call.
  subroutine check_room_for(c, a, input)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    type(argument), intent(in) :: input
    if (a%is_present .and. a%view%n < input%view%n) &
      call refuse_length(c, a, 'but needs room for all ' // decimal(input%view%n) // ' of ' // &
                         trim(input%name))
    a%view%n = input%view%n
  end subroutine

  ! One list and its count; or with dim, a list in place of each line of flags.
  subroutine check_lists_for(c, lists, flags, counts)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: lists, flags, counts
    character(400) :: shapes(2)
    logical :: has_a_count_for_each
    associate (dim => c%choices%dim, rank => flags%layout%rank)
      if (dim /= NO_DIM) call write_shape(flags, shapes(2))
      if (dim /= NO_DIM .and. (dim < 1 .or. dim > rank)) then
        call refuse(c, 'dim is ' // decimal(int(dim, c_size_t)) // ', but ' // trim(shapes(2)))
      else if (dim == NO_DIM .or. rank == 1) then
        call refuse_if(counts%layout%rank > 0, c, counts, 'must be a scalar for a single list')
        call check_room_for(c, lists, flags)
      else
        c%takes_other_form = .true.
        call write_shape(lists, shapes(1))
        if (lists%layout%rank /= rank .or. any(lists%layout%extents /= flags%layout%extents)) &
          call refuse(c, trim(shapes(1)) // ', but ' // trim(shapes(2)))
        call put_first(flags, dim)
        call put_first(lists, dim)
        has_a_count_for_each = counts%layout%rank == rank - 1 .and. &
                               all(counts%layout%extents(:rank - 1) == flags%layout%extents(2:rank))
        call write_shape(counts, shapes(1))
        if (.not. has_a_count_for_each) &
          call refuse(c, trim(shapes(1)) // ', but ' // trim(shapes(2)) // ' and dim is ' // &
                      decimal(int(dim, c_size_t)))
      end if
    end associate
  end subroutine

  subroutine put_first(a, dim)
    type(argument), intent(inout) :: a
    integer, intent(in) :: dim
    a%layout%extents(:dim) = cshift(a%layout%extents(:dim), -1)
    a%layout%strides(:dim) = cshift(a%layout%strides(:dim), -1)
  end subroutine

  subroutine check_indexed_by(c, a, indices)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: a, indices
    if (a%is_present .and. a%view%n == 0 .and. indices%view%n > 0) &
      call refuse_length(c, a, 'so all ' // trim(indices%name) // ' are out of range')
  end subroutine

  subroutine check_not_empty(c, a)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: a
    if (a%view%n == 0) call refuse_length(c, a, 'but must not be empty')
  end subroutine

  subroutine check_between(c, a, bounds)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: a, bounds
    call check_not_empty(c, bounds)
    if (a%view%n /= bounds%view%n - 1) &
      call refuse_length(c, a, 'so ' // trim(bounds%name) // ' must have length ' // &
                         decimal(a%view%n + 1) // ', not ' // decimal(bounds%view%n))
  end subroutine

  subroutine check_matrix(c, a)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    associate (rows => c%choices%rows, columns => c%choices%columns, pitch => c%choices%pitch)
      if (pitch < rows) then
        call refuse(c, 'pitch is ' // decimal(pitch) // ', less than the ' // decimal(rows) // &
                    ' rows')
      else if (pitch > 0 .and. a%view%n / max(pitch, 1_c_size_t) < columns) then
        call refuse_length(c, a, 'too short for ' // decimal(columns) // ' columns of pitch ' // &
                           decimal(pitch))
      else
        a%view%n = columns * pitch
      end if
    end associate
  end subroutine

  ! It comes last, when the items are settled, and gives the view their shape. In a scope that
  ! is checked even if there are no gaps.
  subroutine check_layout(c, a)
    type(call_state), intent(inout) :: c
    type(argument), intent(inout) :: a
    integer(c_size_t) :: bytes
    integer :: within, dense ! dimensions: of an item, and those that leave no gaps
    if (.not. (is_ok(c) .and. a%is_present)) return
    associate (rank => a%layout%rank, extents => a%layout%extents, strides => a%layout%strides)
      within = merge(rank - 1, 0, a%view%item_size /= a%layout%element_size)
      bytes = a%layout%element_size
      do dense = 0, rank - 1
        if (extents(dense + 1) > 1 .and. strides(dense + 1) /= bytes) exit
        bytes = bytes * extents(dense + 1)
      end do
      if (dense == rank .and. ((rank <= 1 .and. .not. c%has_scope) .or. rank > 7 .or. within > 0)) return
      if (a%view%n == 0 .and. (rank > 7 .or. within > 0)) return
      call refuse_if(dense < within, c, a, 'has columns with gaps, which cannot be moved as items')
      call refuse_if(rank - within > 7, c, a, 'has gaps, and so must have a rank of at most 7')
      if (.not. is_ok(c)) return
      a%view%shape%rank = rank - within
      a%view%shape%extents(:rank - within) = extents(within + 1:rank)
      a%view%shape%strides(:rank - within) = strides(within + 1:rank)
    end associate
  end subroutine

  logical function has_type(a, first, last)
    type(argument), intent(in) :: a
    integer, intent(in) :: first, last
    has_type = .not. a%is_present .or. (a%type >= first .and. a%type <= last)
  end function

  integer(c_size_t) function last_extent(a)
    type(argument), intent(in) :: a
    last_extent = a%layout%extents(max(a%layout%rank, 1))
  end function

  subroutine take_columns(a)
    type(argument), intent(inout) :: a
    a%view%item_size = a%view%n / last_extent(a) * a%layout%element_size
    a%view%n = last_extent(a)
  end subroutine

  subroutine refuse_if(is_wrong, c, a, cause)
    logical, intent(in) :: is_wrong
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: a
    character(*), intent(in) :: cause
    if (is_wrong) call refuse(c, trim(a%name) // ' ' // cause)
  end subroutine

  ! An assumed-size array that the compiler lets through has length 0 here.
  subroutine refuse_length(c, a, cause, other_length)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: a
    character(*), intent(in) :: cause
    integer(c_size_t), intent(in), optional :: other_length
    character(:), allocatable :: message
    logical :: is_any_empty
    is_any_empty = a%view%n == 0
    if (present(other_length)) is_any_empty = is_any_empty .or. other_length == 0
    message = trim(a%name) // ' has length ' // decimal(a%view%n) // ', ' // cause
    if (is_any_empty) message = message // '. An assumed-size array counts as empty: pass x(1:n)'
    call refuse(c, message)
  end subroutine

  subroutine write_shape(a, text)
    type(argument), intent(in) :: a
    character(*), intent(out) :: text
    write (text, '(2a, *(i0, :, ", "))') trim(a%name), ' has shape (', &
      a%layout%extents(:a%layout%rank)
    text = trim(text) // ')'
  end subroutine
end module
