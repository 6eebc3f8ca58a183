! The constants and types of prim/api/types.h, context.h, field.h and scratch.h.
module prim_types
  use, intrinsic :: iso_c_binding, only: c_double, c_funptr, c_int, c_int64_t, c_null_ptr, c_ptr
  implicit none
  private :: c_double, c_funptr, c_int, c_int64_t, c_null_ptr, c_ptr

  integer, parameter :: PRIM_OK = 0, PRIM_ERROR_ARGUMENT = 1, PRIM_ERROR_MAPPING = 2, &
                        PRIM_ERROR_MEMORY = 3, PRIM_ERROR_DEVICE = 4, PRIM_MEASURED = 5

  integer(c_int64_t), parameter :: PRIM_NO_LIMIT = huge(0_c_int64_t)

  integer(c_int), parameter :: PRIM_SUM = 1, PRIM_PROD = 2, PRIM_MIN = 3, PRIM_MAX = 4, &
                               PRIM_AND = 5, PRIM_OR = 6, PRIM_XOR = 7, PRIM_EXACT_SUM = 8

  integer, parameter :: PRIM_HOST = -1, PRIM_DEFAULT_DEVICE = -2, PRIM_RANK_DEVICE = -3

  integer, parameter :: PRIM_DEVICE_POINTERS = 1, PRIM_REQUIRE_MAPPED = 2, PRIM_REQUIRE_GPU = 4, &
                        PRIM_QUEUED = 8

  integer, parameter :: PRIM_BACKEND_HOST = 0, PRIM_BACKEND_NVIDIA = 1, PRIM_BACKEND_AMD = 2, &
                        PRIM_BACKEND_CPU_DEVICE = 3, PRIM_BACKEND_EMULATOR = 4

  ! Until it is created, it stands for the thread's default context.
  type :: prim_context
    type(c_ptr) :: handle = c_null_ptr ! C's prim_context *
  end type

  type :: prim_info
    integer :: backend, device, lanes, host_threads
    character(:), allocatable :: name, reason
  end type

  type, bind(C) :: prim_stats
    integer(c_int64_t) :: launches, bytes_staged, allocations, peak_scratch
  end type

  type, bind(C) :: prim_summary
    integer(c_int64_t) :: count, nans
    real(c_double) :: min, max, sum, mean, variance
  end type

  type, bind(C) :: prim_allocator
    type(c_funptr) :: allocate, release
    type(c_ptr) :: pool = c_null_ptr
  end type
end module
