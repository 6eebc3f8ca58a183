! Kernels of OpenACC's and prim's calls on one async queue, with a mapped count between them.
program openacc_queue
  use, intrinsic :: iso_c_binding, only: c_int, c_ptr
  use prim
  implicit none
  interface ! gfortran's module openacc lacks it
    type(c_ptr) function acc_get_cuda_stream(queue) bind(C)
      import
      integer(c_int), value :: queue
    end function
  end interface
  integer, parameter :: N = 2**20, QUEUE = 1, STEPS = 20
  integer, allocatable :: flags(:), list(:)
  integer, target, asynchronous :: n_listed, first_clear
  integer :: faults(1), stride, i

  allocate (flags(N), list(N))
  faults = 0
  !$acc data create(flags, list, n_listed) copy(faults)
  !$acc update device(faults) async(QUEUE) ! gfortran makes a queue's stream at its first use
  call prim_context_set_stream(stream=acc_get_cuda_stream(QUEUE))
  do stride = 1, STEPS
    !$acc parallel loop async(QUEUE)
    do i = 1, N
      flags(i) = merge(1, 0, mod(i - 1, stride) == 0)
    end do
    call prim_flagged_indices(flags, list, n_listed)
    call prim_argmin(flags, first_clear)
    !$acc parallel loop async(QUEUE) present(n_listed)
    do i = 1, N
      if ((i - 1) * stride < N .and. (i > n_listed .or. list(i) /= (i - 1) * stride + 1)) &
        faults(1) = 1
    end do
  end do
  call prim_wait()
  !$acc end data
  print '(i0, a, i0, a)', n_listed, ' listed, ', faults(1), ' faults'
  if (faults(1) /= 0 .or. n_listed /= ceiling(real(N) / STEPS) .or. first_clear /= 2) error stop
end program
