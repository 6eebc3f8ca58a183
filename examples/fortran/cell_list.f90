! A cell list: find the atoms' bounding box, cut it into cells, and sort the atoms by cell.
!
!   cell_list_fortran [--gpu] [FILE.pdb | COUNT]
!
! The program needs no offload compiler. Its arrays reach the device through prim_alloc, and only
! prim's calls may touch them there.
program cell_list
  use, intrinsic :: iso_c_binding
  use prim
  use example
  use atoms
  implicit none
  ! Each step runs twice and the second is timed, since the first also gets the scratch.
  integer, parameter :: RUNS = 2
  real, parameter :: CUTOFF = 4, MOST_CELLS = 1e8

  type(options) :: chosen
  type(prim_context) :: ctx
  real, allocatable :: position(:, :)
  integer, allocatable :: home(:), cell(:), atom(:)
  real :: low(3), high(3)
  integer :: n

  chosen = read_options('cell_list_fortran [--gpu] [FILE.pdb | COUNT]', 1000000)
  ctx = open_device(chosen)
  call load_atoms(chosen, position)
  n = size(position, 1)
  call find_box
  call sort_by_cell
  call check_list
  call prim_context_destroy(ctx)

contains

  subroutine find_box
    real, pointer :: on_device(:, :)
    real(c_double) :: start, elapsed
    integer :: run, axis
    call c_f_pointer(device_memory(3 * c_sizeof(0.0)), on_device, [n, 3])
    call prim_copy_to_device(position, on_device, ctx)
    do run = 1, RUNS
      start = seconds()
      do axis = 1, 3
        call prim_reduce(on_device(:, axis), PRIM_MIN, low(axis), ctx)
        call prim_reduce(on_device(:, axis), PRIM_MAX, high(axis), ctx)
      end do
      elapsed = seconds() - start
    end do
    call check(all(low == minval(position, 1) .and. high == maxval(position, 1)), &
               'the box fits the atoms')
    print '(i0, a, 3(" [", a, ", ", a, "]"))', n, ' atoms in the box', &
      (trim(length(low(axis))), trim(length(high(axis))), axis = 1, 3)
    call assign_cells
    call print_speed('Bounding box', elapsed, n, 'atoms')
  end subroutine

  subroutine assign_cells
    real :: edge
    integer :: cells_along(3), axis
    edge = CUTOFF
    do while (product(aint((high - low) / edge) + 1) > MOST_CELLS) ! one far atom makes a vast box
      edge = 2 * edge
    end do
    cells_along = int((high - low) / edge) + 1
    print '(2(i0, " x "), i0, a, i0)', cells_along, ' cells with an edge of ', int(edge)
    allocate (home(n), source=0)
    do axis = 3, 1, -1
      home = home * cells_along(axis) + int((position(:, axis) - low(axis)) / edge)
    end do
    home = home + 1
  end subroutine

  subroutine sort_by_cell
    integer, pointer :: keys(:), values(:)
    real(c_double) :: start, elapsed
    integer :: run, i
    call c_f_pointer(device_memory(c_sizeof(0)), keys, [n])
    call c_f_pointer(device_memory(c_sizeof(0)), values, [n])
    allocate (cell(n), atom(n))
    do concurrent(i=1:n)
      atom(i) = i
    end do
    do run = 1, RUNS
      call prim_copy_to_device(home, keys, ctx)
      call prim_copy_to_device(atom, values, ctx)
      start = seconds()
      call prim_sort_pairs(keys, values, ctx=ctx)
      elapsed = seconds() - start
    end do
    call prim_copy_to_host(keys, cell, ctx)
    call prim_copy_to_host(values, atom, ctx)
    call print_speed('Sort by cell', elapsed, n, 'atoms')
  end subroutine

  subroutine check_list
    integer :: fullest, first_in_cell, i
    call check(all(atom >= 1 .and. atom <= n), 'the list holds atoms')
    call check(all(home(atom) == cell), 'each atom is listed under its cell')
    call check(all(cell(2:) > cell(:n - 1) .or. &
                   cell(2:) == cell(:n - 1) .and. atom(2:) > atom(:n - 1)), &
               'the list is sorted, stably')
    fullest = 0
    first_in_cell = 1
    do i = 1, n
      if (cell(i) /= cell(first_in_cell)) first_in_cell = i
      fullest = max(fullest, i + 1 - first_in_cell)
    end do
    print '(a, i0, a, i0)', 'Correct: ', 1 + count(cell(2:) /= cell(:n - 1)), &
      ' cells are occupied, and the fullest holds ', fullest
  end subroutine

  ! It lasts as long as the context.
  type(c_ptr) function device_memory(bytes_per_atom)
    integer(c_size_t), intent(in) :: bytes_per_atom
    call prim_alloc(n * bytes_per_atom, device_memory, ctx)
  end function

  character(16) function length(angstroms)
    real, intent(in) :: angstroms
    write (length, '(f16.3)') angstroms
    length = adjustl(length)
  end function
end program
