! What the tests share: the context under test, checks, and random data. A failed check ends the
! program.
module support
  use, intrinsic :: iso_fortran_env
  use prim
  implicit none

  ! Several tiles of any kernel, and a partial one.
  integer, parameter :: N = 50021

  logical, parameter :: IS_GFORTRAN = index(compiler_version(), 'GCC version') > 0, &
                        IS_GFORTRAN_12 = index(compiler_version(), 'GCC version 12.') > 0, &
                        IS_GFORTRAN_13 = index(compiler_version(), 'GCC version 13.') > 0

  type(prim_context) :: ctx
  integer :: stat = PRIM_OK
  character(200) :: errmsg = ''

  ! Twelve bytes, with no padding.
  type :: atom
    integer(int32) :: id
    real(real32) :: charge
    character(4) :: name
  end type

contains

  subroutine check(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (.not. holds) error stop 'failed: ' // what
  end subroutine

  ! Follows a call that was given `stat` and `errmsg`.
  subroutine check_refused(words)
    character(*), intent(in) :: words
    call check(stat == PRIM_ERROR_ARGUMENT, 'a refusal that says: ' // words)
    call check(index(errmsg, words) > 0, '"' // trim(errmsg) // '" says: ' // words)
    call check(prim_last_error(ctx) == errmsg, 'the context keeps: ' // words)
    stat = PRIM_OK
    errmsg = ''
  end subroutine

  pure function count_to(last) result(numbers)
    integer, intent(in) :: last
    integer :: numbers(last), i
    numbers = [(i, i = 1, last)]
  end function

  function random_reals(length) result(reals)
    integer, intent(in) :: length
    real(real64) :: reals(length)
    call random_number(reals)
  end function

  function random_integers(length, lowest, highest) result(integers)
    integer, intent(in) :: length, lowest, highest
    integer :: integers(length)
    integers = lowest + int(random_reals(length) * (highest - lowest + 1))
  end function

  ! Rises by 0 or 1 at each step, from 1.
  function random_runs(length) result(keys)
    integer, intent(in) :: length
    integer :: keys(length), i
    keys = merge(1, 0, random_reals(length) < 0.3_real64)
    keys(1) = 1
    do i = 2, length
      keys(i) = keys(i - 1) + keys(i)
    end do
  end function

  elemental type(atom) function atom_number(id)
    integer, intent(in) :: id
    atom_number = atom(id, real(id) / 4, repeat(achar(65 + mod(id, 26)), 4))
  end function

  pure logical function are_atoms(atoms, ids)
    type(atom), intent(in) :: atoms(:)
    integer, intent(in) :: ids(:)
    are_atoms = size(atoms) == size(ids)
    if (are_atoms) are_atoms = all(transfer(atoms, [0]) == transfer(atom_number(ids), [0]))
  end function

  ! Column i is i, 2i, 3i.
  pure function columns_numbered(ids) result(columns)
    integer, intent(in) :: ids(:)
    integer :: columns(3, size(ids))
    columns = spread([1, 2, 3], 2, size(ids)) * spread(ids, 1, 3)
  end function

  ! Ties in rising order also rule out an index that stands twice.
  pure logical function sorts_stably(order, keys)
    integer, intent(in) :: order(:), keys(:)
    sorts_stably = size(order) == size(keys) .and. all(order >= 1 .and. order <= size(keys))
    if (.not. sorts_stably) return
    associate (left => order(:size(order) - 1), right => order(2:))
      sorts_stably = all(keys(left) < keys(right) .or. keys(left) == keys(right) .and. left < right)
    end associate
  end function
end module
