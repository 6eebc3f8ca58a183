! The list of the points where a mask is true, as a climate model makes one of its cloudy points so
! that its physics visits those alone. It equals pack([(i, i = 1, n)], mask).
!
!   index_list [--gpu] [COUNT]
!
! The program needs no offload compiler. Its arrays reach the device through prim_alloc, and only
! prim's calls may touch them there.
program index_list
  use, intrinsic :: iso_c_binding
  use prim
  use example
  implicit none
  integer, parameter :: RUNS = 3

  type(options) :: chosen
  type(prim_context) :: ctx
  type(c_ptr) :: memory
  real, allocatable :: humidity(:)
  logical, allocatable :: is_cloudy(:)
  logical, pointer :: device_mask(:)
  integer, pointer :: device_list(:)
  real(c_double) :: start
  integer :: n, n_cloudy, run

  chosen = read_options('index_list [--gpu] [COUNT]', 10000000)
  if (allocated(chosen%file)) call die('"' // chosen%file // '" is not a count')
  ctx = open_device(chosen)
  n = chosen%count
  allocate (humidity(n))
  call random_init(repeatable=.true., image_distinct=.false.)
  call random_number(humidity)
  is_cloudy = humidity > 0.7

  call prim_alloc(n * int(storage_size(device_mask) / 8, c_size_t), memory, ctx)
  call c_f_pointer(memory, device_mask, [n])
  call prim_alloc(n * int(storage_size(device_list) / 8, c_size_t), memory, ctx)
  call c_f_pointer(memory, device_list, [n])
  call prim_copy_to_device(is_cloudy, device_mask, ctx)

  do run = 1, RUNS
    start = seconds()
    call prim_flagged_indices(device_mask, device_list, n_cloudy, ctx)
    call print_speed(merge('First run', 'Next run ', run == 1), seconds() - start, n, 'points')
    if (run == 1) call prim_context_reset_stats(ctx)
  end do
  call check_all_stayed_on_device
  call check_list
  call prim_context_destroy(ctx)

contains

  subroutine check_all_stayed_on_device
    type(prim_stats) :: stats
    call prim_context_stats(ctx, stats)
    print '(3(a, i0), a)', 'After the first: ', stats%launches, ' launches, ', stats%allocations, &
      ' allocations, ', stats%bytes_staged, ' bytes to or from the host'
    call check(stats%allocations == 0 .and. stats%bytes_staged == 0, &
               'everything stayed on the device')
  end subroutine

  subroutine check_list
    integer, allocatable :: list(:)
    integer :: i
    call check(n_cloudy == count(is_cloudy), 'the list is as long as count says')
    allocate (list(n_cloudy))
    call prim_copy_to_host(device_list(:n_cloudy), list, ctx)
    call check(all(list == pack([(i, i = 1, n)], is_cloudy)), 'the list equals that of pack')
    print '(2(a, i0), a)', 'Correct: ', n_cloudy, ' of ', n, ' points are listed, as by pack'
  end subroutine
end program
