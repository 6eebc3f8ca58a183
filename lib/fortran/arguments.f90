! What an argument is: its type, its shape and its address. No dummy on the way here is
! `contiguous`, since that would make a copy, which no device has mapped.
module prim_arguments
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: compiler_version, int8, int16, int32, int64, real32, &
                                           real64
  implicit none
  private
  public :: argument, view, typed, typed_if_present, pointed_to, assumed, assumed_if_present, &
            polymorphic, polymorphic_if_present, scalar_if_present, without_gaps, element_size_of
  public :: I8, I16, I32, I64, R32, R64, C32, C64, L8, L16, L32, L64, ACCUMULATOR, SUMMARY
  public :: OTHER, UNKNOWN, DERIVED

  ! Up to C64, these are C's prim_type.
  integer, parameter :: I8 = 1, I16 = 2, I32 = 3, I64 = 4, R32 = 9, R64 = 10, C32 = 11, C64 = 12, &
                        L8 = 13, L16 = 14, L32 = 15, L64 = 16, ACCUMULATOR = 17, SUMMARY = 18, &
                        OTHER = 0, UNKNOWN = -1

  ! These three are as in prim_glue.c.
  enum, bind(C)
    enumerator :: NO_FAMILY, INTEGERS, LOGICALS, REALS, COMPLEXES, DERIVED, CHARACTERS, ANY_CLASS
  end enum

  type, bind(C) :: layout
    type(c_ptr) :: at = c_null_ptr
    integer(c_size_t) :: element_size = 0, extents(15) = 1
    integer(c_ptrdiff_t) :: strides(15) = 0
    integer(c_int) :: rank = 0, family = NO_FAMILY
    logical(c_bool) :: is_component = .false., may_be_spread = .false., owns_memory = .false., &
                       may_be_unsized = .false., starts_at_zero = .false., is_foreign = .false.
  end type

  ! C's prim_shape.
  type, bind(C) :: item_shape
    integer(c_int) :: rank = -1 ! for a plain array
    integer(c_size_t) :: extents(7) = 1
    integer(c_ptrdiff_t) :: strides(7) = 0
  end type

  ! An item is one element, or a whole column of them.
  type, bind(C) :: view
    type(c_ptr) :: at = c_null_ptr
    integer(c_size_t) :: n = 1, item_size = 0
    integer(c_int) :: type = 0, base = 0
    integer(c_int) :: is_present = 0 ! not every compiler's .true. is C's
    type(item_shape) :: shape = item_shape()
  end type

  type :: argument
    character(16) :: name = ''
    integer :: type = OTHER
    logical :: is_present = .false., may_point_to_components = .false.
    logical :: hides_its_type = .false., hides_errmsg = .false., may_be_temporary = .false.
    logical :: has_dim = .false.
    integer :: dim = 0 ! along which its items lie
    integer(c_size_t) :: parts = 1 ! the arrays that it stands for, of which `view` is the first
    type(layout) :: layout
    type(view) :: view
  end type

  integer, parameter :: FAMILIES(18) = [INTEGERS, INTEGERS, INTEGERS, INTEGERS, -1, -1, -1, -1, &
                                        REALS, REALS, COMPLEXES, COMPLEXES, &
                                        LOGICALS, LOGICALS, LOGICALS, LOGICALS, -1, -1]
  integer(c_size_t), parameter :: SIZES(18) = [1, 2, 4, 8, 0, 0, 0, 0, 4, 8, 8, 16, 1, 2, 4, 8, &
                                               576, 56]

  logical, parameter :: IS_GFORTRAN = index(compiler_version(), 'GCC version') > 0, &
                        IS_GFORTRAN_12 = index(compiler_version(), 'GCC version 12.') > 0, &
                        IS_GFORTRAN_13 = index(compiler_version(), 'GCC version 13.') > 0

  abstract interface
    subroutine inspection(x, is_intrinsic, found)
      import
      class(*), intent(in) :: x(..)
      integer(c_int), value :: is_intrinsic
      type(layout), intent(inout) :: found
    end subroutine

    subroutine stride_count(x, has_true_unit, found)
      import
      type(*), intent(in) :: x(..)
      integer(c_int), value :: has_true_unit
      type(layout), intent(inout) :: found
    end subroutine
  end interface

  interface
    subroutine prim_fortran_measure(x, found) bind(C)
      import
      type(*), intent(in), target :: x(..)
      type(layout), intent(inout) :: found
    end subroutine

    integer(c_size_t) function element_size_of(x) bind(C, name='prim_fortran_element_size')
      import
      type(*), intent(in) :: x(..)
    end function

    ! These are an `inspection` and a `stride_count`. They read the compiler's own descriptors,
    ! which bind(C) would not pass.
    subroutine prim_fortran_inspect() bind(C)
    end subroutine

    subroutine prim_fortran_count_strides() bind(C)
    end subroutine
  end interface

contains

  type(argument) function typed(x, type) result(a)
    type(*), intent(in), target :: x(..)
    integer, intent(in) :: type
    a%type = type
    a%layout%element_size = SIZES(type)
    call prim_fortran_measure(x, a%layout)
    call complete(a, x, has_true_unit=IS_GFORTRAN_12)
  end function

  ! For a pointer dummy, to which gfortran passes a%x as if it were the whole of a.
  type(argument) function pointed_to(x, type) result(a)
    type(*), intent(in), target :: x(..)
    integer, intent(in) :: type
    a = typed(x, type)
    call complete(a, x, has_true_unit=.true.)
    a%layout%is_component = IS_GFORTRAN .and. a%layout%family == DERIVED
  end function

  ! For an allocatable dummy, whose strides count elements whatever their unit says.
  type(argument) function without_gaps(x, type) result(a)
    type(*), intent(in), target, optional :: x(..)
    integer, intent(in) :: type
    if (.not. present(x)) return
    a = typed(x, type)
    call complete(a, x, has_true_unit=.false.)
  end function

  ! For a type(*) dummy. If that has assumed shape, ifx passes its element's size on only to C, and
  ! gfortran 12 has not set its unit.
  type(argument) function assumed(x, element_size) result(a)
    type(*), intent(in), target :: x(..)
    integer(c_size_t), intent(in), optional :: element_size
    if (present(element_size)) a%layout%element_size = element_size
    call prim_fortran_measure(x, a%layout)
    a%type = type_by_family(a%layout)
    call complete(a, x, has_true_unit=IS_GFORTRAN_12 .and. .not. present(element_size))
    ! gfortran gives the size of the declared type, and strides in units of the dynamic one.
    a%hides_its_type = IS_GFORTRAN .and. a%view%n > 0 .and. (a%layout%family == ANY_CLASS .or. &
                       (a%layout%family == DERIVED .and. a%layout%may_be_spread))
    ! It passes the length of character data in the place of errmsg's (GCC bug 110825).
    a%hides_errmsg = (IS_GFORTRAN_12 .or. IS_GFORTRAN_13) .and. a%layout%family == CHARACTERS
  end function

  ! For a class(*) dummy, which is given twice: type(*) cannot be asked for its type.
  type(argument) function polymorphic(x, again) result(a)
    type(*), intent(in), target :: x(..)
    class(*), intent(in) :: again(..)
    procedure(inspection), pointer :: inspect
    a%type = type_of(again)
    a%layout%element_size = storage_size(again, c_size_t) / 8
    call c_f_procpointer(c_funloc(prim_fortran_inspect), inspect)
    call inspect(again, merge(0, 1, a%type == OTHER), a%layout)
    call prim_fortran_measure(x, a%layout)
    if (a%type == OTHER .and. a%layout%may_be_unsized) a%type = type_by_family(a%layout)
    call complete(a, x, has_true_unit=.false.)
    ! Before version 14, gfortran passes a pointer to a%x as it is. Later ones pass a temporary,
    ! which they never copy back. For a derived type, none of them passes the unit at all.
    a%may_point_to_components = (IS_GFORTRAN_12 .or. IS_GFORTRAN_13) .and. &
                                a%layout%may_be_spread .and. a%layout%family /= DERIVED
    a%may_be_temporary = IS_GFORTRAN .and. .not. (IS_GFORTRAN_12 .or. IS_GFORTRAN_13) .and. &
                         a%layout%starts_at_zero .and. a%layout%family /= DERIVED
  end function

  ! These stand apart because gfortran takes an empty constructor for an absent argument.
  type(argument) function typed_if_present(x, type) result(a)
    type(*), intent(in), target, optional :: x(..)
    integer, intent(in) :: type
    if (present(x)) a = typed(x, type)
  end function

  type(argument) function assumed_if_present(x) result(a)
    type(*), intent(in), target, optional :: x(..)
    if (present(x)) a = assumed(x)
  end function

  type(argument) function polymorphic_if_present(x, again) result(a)
    type(*), intent(in), target, optional :: x(..)
    class(*), intent(in), optional :: again(..)
    if (present(x)) a = polymorphic(x, again)
  end function

  type(argument) function scalar_if_present(x) result(a)
    class(*), intent(in), target, optional :: x
    if (present(x)) a = polymorphic(x, x)
  end function

  ! gfortran's strides have a unit that it leaves undefined after `x = pack(...)` and the like. Only
  ! version 12 sets it on the way to a dummy, and not to a class(*) one.
  subroutine complete(a, x, has_true_unit)
    type(argument), intent(inout) :: a
    type(*), intent(in), target :: x(..)
    logical, intent(in) :: has_true_unit
    procedure(stride_count), pointer :: count_strides
    a%is_present = .true.
    a%view = view(a%layout%at, product(a%layout%extents(:a%layout%rank)), a%layout%element_size, &
                  merge(a%type, 0, a%type > 0 .and. a%type <= C64), is_present=1)
    if (.not. IS_GFORTRAN .or. a%layout%rank == 0) return
    call c_f_procpointer(c_funloc(prim_fortran_count_strides), count_strides)
    call count_strides(x, merge(1, 0, has_true_unit), a%layout)
  end subroutine

  integer function type_by_family(found) result(type)
    type(layout), intent(in) :: found
    type = findloc(FAMILIES == found%family .and. SIZES == found%element_size, .true., 1)
    if (found%family == NO_FAMILY) type = UNKNOWN
  end function

  integer function type_of(x)
    class(*), intent(in) :: x(..)
    type_of = OTHER
    select case (storage_size(x))
    case (8)
      if (has_type_of(x, 0_int8)) type_of = I8
      if (has_type_of(x, .false._int8)) type_of = L8
    case (16)
      if (has_type_of(x, 0_int16)) type_of = I16
      if (has_type_of(x, .false._int16)) type_of = L16
    case (32)
      if (has_type_of(x, 0_int32)) type_of = I32
      if (has_type_of(x, 0.0_real32)) type_of = R32
      if (has_type_of(x, .false._int32)) type_of = L32
    case (64)
      if (has_type_of(x, 0_int64)) type_of = I64
      if (has_type_of(x, 0.0_real64)) type_of = R64
      if (has_type_of(x, (0.0_real32, 0.0_real32))) type_of = C32
      if (has_type_of(x, .false._int64)) type_of = L64
    case (128)
      if (has_type_of(x, (0.0_real64, 0.0_real64))) type_of = C64
    end select
  end function

  ! ifx cannot compile same_type_as for an assumed rank, nor flang 19 `rank (*)`. So an array that
  ! may be of assumed size has no type here.
  logical function has_type_of(x, example)
    class(*), intent(in) :: x(..), example
    has_type_of = .false.
    select rank (x)
    rank (0); has_type_of = same_type_as(x, example)
    rank (1); has_type_of = same_type_as(x, example)
    rank (2); has_type_of = same_type_as(x, example)
    rank (3); has_type_of = same_type_as(x, example)
    rank (4); has_type_of = same_type_as(x, example)
    rank (5); has_type_of = same_type_as(x, example)
    rank (6); has_type_of = same_type_as(x, example)
    rank (7); has_type_of = same_type_as(x, example)
    end select
  end function
end module
