! An ocean model's diagnostics, on a field that has halos and land and is split among the ranks.
! Each is one call on the interior, where it lies on the device. They have the same bits at any
! number of ranks, on the host and on a GPU.
!
!   mpirun ocean [--gpu] [COUNT]
!
! COUNT is about that of all cells.
program ocean
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: real64
  use mpi_f08
  use prim_mpi
  use basin
  use example
  implicit none

  type :: diagnostics
    integer :: n_wet(LAYERS), warmest(3), classes(CLASSES)
    real(real64) :: volume(LAYERS), heat(LAYERS), coldest(LAYERS), total_heat
  end type

  type(options) :: chosen
  type(prim_context) :: ctx
  type(patch) :: own
  type(diagnostics) :: found
  real(real64), pointer, dimension(:, :, :) :: temperature, volume ! these are on the device
  logical, pointer :: wet(:, :, :)
  real(real64) :: start
  integer :: rank, side

  call MPI_Init
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  chosen = read_options('ocean [--gpu] [COUNT]', 10**7)
  if (allocated(chosen%file)) call die('"' // chosen%file // '" is not a count')
  side = max(nint(sqrt(real(chosen%count) / LAYERS)), 8)
  call open_rank_device
  own = patch_of_rank()
  call upload(state_of(own, side))

  call diagnose ! the first calls allocate their scratch
  start = seconds()
  call diagnose
  if (rank == 0) then
    call print_speed('Diagnostics', seconds() - start, side**2 * LAYERS, 'cells')
    call report
    call check_against_intrinsics(state_of(patch([1, 1], [side, side]), side))
  end if
  call prim_context_destroy(ctx)
  call MPI_Finalize

contains

  subroutine diagnose
    associate (world => MPI_COMM_WORLD, &
               t => temperature(HALO + 1:HALO + own%n(1), HALO + 1:HALO + own%n(2), :), &
               v => volume(HALO + 1:HALO + own%n(1), HALO + 1:HALO + own%n(2), :), &
               sea => wet(HALO + 1:HALO + own%n(1), HALO + 1:HALO + own%n(2), :))
      call prim_mpi_count(world, sea, found%n_wet, ctx, dim=[1, 2])
      call prim_mpi_reduce(world, v, PRIM_EXACT_SUM, found%volume, ctx, mask=sea, dim=[1, 2])
      call prim_mpi_dot(world, t, v, PRIM_EXACT_SUM, found%heat, ctx, mask=sea, dim=[1, 2])
      call prim_mpi_dot(world, t, v, PRIM_EXACT_SUM, found%total_heat, ctx, mask=sea)
      call prim_mpi_reduce(world, t, PRIM_MIN, found%coldest, ctx, fill=LAND, dim=[1, 2])
      call prim_mpi_maxloc(world, t, found%warmest, ctx, mask=sea, origin=[own%first, 1])
      call prim_mpi_histogram(world, t, 0, CLASSES * CLASS_WIDTH, found%classes, ctx, mask=sea)
    end associate
  end subroutine

  subroutine open_rank_device
    type(prim_info) :: info
    integer :: stat
    call prim_context_create(ctx, PRIM_RANK_DEVICE, merge(PRIM_REQUIRE_GPU, 0, chosen%needs_gpu), &
                             stat)
    if (stat /= PRIM_OK) call die(prim_last_error(ctx))
    call prim_context_info(ctx, info)
    if (rank == 0) print '(5a)', 'Running on: ', info%name, ' (', info%reason, ')'
  end subroutine

  type(patch) function patch_of_rank() result(part)
    integer :: ranks, grid(2), place(2)
    call MPI_Comm_size(MPI_COMM_WORLD, ranks)
    grid = 0
    call MPI_Dims_create(ranks, 2, grid)
    place = [mod(rank, grid(1)), rank / grid(1)]
    part%first = 1 + side * place / grid
    part%n = 1 + side * (place + 1) / grid - part%first
  end function

  type(c_ptr) function room_for(cells, bits) result(memory)
    integer(c_size_t), intent(in) :: cells
    integer, intent(in) :: bits
    call prim_alloc(cells * (bits / 8), memory, ctx)
  end function

  subroutine upload(host)
    type(state), intent(in) :: host
    associate (cells => size(host%wet, kind=c_size_t), extents => shape(host%wet))
      call c_f_pointer(room_for(cells, storage_size(host%temperature)), temperature, extents)
      call c_f_pointer(room_for(cells, storage_size(host%volume)), volume, extents)
      call c_f_pointer(room_for(cells, storage_size(host%wet)), wet, extents)
    end associate
    call prim_copy_to_device(host%temperature, temperature, ctx)
    call prim_copy_to_device(host%volume, volume, ctx)
    call prim_copy_to_device(host%wet, wet, ctx)
  end subroutine

  ! Seventeen digits tell any two doubles apart.
  subroutine report
    integer :: k
    print '(a5, a11, 3a24)', 'Layer', 'Wet cells', 'Volume', 'Mean temperature', 'Coldest'
    do k = 1, LAYERS
      print '(i5, i11, 3es24.16)', k, found%n_wet(k), found%volume(k), &
        found%heat(k) / found%volume(k), found%coldest(k)
    end do
    print '(a, es23.16)', 'Temperature times volume:', found%total_heat
    print '(a, 3(1x, i0))', 'The warmest cell:', found%warmest
    print '(a, i0, a, *(1x, i0))', 'Cells in classes of ', CLASS_WIDTH, ' degrees:', found%classes
  end subroutine

  subroutine check_against_intrinsics(whole)
    type(state), intent(in) :: whole
    integer :: k
    associate (t => whole%temperature(1:side, 1:side, :), v => whole%volume(1:side, 1:side, :), &
               sea => whole%wet(1:side, 1:side, :))
      do k = 1, LAYERS
        call check(found%n_wet(k) == count(sea(:, :, k)) .and. &
                   found%coldest(k) == minval(t(:, :, k), sea(:, :, k)) .and. &
                   is_near(found%volume(k), sum(v(:, :, k), sea(:, :, k))) .and. &
                   is_near(found%heat(k), sum(t(:, :, k) * v(:, :, k), sea(:, :, k))), &
                   'each layer agrees with the intrinsics')
      end do
      call check(is_near(found%total_heat, sum(t * v, sea)), 'the heat agrees')
      call check(all(found%warmest == maxloc(t, sea)), 'that is the warmest cell')
      call check(all(found%classes == [(count(aint(t / CLASS_WIDTH) == k), k = 0, CLASSES - 1)]), &
                 'the classes agree')
    end associate
    print '(a)', 'Correct: the intrinsics agree, but for their rounding'
  end subroutine

  logical function is_near(exact, rounded)
    real(real64), intent(in) :: exact, rounded
    is_near = abs(exact - rounded) <= side**2 * epsilon(exact) * LAYERS * exact
  end function
end program
