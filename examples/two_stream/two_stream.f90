! An electrostatic particle-in-cell code that runs the two-stream instability, and writes plots to
! two_stream.svg and the field's energy to two_stream.txt. Its results have the same bits on every
! run, and at any number of ranks.
!
!   mpirun two_stream [--gpu] [COUNT]
!
! COUNT is that of all ranks together. It is rounded up, so that all cells start alike.
program two_stream
  use, intrinsic :: iso_fortran_env, only: int64, real64
  !$ use omp_lib, only: omp_set_default_device
  use mpi_f08
  use prim
  use example
  use kernels, only: PIXELS_ACROSS, PIXELS_UP
  use particles
  use plasma
  use plots
  implicit none

  ! Between these steps, the wave has outgrown those that only oscillate, and traps nothing yet.
  integer, parameter :: FIRST_LINEAR = 200, LAST_LINEAR = 320, STEPS = 560

  real(real64), allocatable :: charge(:, :), field(:)
  real(real64) :: energy(STEPS), start
  integer :: rank, total, step

  call MPI_Init
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  !$ call omp_set_default_device(prim_device_of_rank())
  call read_total
  allocate (charge(2, CELLS), field(CELLS))
  !$omp target data map(alloc: charge, field)
  call load(total)
  call deposit(charge)

  start = seconds()
  do step = 1, STEPS
    field(:) = field_of(charge, total)
    energy(step) = sum(field**2) / (2 * CELLS)
    !$omp target update to(field)
    call advance(field)
    call deposit(charge)
  end do
  if (rank == 0) call report((seconds() - start) / STEPS)

  call check_any_order
  call plot
  !$omp end target data
  if (rank == 0) call write_energy('two_stream.txt', energy)
  if (rank == 0) call check_growth
  call MPI_Finalize

contains

  subroutine read_total
    type(options) :: chosen
    type(prim_info) :: info
    chosen = read_options('two_stream [--gpu] [COUNT]', 2**18)
    if (allocated(chosen%file)) call die('"' // chosen%file // '" is not a count')
    total = (chosen%count + 2 * CELLS - 1) / (2 * CELLS) * (2 * CELLS)
    call prim_context_info(info=info)
    if (chosen%needs_gpu .and. all(info%backend /= [PRIM_BACKEND_NVIDIA, PRIM_BACKEND_AMD])) &
      call die('There is no GPU: ' // info%reason)
    if (rank == 0) print '(5a)', 'Running on: ', info%name, ' (', info%reason, ')'
  end subroutine

  subroutine report(elapsed)
    real(real64), intent(in) :: elapsed
    type(prim_stats) :: stats
    call print_speed('A step', elapsed, total, 'particles')
    call prim_context_stats(stats=stats)
    print '(a, i0, a)', 'On rank 0, prim copied ', stats%bytes_staged, ' bytes to or from the host'
  end subroutine

  subroutine check_any_order
    integer(int64) :: bits(2 * CELLS)
    bits = transfer(charge, bits)
    call shuffle
    call deposit(charge)
    call check(all(transfer(charge, bits) == bits), 'shuffled particles deposit the same bits')
    call check(abs(sum(charge) / total - 1) < 1e-12_real64, 'all the charge is still there')
    if (rank == 0) print '(a)', 'Shuffled particles deposit the same bits'
  end subroutine

  subroutine plot
    integer :: counts(PIXELS_ACROSS, PIXELS_UP)
    call picture(counts)
    if (rank == 0) call write_plots('two_stream.svg', counts, energy, LAST_LINEAR)
  end subroutine

  subroutine check_growth
    real(real64) :: rate
    rate = growth_rate_of(energy(FIRST_LINEAR:LAST_LINEAR))
    print '(2(a, f6.4))', 'The wave grows at ', rate, ', and theory says ', GROWTH_RATE
    call check(abs(rate / GROWTH_RATE - 1) < 0.01_real64, 'they agree within 1%')
    print '(a)', 'Correct: they agree within 1%'
  end subroutine
end program
