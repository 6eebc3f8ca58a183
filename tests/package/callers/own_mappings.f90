! With OpenMP or with OpenACC. The program's own kernels come before and after prim's, and no array
! leaves the device.
program own_mappings
  use, intrinsic :: iso_fortran_env, only: int64
  use prim
  implicit none
  integer, parameter :: n = 2**20, odd = 1021
  integer, allocatable :: keys(:)
  integer(int64) :: total
  integer :: i, round, faults
  type(prim_info) :: info
  type(prim_stats) :: stats

  allocate (keys(n), source=0)
  faults = 0
  !$omp target data map(alloc: keys)
  !$acc data create(keys)
  do round = 1, 20
    !$omp target teams distribute parallel do
    !$acc parallel loop
    do i = 1, n
      keys(i) = mod((i - 1) * odd, n) + round ! a permutation
    end do
    call prim_reduce(keys, PRIM_SUM, total)
    call prim_sort(keys)
    if (total /= int(n, int64) * (n - 1) / 2 + int(n, int64) * round) faults = faults + 1
    !$omp target teams distribute parallel do reduction(+: faults)
    !$acc parallel loop reduction(+: faults)
    do i = 1, n
      if (keys(i) /= i - 1 + round) faults = faults + 1
    end do
  end do
  !$acc end data
  !$omp end target data

  call prim_context_info(info=info)
  call prim_context_stats(stats=stats)
  print '(a, ": ", i0, " faults, ", i0, " launches, ", i0, " bytes staged")', &
    trim(info%name), faults, stats%launches, stats%bytes_staged
  if (faults > 0 .or. stats%bytes_staged > 0) error stop 1
end program
