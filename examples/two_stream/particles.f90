! This rank's particles, which live on its device, and the steps that prim takes for them.
module particles
  use, intrinsic :: iso_fortran_env, only: real64
  use mpi_f08
  use prim_mpi
  use example, only: die
  use kernels
  use plasma
  implicit none
  private
  public :: load, advance, deposit, shuffle, picture

  integer :: n, ranks
  real(real64), allocatable :: x(:), v(:), new_x(:), new_v(:), share(:, :)
  integer, allocatable :: key(:), offsets(:)

contains

  ! Both beams are evenly spaced, but for the faint wave that is to grow.
  subroutine load(total)
    integer, intent(in) :: total
    real(real64), parameter :: FAINT = 1e-5_real64
    integer :: rank, first, i
    call MPI_Comm_rank(MPI_COMM_WORLD, rank)
    call MPI_Comm_size(MPI_COMM_WORLD, ranks)
    first = total / CELLS * cells_before(rank)
    n = total / CELLS * cells_before(rank + 1) - first
    allocate (x(n), v(n), key(n), offsets(CELLS + 1))
    do i = 1, n
      v(i) = merge(1, -1, mod(i, 2) == 0)
      x(i) = ((first + i - 1) / 2 + 0.5_real64) * (2 * CELLS) / total
      x(i) = x(i) - FAINT * sin(2 * PI * x(i) / CELLS)
    end do
    key = rank
    !$omp target enter data map(alloc: offsets)
    call move_to_device(n)
  end subroutine

  subroutine advance(field)
    real(real64), intent(in) :: field(CELLS)
    call push(n, field, ranks, x, v, key)
    call send_to_owners
    call find_cells(n, new_x, key)
    call prim_regroup_copy(key(:n), offsets, new_x(:n), x(:n), new_v(:n), v(:n))
  end subroutine

  ! If one rank lacks room, nothing has moved on any, and each knows how much it needs.
  subroutine send_to_owners
    integer :: new_n, stat
    new_n = 0
    call prim_mpi_redistribute(MPI_COMM_WORLD, key(:n), new_n, x(:n), new_x, v(:n), new_v, &
                               stat=stat)
    if (stat == PRIM_ERROR_MEMORY) then
      if (new_n > size(x)) call grow(new_n + min(new_n / 4, huge(n) - new_n))
      call prim_mpi_redistribute(MPI_COMM_WORLD, key(:n), new_n, x(:n), new_x, v(:n), new_v)
    else if (stat /= PRIM_OK) then
      call die(prim_last_error())
    end if
    n = new_n
  end subroutine

  ! A cell's sum comes from one rank, and the others add zeros, so MPI rounds nothing.
  subroutine deposit(charge)
    real(real64), intent(out) :: charge(2, CELLS)
    call weigh(n, x, key, share)
    call clear(charge)
    call prim_scatter_reduce(share(:, :n), key(:n), PRIM_SUM, charge)
    !$omp target update from(charge)
    call MPI_Allreduce(MPI_IN_PLACE, charge, size(charge), MPI_DOUBLE_PRECISION, MPI_SUM, &
                       MPI_COMM_WORLD)
  end subroutine

  subroutine shuffle
    call scramble(n, key)
    call prim_sort(key(:n), x(:n))
    call scramble(n, key)
    call prim_sort(key(:n), v(:n))
  end subroutine

  ! How many particles of all ranks each pixel of phase space has.
  subroutine picture(counts)
    integer, intent(out) :: counts(PIXELS_ACROSS, PIXELS_UP)
    call find_pixels(n, x, v, key)
    call prim_mpi_histogram(MPI_COMM_WORLD, key(:n), 0, size(counts), counts)
  end subroutine

  integer function cells_before(rank)
    integer, intent(in) :: rank
    cells_before = (rank * CELLS + ranks - 1) / ranks
  end function

  subroutine grow(capacity)
    integer, intent(in) :: capacity
    !$omp target exit data map(from: x, v, key) map(delete: new_x, new_v, share)
    deallocate (new_x, new_v, share)
    x = reshape(x, [capacity], pad=[0.0_real64])
    v = reshape(v, [capacity], pad=[0.0_real64])
    key = reshape(key, [capacity], pad=[0])
    call move_to_device(capacity)
  end subroutine

  subroutine move_to_device(capacity)
    integer, intent(in) :: capacity
    allocate (new_x(capacity), new_v(capacity), share(2, capacity))
    !$omp target enter data map(to: x, v, key) map(alloc: new_x, new_v, share)
  end subroutine
end module
