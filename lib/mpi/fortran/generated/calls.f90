! Written by lib/fortran/generator. Change its tables, not this file.

! Each call, by the rank of its main array and by type.
module prim_mpi_calls
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_courses
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_mpi_courses
  implicit none
  private

  public :: prim_mpi_reduce
  interface prim_mpi_reduce
    module procedure reduce_1d_i8_i64, reduce_1d_i8_i8, reduce_1d_i16_i16, reduce_1d_i16_i64, &
        reduce_1d_i32_i32, reduce_1d_i32_i64, reduce_1d_i64_i64, reduce_1d_r32_r32, &
        reduce_1d_r32_r64, reduce_1d_r64_r64, reduce_1d_c32_c32, reduce_1d_c32_c64, &
        reduce_1d_c64_c64, reduce_0d, reduce_2d_i8_i64, reduce_2d_i8_i8, reduce_2d_i16_i16, &
        reduce_2d_i16_i64, reduce_2d_i32_i32, reduce_2d_i32_i64, reduce_2d_i64_i64, &
        reduce_2d_r32_r32, reduce_2d_r32_r64, reduce_2d_r64_r64, reduce_2d_c32_c32, &
        reduce_2d_c32_c64, reduce_2d_c64_c64, reduce_3d_i8_i64, reduce_3d_i8_i8, &
        reduce_3d_i16_i16, reduce_3d_i16_i64, reduce_3d_i32_i32, reduce_3d_i32_i64, &
        reduce_3d_i64_i64, reduce_3d_r32_r32, reduce_3d_r32_r64, reduce_3d_r64_r64, &
        reduce_3d_c32_c32, reduce_3d_c32_c64, reduce_3d_c64_c64, reduce_4d_i8_i64, &
        reduce_4d_i8_i8, reduce_4d_i16_i16, reduce_4d_i16_i64, reduce_4d_i32_i32, &
        reduce_4d_i32_i64, reduce_4d_i64_i64, reduce_4d_r32_r32, reduce_4d_r32_r64, &
        reduce_4d_r64_r64, reduce_4d_c32_c32, reduce_4d_c32_c64, reduce_4d_c64_c64, &
        reduce_5d_i8_i64, reduce_5d_i8_i8, reduce_5d_i16_i16, reduce_5d_i16_i64, &
        reduce_5d_i32_i32, reduce_5d_i32_i64, reduce_5d_i64_i64, reduce_5d_r32_r32, &
        reduce_5d_r32_r64, reduce_5d_r64_r64, reduce_5d_c32_c32, reduce_5d_c32_c64, &
        reduce_5d_c64_c64, reduce_6d_i8_i64, reduce_6d_i8_i8, reduce_6d_i16_i16, &
        reduce_6d_i16_i64, reduce_6d_i32_i32, reduce_6d_i32_i64, reduce_6d_i64_i64, &
        reduce_6d_r32_r32, reduce_6d_r32_r64, reduce_6d_r64_r64, reduce_6d_c32_c32, &
        reduce_6d_c32_c64, reduce_6d_c64_c64, reduce_7d_i8_i64, reduce_7d_i8_i8, &
        reduce_7d_i16_i16, reduce_7d_i16_i64, reduce_7d_i32_i32, reduce_7d_i32_i64, &
        reduce_7d_i64_i64, reduce_7d_r32_r32, reduce_7d_r32_r64, reduce_7d_r64_r64, &
        reduce_7d_c32_c32, reduce_7d_c32_c64, reduce_7d_c64_c64
  end interface

  public :: prim_mpi_dot
  interface prim_mpi_dot
    module procedure dot_1d_i8_i8_i64, dot_1d_i8_i8_i8, dot_1d_i16_i16_i16, dot_1d_i16_i16_i64, &
        dot_1d_i32_i32_i32, dot_1d_i32_i32_i64, dot_1d_i64_i64_i64, dot_1d_r32_r32_r32, &
        dot_1d_r32_r32_r64, dot_1d_r64_r64_r64, dot_1d_c32_c32_c32, dot_1d_c32_c32_c64, &
        dot_1d_c64_c64_c64, dot_0d, dot_2d_i8_i8_i64, dot_2d_i8_i8_i8, dot_2d_i16_i16_i16, &
        dot_2d_i16_i16_i64, dot_2d_i32_i32_i32, dot_2d_i32_i32_i64, dot_2d_i64_i64_i64, &
        dot_2d_r32_r32_r32, dot_2d_r32_r32_r64, dot_2d_r64_r64_r64, dot_2d_c32_c32_c32, &
        dot_2d_c32_c32_c64, dot_2d_c64_c64_c64, dot_3d_i8_i8_i64, dot_3d_i8_i8_i8, &
        dot_3d_i16_i16_i16, dot_3d_i16_i16_i64, dot_3d_i32_i32_i32, dot_3d_i32_i32_i64, &
        dot_3d_i64_i64_i64, dot_3d_r32_r32_r32, dot_3d_r32_r32_r64, dot_3d_r64_r64_r64, &
        dot_3d_c32_c32_c32, dot_3d_c32_c32_c64, dot_3d_c64_c64_c64, dot_4d_i8_i8_i64, &
        dot_4d_i8_i8_i8, dot_4d_i16_i16_i16, dot_4d_i16_i16_i64, dot_4d_i32_i32_i32, &
        dot_4d_i32_i32_i64, dot_4d_i64_i64_i64, dot_4d_r32_r32_r32, dot_4d_r32_r32_r64, &
        dot_4d_r64_r64_r64, dot_4d_c32_c32_c32, dot_4d_c32_c32_c64, dot_4d_c64_c64_c64, &
        dot_5d_i8_i8_i64, dot_5d_i8_i8_i8, dot_5d_i16_i16_i16, dot_5d_i16_i16_i64, &
        dot_5d_i32_i32_i32, dot_5d_i32_i32_i64, dot_5d_i64_i64_i64, dot_5d_r32_r32_r32, &
        dot_5d_r32_r32_r64, dot_5d_r64_r64_r64, dot_5d_c32_c32_c32, dot_5d_c32_c32_c64, &
        dot_5d_c64_c64_c64, dot_6d_i8_i8_i64, dot_6d_i8_i8_i8, dot_6d_i16_i16_i16, &
        dot_6d_i16_i16_i64, dot_6d_i32_i32_i32, dot_6d_i32_i32_i64, dot_6d_i64_i64_i64, &
        dot_6d_r32_r32_r32, dot_6d_r32_r32_r64, dot_6d_r64_r64_r64, dot_6d_c32_c32_c32, &
        dot_6d_c32_c32_c64, dot_6d_c64_c64_c64, dot_7d_i8_i8_i64, dot_7d_i8_i8_i8, &
        dot_7d_i16_i16_i16, dot_7d_i16_i16_i64, dot_7d_i32_i32_i32, dot_7d_i32_i32_i64, &
        dot_7d_i64_i64_i64, dot_7d_r32_r32_r32, dot_7d_r32_r32_r64, dot_7d_r64_r64_r64, &
        dot_7d_c32_c32_c32, dot_7d_c32_c32_c64, dot_7d_c64_c64_c64
  end interface

  public :: prim_mpi_norm2
  interface prim_mpi_norm2
    module procedure norm2_1d_r32_r32, norm2_1d_r32_r64, norm2_1d_r64_r64, norm2_1d_c32_r32, &
        norm2_1d_c32_r64, norm2_1d_c64_r64, norm2_0d, norm2_2d_r32_r32, norm2_2d_r32_r64, &
        norm2_2d_r64_r64, norm2_2d_c32_r32, norm2_2d_c32_r64, norm2_2d_c64_r64, norm2_3d_r32_r32, &
        norm2_3d_r32_r64, norm2_3d_r64_r64, norm2_3d_c32_r32, norm2_3d_c32_r64, norm2_3d_c64_r64, &
        norm2_4d_r32_r32, norm2_4d_r32_r64, norm2_4d_r64_r64, norm2_4d_c32_r32, norm2_4d_c32_r64, &
        norm2_4d_c64_r64, norm2_5d_r32_r32, norm2_5d_r32_r64, norm2_5d_r64_r64, norm2_5d_c32_r32, &
        norm2_5d_c32_r64, norm2_5d_c64_r64, norm2_6d_r32_r32, norm2_6d_r32_r64, norm2_6d_r64_r64, &
        norm2_6d_c32_r32, norm2_6d_c32_r64, norm2_6d_c64_r64, norm2_7d_r32_r32, norm2_7d_r32_r64, &
        norm2_7d_r64_r64, norm2_7d_c32_r32, norm2_7d_c32_r64, norm2_7d_c64_r64
  end interface

  public :: prim_mpi_summarize
  interface prim_mpi_summarize
    module procedure summarize_1d_i8, summarize_1d_i16, summarize_1d_i32, summarize_1d_i64, &
        summarize_1d_r32, summarize_1d_r64, summarize_0d, summarize_2d_i8, summarize_2d_i16, &
        summarize_2d_i32, summarize_2d_i64, summarize_2d_r32, summarize_2d_r64, summarize_3d_i8, &
        summarize_3d_i16, summarize_3d_i32, summarize_3d_i64, summarize_3d_r32, summarize_3d_r64, &
        summarize_4d_i8, summarize_4d_i16, summarize_4d_i32, summarize_4d_i64, summarize_4d_r32, &
        summarize_4d_r64, summarize_5d_i8, summarize_5d_i16, summarize_5d_i32, summarize_5d_i64, &
        summarize_5d_r32, summarize_5d_r64, summarize_6d_i8, summarize_6d_i16, summarize_6d_i32, &
        summarize_6d_i64, summarize_6d_r32, summarize_6d_r64, summarize_7d_i8, summarize_7d_i16, &
        summarize_7d_i32, summarize_7d_i64, summarize_7d_r32, summarize_7d_r64
  end interface

  public :: prim_mpi_count
  interface prim_mpi_count
    module procedure count_1d_l8_i32, count_1d_l8_i64, count_1d_l16_i32, count_1d_l16_i64, &
        count_1d_l32_i32, count_1d_l32_i64, count_1d_l64_i32, count_1d_l64_i64, count_1d_i8_i32, &
        count_1d_i8_i64, count_1d_i16_i32, count_1d_i16_i64, count_1d_i32_i32, count_1d_i32_i64, &
        count_1d_i64_i32, count_1d_i64_i64, count_0d, count_2d_l8_i32, count_2d_l8_i64, &
        count_2d_l16_i32, count_2d_l16_i64, count_2d_l32_i32, count_2d_l32_i64, count_2d_l64_i32, &
        count_2d_l64_i64, count_2d_i8_i32, count_2d_i8_i64, count_2d_i16_i32, count_2d_i16_i64, &
        count_2d_i32_i32, count_2d_i32_i64, count_2d_i64_i32, count_2d_i64_i64, count_3d_l8_i32, &
        count_3d_l8_i64, count_3d_l16_i32, count_3d_l16_i64, count_3d_l32_i32, count_3d_l32_i64, &
        count_3d_l64_i32, count_3d_l64_i64, count_3d_i8_i32, count_3d_i8_i64, count_3d_i16_i32, &
        count_3d_i16_i64, count_3d_i32_i32, count_3d_i32_i64, count_3d_i64_i32, count_3d_i64_i64, &
        count_4d_l8_i32, count_4d_l8_i64, count_4d_l16_i32, count_4d_l16_i64, count_4d_l32_i32, &
        count_4d_l32_i64, count_4d_l64_i32, count_4d_l64_i64, count_4d_i8_i32, count_4d_i8_i64, &
        count_4d_i16_i32, count_4d_i16_i64, count_4d_i32_i32, count_4d_i32_i64, count_4d_i64_i32, &
        count_4d_i64_i64, count_5d_l8_i32, count_5d_l8_i64, count_5d_l16_i32, count_5d_l16_i64, &
        count_5d_l32_i32, count_5d_l32_i64, count_5d_l64_i32, count_5d_l64_i64, count_5d_i8_i32, &
        count_5d_i8_i64, count_5d_i16_i32, count_5d_i16_i64, count_5d_i32_i32, count_5d_i32_i64, &
        count_5d_i64_i32, count_5d_i64_i64, count_6d_l8_i32, count_6d_l8_i64, count_6d_l16_i32, &
        count_6d_l16_i64, count_6d_l32_i32, count_6d_l32_i64, count_6d_l64_i32, count_6d_l64_i64, &
        count_6d_i8_i32, count_6d_i8_i64, count_6d_i16_i32, count_6d_i16_i64, count_6d_i32_i32, &
        count_6d_i32_i64, count_6d_i64_i32, count_6d_i64_i64, count_7d_l8_i32, count_7d_l8_i64, &
        count_7d_l16_i32, count_7d_l16_i64, count_7d_l32_i32, count_7d_l32_i64, count_7d_l64_i32, &
        count_7d_l64_i64, count_7d_i8_i32, count_7d_i8_i64, count_7d_i16_i32, count_7d_i16_i64, &
        count_7d_i32_i32, count_7d_i32_i64, count_7d_i64_i32, count_7d_i64_i64
  end interface

  public :: prim_mpi_any
  interface prim_mpi_any
    module procedure any_1d_l8, any_1d_l16, any_1d_l32, any_1d_l64, any_1d_i8, any_1d_i16, &
        any_1d_i32, any_1d_i64, any_0d, any_2d_l8, any_2d_l16, any_2d_l32, any_2d_l64, any_2d_i8, &
        any_2d_i16, any_2d_i32, any_2d_i64, any_3d_l8, any_3d_l16, any_3d_l32, any_3d_l64, &
        any_3d_i8, any_3d_i16, any_3d_i32, any_3d_i64, any_4d_l8, any_4d_l16, any_4d_l32, &
        any_4d_l64, any_4d_i8, any_4d_i16, any_4d_i32, any_4d_i64, any_5d_l8, any_5d_l16, &
        any_5d_l32, any_5d_l64, any_5d_i8, any_5d_i16, any_5d_i32, any_5d_i64, any_6d_l8, &
        any_6d_l16, any_6d_l32, any_6d_l64, any_6d_i8, any_6d_i16, any_6d_i32, any_6d_i64, &
        any_7d_l8, any_7d_l16, any_7d_l32, any_7d_l64, any_7d_i8, any_7d_i16, any_7d_i32, any_7d_i64
  end interface

  public :: prim_mpi_all
  interface prim_mpi_all
    module procedure all_1d_l8, all_1d_l16, all_1d_l32, all_1d_l64, all_1d_i8, all_1d_i16, &
        all_1d_i32, all_1d_i64, all_0d, all_2d_l8, all_2d_l16, all_2d_l32, all_2d_l64, all_2d_i8, &
        all_2d_i16, all_2d_i32, all_2d_i64, all_3d_l8, all_3d_l16, all_3d_l32, all_3d_l64, &
        all_3d_i8, all_3d_i16, all_3d_i32, all_3d_i64, all_4d_l8, all_4d_l16, all_4d_l32, &
        all_4d_l64, all_4d_i8, all_4d_i16, all_4d_i32, all_4d_i64, all_5d_l8, all_5d_l16, &
        all_5d_l32, all_5d_l64, all_5d_i8, all_5d_i16, all_5d_i32, all_5d_i64, all_6d_l8, &
        all_6d_l16, all_6d_l32, all_6d_l64, all_6d_i8, all_6d_i16, all_6d_i32, all_6d_i64, &
        all_7d_l8, all_7d_l16, all_7d_l32, all_7d_l64, all_7d_i8, all_7d_i16, all_7d_i32, all_7d_i64
  end interface

  public :: prim_mpi_minloc
  interface prim_mpi_minloc
    module procedure minloc_1d_i8_i32, minloc_1d_i8_i64, minloc_1d_i16_i32, minloc_1d_i16_i64, &
        minloc_1d_i32_i32, minloc_1d_i32_i64, minloc_1d_i64_i32, minloc_1d_i64_i64, &
        minloc_1d_r32_i32, minloc_1d_r32_i64, minloc_1d_r64_i32, minloc_1d_r64_i64, minloc_0d, &
        minloc_2d_i8_i32, minloc_2d_i8_i64, minloc_2d_i16_i32, minloc_2d_i16_i64, &
        minloc_2d_i32_i32, minloc_2d_i32_i64, minloc_2d_i64_i32, minloc_2d_i64_i64, &
        minloc_2d_r32_i32, minloc_2d_r32_i64, minloc_2d_r64_i32, minloc_2d_r64_i64, &
        minloc_3d_i8_i32, minloc_3d_i8_i64, minloc_3d_i16_i32, minloc_3d_i16_i64, &
        minloc_3d_i32_i32, minloc_3d_i32_i64, minloc_3d_i64_i32, minloc_3d_i64_i64, &
        minloc_3d_r32_i32, minloc_3d_r32_i64, minloc_3d_r64_i32, minloc_3d_r64_i64, &
        minloc_4d_i8_i32, minloc_4d_i8_i64, minloc_4d_i16_i32, minloc_4d_i16_i64, &
        minloc_4d_i32_i32, minloc_4d_i32_i64, minloc_4d_i64_i32, minloc_4d_i64_i64, &
        minloc_4d_r32_i32, minloc_4d_r32_i64, minloc_4d_r64_i32, minloc_4d_r64_i64, &
        minloc_5d_i8_i32, minloc_5d_i8_i64, minloc_5d_i16_i32, minloc_5d_i16_i64, &
        minloc_5d_i32_i32, minloc_5d_i32_i64, minloc_5d_i64_i32, minloc_5d_i64_i64, &
        minloc_5d_r32_i32, minloc_5d_r32_i64, minloc_5d_r64_i32, minloc_5d_r64_i64, &
        minloc_6d_i8_i32, minloc_6d_i8_i64, minloc_6d_i16_i32, minloc_6d_i16_i64, &
        minloc_6d_i32_i32, minloc_6d_i32_i64, minloc_6d_i64_i32, minloc_6d_i64_i64, &
        minloc_6d_r32_i32, minloc_6d_r32_i64, minloc_6d_r64_i32, minloc_6d_r64_i64, &
        minloc_7d_i8_i32, minloc_7d_i8_i64, minloc_7d_i16_i32, minloc_7d_i16_i64, &
        minloc_7d_i32_i32, minloc_7d_i32_i64, minloc_7d_i64_i32, minloc_7d_i64_i64, &
        minloc_7d_r32_i32, minloc_7d_r32_i64, minloc_7d_r64_i32, minloc_7d_r64_i64
  end interface

  public :: prim_mpi_maxloc
  interface prim_mpi_maxloc
    module procedure maxloc_1d_i8_i32, maxloc_1d_i8_i64, maxloc_1d_i16_i32, maxloc_1d_i16_i64, &
        maxloc_1d_i32_i32, maxloc_1d_i32_i64, maxloc_1d_i64_i32, maxloc_1d_i64_i64, &
        maxloc_1d_r32_i32, maxloc_1d_r32_i64, maxloc_1d_r64_i32, maxloc_1d_r64_i64, maxloc_0d, &
        maxloc_2d_i8_i32, maxloc_2d_i8_i64, maxloc_2d_i16_i32, maxloc_2d_i16_i64, &
        maxloc_2d_i32_i32, maxloc_2d_i32_i64, maxloc_2d_i64_i32, maxloc_2d_i64_i64, &
        maxloc_2d_r32_i32, maxloc_2d_r32_i64, maxloc_2d_r64_i32, maxloc_2d_r64_i64, &
        maxloc_3d_i8_i32, maxloc_3d_i8_i64, maxloc_3d_i16_i32, maxloc_3d_i16_i64, &
        maxloc_3d_i32_i32, maxloc_3d_i32_i64, maxloc_3d_i64_i32, maxloc_3d_i64_i64, &
        maxloc_3d_r32_i32, maxloc_3d_r32_i64, maxloc_3d_r64_i32, maxloc_3d_r64_i64, &
        maxloc_4d_i8_i32, maxloc_4d_i8_i64, maxloc_4d_i16_i32, maxloc_4d_i16_i64, &
        maxloc_4d_i32_i32, maxloc_4d_i32_i64, maxloc_4d_i64_i32, maxloc_4d_i64_i64, &
        maxloc_4d_r32_i32, maxloc_4d_r32_i64, maxloc_4d_r64_i32, maxloc_4d_r64_i64, &
        maxloc_5d_i8_i32, maxloc_5d_i8_i64, maxloc_5d_i16_i32, maxloc_5d_i16_i64, &
        maxloc_5d_i32_i32, maxloc_5d_i32_i64, maxloc_5d_i64_i32, maxloc_5d_i64_i64, &
        maxloc_5d_r32_i32, maxloc_5d_r32_i64, maxloc_5d_r64_i32, maxloc_5d_r64_i64, &
        maxloc_6d_i8_i32, maxloc_6d_i8_i64, maxloc_6d_i16_i32, maxloc_6d_i16_i64, &
        maxloc_6d_i32_i32, maxloc_6d_i32_i64, maxloc_6d_i64_i32, maxloc_6d_i64_i64, &
        maxloc_6d_r32_i32, maxloc_6d_r32_i64, maxloc_6d_r64_i32, maxloc_6d_r64_i64, &
        maxloc_7d_i8_i32, maxloc_7d_i8_i64, maxloc_7d_i16_i32, maxloc_7d_i16_i64, &
        maxloc_7d_i32_i32, maxloc_7d_i32_i64, maxloc_7d_i64_i32, maxloc_7d_i64_i64, &
        maxloc_7d_r32_i32, maxloc_7d_r32_i64, maxloc_7d_r64_i32, maxloc_7d_r64_i64
  end interface

  public :: prim_mpi_argmin
  interface prim_mpi_argmin
    module procedure argmin_1d_i8_i32, argmin_1d_i8_i64, argmin_1d_i16_i32, argmin_1d_i16_i64, &
        argmin_1d_i32_i32, argmin_1d_i32_i64, argmin_1d_i64_i32, argmin_1d_i64_i64, &
        argmin_1d_r32_i32, argmin_1d_r32_i64, argmin_1d_r64_i32, argmin_1d_r64_i64, argmin_0d, &
        argmin_2d_i8, argmin_2d_i16, argmin_2d_i32, argmin_2d_i64, argmin_2d_r32, argmin_2d_r64, &
        argmin_3d_i8, argmin_3d_i16, argmin_3d_i32, argmin_3d_i64, argmin_3d_r32, argmin_3d_r64, &
        argmin_4d_i8, argmin_4d_i16, argmin_4d_i32, argmin_4d_i64, argmin_4d_r32, argmin_4d_r64, &
        argmin_5d_i8, argmin_5d_i16, argmin_5d_i32, argmin_5d_i64, argmin_5d_r32, argmin_5d_r64, &
        argmin_6d_i8, argmin_6d_i16, argmin_6d_i32, argmin_6d_i64, argmin_6d_r32, argmin_6d_r64, &
        argmin_7d_i8, argmin_7d_i16, argmin_7d_i32, argmin_7d_i64, argmin_7d_r32, argmin_7d_r64
  end interface

  public :: prim_mpi_argmax
  interface prim_mpi_argmax
    module procedure argmax_1d_i8_i32, argmax_1d_i8_i64, argmax_1d_i16_i32, argmax_1d_i16_i64, &
        argmax_1d_i32_i32, argmax_1d_i32_i64, argmax_1d_i64_i32, argmax_1d_i64_i64, &
        argmax_1d_r32_i32, argmax_1d_r32_i64, argmax_1d_r64_i32, argmax_1d_r64_i64, argmax_0d, &
        argmax_2d_i8, argmax_2d_i16, argmax_2d_i32, argmax_2d_i64, argmax_2d_r32, argmax_2d_r64, &
        argmax_3d_i8, argmax_3d_i16, argmax_3d_i32, argmax_3d_i64, argmax_3d_r32, argmax_3d_r64, &
        argmax_4d_i8, argmax_4d_i16, argmax_4d_i32, argmax_4d_i64, argmax_4d_r32, argmax_4d_r64, &
        argmax_5d_i8, argmax_5d_i16, argmax_5d_i32, argmax_5d_i64, argmax_5d_r32, argmax_5d_r64, &
        argmax_6d_i8, argmax_6d_i16, argmax_6d_i32, argmax_6d_i64, argmax_6d_r32, argmax_6d_r64, &
        argmax_7d_i8, argmax_7d_i16, argmax_7d_i32, argmax_7d_i64, argmax_7d_r32, argmax_7d_r64
  end interface

  public :: prim_mpi_accumulator_merge
  interface prim_mpi_accumulator_merge
    module procedure accumulator_merge_1d, accumulator_merge_0d, accumulator_merge_2d, &
        accumulator_merge_3d, accumulator_merge_4d, accumulator_merge_5d, accumulator_merge_6d, &
        accumulator_merge_7d
  end interface

  public :: prim_mpi_inclusive_scan
  interface prim_mpi_inclusive_scan
    module procedure inclusive_scan_1d_i8_i64_i64, inclusive_scan_1d_i8_i8_i8, &
        inclusive_scan_1d_i16_i16_i16, inclusive_scan_1d_i16_i64_i64, &
        inclusive_scan_1d_i32_i32_i32, inclusive_scan_1d_i32_i64_i64, &
        inclusive_scan_1d_i64_i64_i64, inclusive_scan_1d_r32_r32_r32, &
        inclusive_scan_1d_r32_r64_r64, inclusive_scan_1d_r64_r64_r64, &
        inclusive_scan_1d_c32_c32_c32, inclusive_scan_1d_c32_c64_c64, &
        inclusive_scan_1d_c64_c64_c64, inclusive_scan_0d, inclusive_scan_2d_i8_i64, &
        inclusive_scan_2d_i8_i8, inclusive_scan_2d_i16_i16, inclusive_scan_2d_i16_i64, &
        inclusive_scan_2d_i32_i32, inclusive_scan_2d_i32_i64, inclusive_scan_2d_i64_i64, &
        inclusive_scan_2d_r32_r32, inclusive_scan_2d_r32_r64, inclusive_scan_2d_r64_r64, &
        inclusive_scan_2d_c32_c32, inclusive_scan_2d_c32_c64, inclusive_scan_2d_c64_c64, &
        inclusive_scan_3d_i8_i64, inclusive_scan_3d_i8_i8, inclusive_scan_3d_i16_i16, &
        inclusive_scan_3d_i16_i64, inclusive_scan_3d_i32_i32, inclusive_scan_3d_i32_i64, &
        inclusive_scan_3d_i64_i64, inclusive_scan_3d_r32_r32, inclusive_scan_3d_r32_r64, &
        inclusive_scan_3d_r64_r64, inclusive_scan_3d_c32_c32, inclusive_scan_3d_c32_c64, &
        inclusive_scan_3d_c64_c64, inclusive_scan_4d_i8_i64, inclusive_scan_4d_i8_i8, &
        inclusive_scan_4d_i16_i16, inclusive_scan_4d_i16_i64, inclusive_scan_4d_i32_i32, &
        inclusive_scan_4d_i32_i64, inclusive_scan_4d_i64_i64, inclusive_scan_4d_r32_r32, &
        inclusive_scan_4d_r32_r64, inclusive_scan_4d_r64_r64, inclusive_scan_4d_c32_c32, &
        inclusive_scan_4d_c32_c64, inclusive_scan_4d_c64_c64, inclusive_scan_5d_i8_i64, &
        inclusive_scan_5d_i8_i8, inclusive_scan_5d_i16_i16, inclusive_scan_5d_i16_i64, &
        inclusive_scan_5d_i32_i32, inclusive_scan_5d_i32_i64, inclusive_scan_5d_i64_i64, &
        inclusive_scan_5d_r32_r32, inclusive_scan_5d_r32_r64, inclusive_scan_5d_r64_r64, &
        inclusive_scan_5d_c32_c32, inclusive_scan_5d_c32_c64, inclusive_scan_5d_c64_c64, &
        inclusive_scan_6d_i8_i64, inclusive_scan_6d_i8_i8, inclusive_scan_6d_i16_i16, &
        inclusive_scan_6d_i16_i64, inclusive_scan_6d_i32_i32, inclusive_scan_6d_i32_i64, &
        inclusive_scan_6d_i64_i64, inclusive_scan_6d_r32_r32, inclusive_scan_6d_r32_r64, &
        inclusive_scan_6d_r64_r64, inclusive_scan_6d_c32_c32, inclusive_scan_6d_c32_c64, &
        inclusive_scan_6d_c64_c64, inclusive_scan_7d_i8_i64, inclusive_scan_7d_i8_i8, &
        inclusive_scan_7d_i16_i16, inclusive_scan_7d_i16_i64, inclusive_scan_7d_i32_i32, &
        inclusive_scan_7d_i32_i64, inclusive_scan_7d_i64_i64, inclusive_scan_7d_r32_r32, &
        inclusive_scan_7d_r32_r64, inclusive_scan_7d_r64_r64, inclusive_scan_7d_c32_c32, &
        inclusive_scan_7d_c32_c64, inclusive_scan_7d_c64_c64
  end interface

  public :: prim_mpi_exclusive_scan
  interface prim_mpi_exclusive_scan
    module procedure exclusive_scan_1d_i8_i64_i64, exclusive_scan_1d_i8_i8_i8, &
        exclusive_scan_1d_i16_i16_i16, exclusive_scan_1d_i16_i64_i64, &
        exclusive_scan_1d_i32_i32_i32, exclusive_scan_1d_i32_i64_i64, &
        exclusive_scan_1d_i64_i64_i64, exclusive_scan_1d_r32_r32_r32, &
        exclusive_scan_1d_r32_r64_r64, exclusive_scan_1d_r64_r64_r64, &
        exclusive_scan_1d_c32_c32_c32, exclusive_scan_1d_c32_c64_c64, &
        exclusive_scan_1d_c64_c64_c64, exclusive_scan_0d, exclusive_scan_2d_i8_i64, &
        exclusive_scan_2d_i8_i8, exclusive_scan_2d_i16_i16, exclusive_scan_2d_i16_i64, &
        exclusive_scan_2d_i32_i32, exclusive_scan_2d_i32_i64, exclusive_scan_2d_i64_i64, &
        exclusive_scan_2d_r32_r32, exclusive_scan_2d_r32_r64, exclusive_scan_2d_r64_r64, &
        exclusive_scan_2d_c32_c32, exclusive_scan_2d_c32_c64, exclusive_scan_2d_c64_c64, &
        exclusive_scan_3d_i8_i64, exclusive_scan_3d_i8_i8, exclusive_scan_3d_i16_i16, &
        exclusive_scan_3d_i16_i64, exclusive_scan_3d_i32_i32, exclusive_scan_3d_i32_i64, &
        exclusive_scan_3d_i64_i64, exclusive_scan_3d_r32_r32, exclusive_scan_3d_r32_r64, &
        exclusive_scan_3d_r64_r64, exclusive_scan_3d_c32_c32, exclusive_scan_3d_c32_c64, &
        exclusive_scan_3d_c64_c64, exclusive_scan_4d_i8_i64, exclusive_scan_4d_i8_i8, &
        exclusive_scan_4d_i16_i16, exclusive_scan_4d_i16_i64, exclusive_scan_4d_i32_i32, &
        exclusive_scan_4d_i32_i64, exclusive_scan_4d_i64_i64, exclusive_scan_4d_r32_r32, &
        exclusive_scan_4d_r32_r64, exclusive_scan_4d_r64_r64, exclusive_scan_4d_c32_c32, &
        exclusive_scan_4d_c32_c64, exclusive_scan_4d_c64_c64, exclusive_scan_5d_i8_i64, &
        exclusive_scan_5d_i8_i8, exclusive_scan_5d_i16_i16, exclusive_scan_5d_i16_i64, &
        exclusive_scan_5d_i32_i32, exclusive_scan_5d_i32_i64, exclusive_scan_5d_i64_i64, &
        exclusive_scan_5d_r32_r32, exclusive_scan_5d_r32_r64, exclusive_scan_5d_r64_r64, &
        exclusive_scan_5d_c32_c32, exclusive_scan_5d_c32_c64, exclusive_scan_5d_c64_c64, &
        exclusive_scan_6d_i8_i64, exclusive_scan_6d_i8_i8, exclusive_scan_6d_i16_i16, &
        exclusive_scan_6d_i16_i64, exclusive_scan_6d_i32_i32, exclusive_scan_6d_i32_i64, &
        exclusive_scan_6d_i64_i64, exclusive_scan_6d_r32_r32, exclusive_scan_6d_r32_r64, &
        exclusive_scan_6d_r64_r64, exclusive_scan_6d_c32_c32, exclusive_scan_6d_c32_c64, &
        exclusive_scan_6d_c64_c64, exclusive_scan_7d_i8_i64, exclusive_scan_7d_i8_i8, &
        exclusive_scan_7d_i16_i16, exclusive_scan_7d_i16_i64, exclusive_scan_7d_i32_i32, &
        exclusive_scan_7d_i32_i64, exclusive_scan_7d_i64_i64, exclusive_scan_7d_r32_r32, &
        exclusive_scan_7d_r32_r64, exclusive_scan_7d_r64_r64, exclusive_scan_7d_c32_c32, &
        exclusive_scan_7d_c32_c64, exclusive_scan_7d_c64_c64
  end interface

  public :: prim_mpi_histogram
  interface prim_mpi_histogram
    module procedure histogram_1d_i8_i32, histogram_1d_i8_i64, histogram_1d_i16_i32, &
        histogram_1d_i16_i64, histogram_1d_i32_i32, histogram_1d_i32_i64, histogram_1d_i64_i32, &
        histogram_1d_i64_i64, histogram_1d_r32_i32, histogram_1d_r32_i64, histogram_1d_r64_i32, &
        histogram_1d_r64_i64, histogram_0d, histogram_2d_i8_i32, histogram_2d_i8_i64, &
        histogram_2d_i16_i32, histogram_2d_i16_i64, histogram_2d_i32_i32, histogram_2d_i32_i64, &
        histogram_2d_i64_i32, histogram_2d_i64_i64, histogram_2d_r32_i32, histogram_2d_r32_i64, &
        histogram_2d_r64_i32, histogram_2d_r64_i64, histogram_3d_i8_i32, histogram_3d_i8_i64, &
        histogram_3d_i16_i32, histogram_3d_i16_i64, histogram_3d_i32_i32, histogram_3d_i32_i64, &
        histogram_3d_i64_i32, histogram_3d_i64_i64, histogram_3d_r32_i32, histogram_3d_r32_i64, &
        histogram_3d_r64_i32, histogram_3d_r64_i64, histogram_4d_i8_i32, histogram_4d_i8_i64, &
        histogram_4d_i16_i32, histogram_4d_i16_i64, histogram_4d_i32_i32, histogram_4d_i32_i64, &
        histogram_4d_i64_i32, histogram_4d_i64_i64, histogram_4d_r32_i32, histogram_4d_r32_i64, &
        histogram_4d_r64_i32, histogram_4d_r64_i64, histogram_5d_i8_i32, histogram_5d_i8_i64, &
        histogram_5d_i16_i32, histogram_5d_i16_i64, histogram_5d_i32_i32, histogram_5d_i32_i64, &
        histogram_5d_i64_i32, histogram_5d_i64_i64, histogram_5d_r32_i32, histogram_5d_r32_i64, &
        histogram_5d_r64_i32, histogram_5d_r64_i64
  end interface

  public :: prim_mpi_histogram_add
  interface prim_mpi_histogram_add
    module procedure histogram_add_1d_i8_i32, histogram_add_1d_i8_i64, histogram_add_1d_i16_i32, &
        histogram_add_1d_i16_i64, histogram_add_1d_i32_i32, histogram_add_1d_i32_i64, &
        histogram_add_1d_i64_i32, histogram_add_1d_i64_i64, histogram_add_1d_r32_i32, &
        histogram_add_1d_r32_i64, histogram_add_1d_r64_i32, histogram_add_1d_r64_i64, &
        histogram_add_0d, histogram_add_2d_i8_i32, histogram_add_2d_i8_i64, &
        histogram_add_2d_i16_i32, histogram_add_2d_i16_i64, histogram_add_2d_i32_i32, &
        histogram_add_2d_i32_i64, histogram_add_2d_i64_i32, histogram_add_2d_i64_i64, &
        histogram_add_2d_r32_i32, histogram_add_2d_r32_i64, histogram_add_2d_r64_i32, &
        histogram_add_2d_r64_i64, histogram_add_3d_i8_i32, histogram_add_3d_i8_i64, &
        histogram_add_3d_i16_i32, histogram_add_3d_i16_i64, histogram_add_3d_i32_i32, &
        histogram_add_3d_i32_i64, histogram_add_3d_i64_i32, histogram_add_3d_i64_i64, &
        histogram_add_3d_r32_i32, histogram_add_3d_r32_i64, histogram_add_3d_r64_i32, &
        histogram_add_3d_r64_i64, histogram_add_4d_i8_i32, histogram_add_4d_i8_i64, &
        histogram_add_4d_i16_i32, histogram_add_4d_i16_i64, histogram_add_4d_i32_i32, &
        histogram_add_4d_i32_i64, histogram_add_4d_i64_i32, histogram_add_4d_i64_i64, &
        histogram_add_4d_r32_i32, histogram_add_4d_r32_i64, histogram_add_4d_r64_i32, &
        histogram_add_4d_r64_i64, histogram_add_5d_i8_i32, histogram_add_5d_i8_i64, &
        histogram_add_5d_i16_i32, histogram_add_5d_i16_i64, histogram_add_5d_i32_i32, &
        histogram_add_5d_i32_i64, histogram_add_5d_i64_i32, histogram_add_5d_i64_i64, &
        histogram_add_5d_r32_i32, histogram_add_5d_r32_i64, histogram_add_5d_r64_i32, &
        histogram_add_5d_r64_i64
  end interface

  public :: prim_mpi_histogram_edges
  interface prim_mpi_histogram_edges
    module procedure histogram_edges_1d_i8_i64_i32, histogram_edges_1d_i8_i64_i64, &
        histogram_edges_1d_i8_i8_i32, histogram_edges_1d_i8_i8_i64, &
        histogram_edges_1d_i16_i16_i32, histogram_edges_1d_i16_i16_i64, &
        histogram_edges_1d_i16_i64_i32, histogram_edges_1d_i16_i64_i64, &
        histogram_edges_1d_i32_i32_i32, histogram_edges_1d_i32_i32_i64, &
        histogram_edges_1d_i32_i64_i32, histogram_edges_1d_i32_i64_i64, &
        histogram_edges_1d_i64_i64_i32, histogram_edges_1d_i64_i64_i64, &
        histogram_edges_1d_r32_r32_i32, histogram_edges_1d_r32_r32_i64, &
        histogram_edges_1d_r32_r64_i32, histogram_edges_1d_r32_r64_i64, &
        histogram_edges_1d_r64_r64_i32, histogram_edges_1d_r64_r64_i64, histogram_edges_0d, &
        histogram_edges_2d_i8_i32, histogram_edges_2d_i8_i64, histogram_edges_2d_i16_i32, &
        histogram_edges_2d_i16_i64, histogram_edges_2d_i32_i32, histogram_edges_2d_i32_i64, &
        histogram_edges_2d_i64_i32, histogram_edges_2d_i64_i64, histogram_edges_2d_r32_i32, &
        histogram_edges_2d_r32_i64, histogram_edges_2d_r64_i32, histogram_edges_2d_r64_i64, &
        histogram_edges_3d_i8_i32, histogram_edges_3d_i8_i64, histogram_edges_3d_i16_i32, &
        histogram_edges_3d_i16_i64, histogram_edges_3d_i32_i32, histogram_edges_3d_i32_i64, &
        histogram_edges_3d_i64_i32, histogram_edges_3d_i64_i64, histogram_edges_3d_r32_i32, &
        histogram_edges_3d_r32_i64, histogram_edges_3d_r64_i32, histogram_edges_3d_r64_i64, &
        histogram_edges_4d_i8_i32, histogram_edges_4d_i8_i64, histogram_edges_4d_i16_i32, &
        histogram_edges_4d_i16_i64, histogram_edges_4d_i32_i32, histogram_edges_4d_i32_i64, &
        histogram_edges_4d_i64_i32, histogram_edges_4d_i64_i64, histogram_edges_4d_r32_i32, &
        histogram_edges_4d_r32_i64, histogram_edges_4d_r64_i32, histogram_edges_4d_r64_i64, &
        histogram_edges_5d_i8_i32, histogram_edges_5d_i8_i64, histogram_edges_5d_i16_i32, &
        histogram_edges_5d_i16_i64, histogram_edges_5d_i32_i32, histogram_edges_5d_i32_i64, &
        histogram_edges_5d_i64_i32, histogram_edges_5d_i64_i64, histogram_edges_5d_r32_i32, &
        histogram_edges_5d_r32_i64, histogram_edges_5d_r64_i32, histogram_edges_5d_r64_i64
  end interface

  public :: prim_mpi_histogram_edges_add
  interface prim_mpi_histogram_edges_add
    module procedure histogram_edges_add_1d_i8_i64_i32, histogram_edges_add_1d_i8_i64_i64, &
        histogram_edges_add_1d_i8_i8_i32, histogram_edges_add_1d_i8_i8_i64, &
        histogram_edges_add_1d_i16_i16_i32, histogram_edges_add_1d_i16_i16_i64, &
        histogram_edges_add_1d_i16_i64_i32, histogram_edges_add_1d_i16_i64_i64, &
        histogram_edges_add_1d_i32_i32_i32, histogram_edges_add_1d_i32_i32_i64, &
        histogram_edges_add_1d_i32_i64_i32, histogram_edges_add_1d_i32_i64_i64, &
        histogram_edges_add_1d_i64_i64_i32, histogram_edges_add_1d_i64_i64_i64, &
        histogram_edges_add_1d_r32_r32_i32, histogram_edges_add_1d_r32_r32_i64, &
        histogram_edges_add_1d_r32_r64_i32, histogram_edges_add_1d_r32_r64_i64, &
        histogram_edges_add_1d_r64_r64_i32, histogram_edges_add_1d_r64_r64_i64, &
        histogram_edges_add_0d, histogram_edges_add_2d_i8_i32, histogram_edges_add_2d_i8_i64, &
        histogram_edges_add_2d_i16_i32, histogram_edges_add_2d_i16_i64, &
        histogram_edges_add_2d_i32_i32, histogram_edges_add_2d_i32_i64, &
        histogram_edges_add_2d_i64_i32, histogram_edges_add_2d_i64_i64, &
        histogram_edges_add_2d_r32_i32, histogram_edges_add_2d_r32_i64, &
        histogram_edges_add_2d_r64_i32, histogram_edges_add_2d_r64_i64, &
        histogram_edges_add_3d_i8_i32, histogram_edges_add_3d_i8_i64, &
        histogram_edges_add_3d_i16_i32, histogram_edges_add_3d_i16_i64, &
        histogram_edges_add_3d_i32_i32, histogram_edges_add_3d_i32_i64, &
        histogram_edges_add_3d_i64_i32, histogram_edges_add_3d_i64_i64, &
        histogram_edges_add_3d_r32_i32, histogram_edges_add_3d_r32_i64, &
        histogram_edges_add_3d_r64_i32, histogram_edges_add_3d_r64_i64, &
        histogram_edges_add_4d_i8_i32, histogram_edges_add_4d_i8_i64, &
        histogram_edges_add_4d_i16_i32, histogram_edges_add_4d_i16_i64, &
        histogram_edges_add_4d_i32_i32, histogram_edges_add_4d_i32_i64, &
        histogram_edges_add_4d_i64_i32, histogram_edges_add_4d_i64_i64, &
        histogram_edges_add_4d_r32_i32, histogram_edges_add_4d_r32_i64, &
        histogram_edges_add_4d_r64_i32, histogram_edges_add_4d_r64_i64, &
        histogram_edges_add_5d_i8_i32, histogram_edges_add_5d_i8_i64, &
        histogram_edges_add_5d_i16_i32, histogram_edges_add_5d_i16_i64, &
        histogram_edges_add_5d_i32_i32, histogram_edges_add_5d_i32_i64, &
        histogram_edges_add_5d_i64_i32, histogram_edges_add_5d_i64_i64, &
        histogram_edges_add_5d_r32_i32, histogram_edges_add_5d_r32_i64, &
        histogram_edges_add_5d_r64_i32, histogram_edges_add_5d_r64_i64
  end interface

  public :: prim_mpi_sort
  interface prim_mpi_sort
    module procedure sort_1d_i8, sort_1d_i16, sort_1d_i32, sort_1d_i64, sort_1d_r32, sort_1d_r64, &
        sort_0d, sort_2d_i8, sort_2d_i16, sort_2d_i32, sort_2d_i64, sort_2d_r32, sort_2d_r64, &
        sort_3d_i8, sort_3d_i16, sort_3d_i32, sort_3d_i64, sort_3d_r32, sort_3d_r64, sort_4d_i8, &
        sort_4d_i16, sort_4d_i32, sort_4d_i64, sort_4d_r32, sort_4d_r64, sort_5d_i8, sort_5d_i16, &
        sort_5d_i32, sort_5d_i64, sort_5d_r32, sort_5d_r64
  end interface

  public :: prim_mpi_sort_pairs
  interface prim_mpi_sort_pairs
    module procedure sort_1d_i8, sort_1d_i16, sort_1d_i32, sort_1d_i64, sort_1d_r32, sort_1d_r64, &
        sort_0d, sort_2d_i8, sort_2d_i16, sort_2d_i32, sort_2d_i64, sort_2d_r32, sort_2d_r64, &
        sort_3d_i8, sort_3d_i16, sort_3d_i32, sort_3d_i64, sort_3d_r32, sort_3d_r64, sort_4d_i8, &
        sort_4d_i16, sort_4d_i32, sort_4d_i64, sort_4d_r32, sort_4d_r64, sort_5d_i8, sort_5d_i16, &
        sort_5d_i32, sort_5d_i64, sort_5d_r32, sort_5d_r64
  end interface

  public :: prim_mpi_select
  interface prim_mpi_select
    module procedure select_1d_i8_i8, select_1d_i16_i16, select_1d_i32_i32, select_1d_i64_i64, &
        select_1d_r32_r32, select_1d_r64_r64, select_0d, select_2d_i8_i8, select_2d_i16_i16, &
        select_2d_i32_i32, select_2d_i64_i64, select_2d_r32_r32, select_2d_r64_r64, &
        select_3d_i8_i8, select_3d_i16_i16, select_3d_i32_i32, select_3d_i64_i64, &
        select_3d_r32_r32, select_3d_r64_r64, select_4d_i8_i8, select_4d_i16_i16, &
        select_4d_i32_i32, select_4d_i64_i64, select_4d_r32_r32, select_4d_r64_r64, &
        select_5d_i8_i8, select_5d_i16_i16, select_5d_i32_i32, select_5d_i64_i64, &
        select_5d_r32_r32, select_5d_r64_r64
  end interface

  public :: prim_mpi_redistribute
  interface prim_mpi_redistribute
    module procedure redistribute_1d_i8_i32, redistribute_1d_i8_i64, redistribute_1d_i16_i32, &
        redistribute_1d_i16_i64, redistribute_1d_i32_i32, redistribute_1d_i32_i64, &
        redistribute_1d_i64_i32, redistribute_1d_i64_i64
  end interface

contains

  subroutine reduce_1d_i8_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_i8_i8(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_i16_i16(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_i16_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_i32_i32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_i32_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_i64_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I64), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_r32_r32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_r32_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_r64_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R64), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_c32_c32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_c32_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_c64_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C64), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_0d(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    integer, intent(in) :: op
    class(*), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), polymorphic(in, in), op, &
        polymorphic(result, result), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_i8_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_i8_i8(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_i16_i16(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_i16_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_i32_i32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_i32_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_i64_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I64), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_r32_r32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_r32_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_r64_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R64), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_c32_c32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_c32_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_c64_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C64), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_i8_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_i8_i8(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_i16_i16(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_i16_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_i32_i32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_i32_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_i64_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I64), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_r32_r32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_r32_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_r64_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R64), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_c32_c32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_c32_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_3d_c64_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C64), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_i8_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_i8_i8(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_i16_i16(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_i16_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_i32_i32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_i32_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_i64_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I64), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_r32_r32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_r32_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_r64_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R64), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_c32_c32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_c32_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_4d_c64_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C64), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_i8_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_i8_i8(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_i16_i16(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_i16_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_i32_i32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_i32_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_i64_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I64), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_r32_r32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_r32_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_r64_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R64), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_c32_c32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_c32_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d_c64_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C64), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_i8_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_i8_i8(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_i16_i16(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_i16_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_i32_i32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_i32_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_i64_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I64), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_r32_r32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_r32_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_r64_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R64), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_c32_c32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_c32_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d_c64_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C64), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_i8_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_i8_i8(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I8), op, typed(result, &
        I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_i16_i16(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_i16_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I16), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_i32_i32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_i32_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I32), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_i64_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, I64), op, typed(result, &
        I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_r32_r32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_r32_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R32), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_r64_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, R64), op, typed(result, &
        R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_c32_c32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_c32_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C32), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d_c64_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, C64), op, typed(result, &
        C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_i8_i8_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_i8_i8_i8(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_i16_i16_i16(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_i16_i16_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_i32_i32_i32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_i32_i32_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_i64_i64_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I64), typed(y, I64), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_r32_r32_r32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_r32_r32_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_r64_r64_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R64), typed(y, R64), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_c32_c32_c32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_c32_c32_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_c64_c64_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C64), typed(y, C64), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_0d(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: x, y(..)
    integer, intent(in) :: op
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), polymorphic(x, x), polymorphic(y, y), &
        op, polymorphic(out, out), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_i8_i8_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_i8_i8_i8(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_i16_i16_i16(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_i16_i16_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_i32_i32_i32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_i32_i32_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_i64_i64_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I64), typed(y, I64), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_r32_r32_r32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_r32_r32_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_r64_r64_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R64), typed(y, R64), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_c32_c32_c32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_c32_c32_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_c64_c64_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C64), typed(y, C64), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_i8_i8_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_i8_i8_i8(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_i16_i16_i16(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_i16_i16_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_i32_i32_i32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_i32_i32_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_i64_i64_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I64), typed(y, I64), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_r32_r32_r32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_r32_r32_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_r64_r64_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R64), typed(y, R64), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_c32_c32_c32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_c32_c32_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_3d_c64_c64_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C64), typed(y, C64), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_i8_i8_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_i8_i8_i8(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_i16_i16_i16(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_i16_i16_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_i32_i32_i32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_i32_i32_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_i64_i64_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I64), typed(y, I64), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_r32_r32_r32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_r32_r32_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_r64_r64_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R64), typed(y, R64), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_c32_c32_c32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_c32_c32_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_4d_c64_c64_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C64), typed(y, C64), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_i8_i8_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_i8_i8_i8(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_i16_i16_i16(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_i16_i16_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_i32_i32_i32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_i32_i32_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_i64_i64_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I64), typed(y, I64), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_r32_r32_r32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_r32_r32_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_r64_r64_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R64), typed(y, R64), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_c32_c32_c32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_c32_c32_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d_c64_c64_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C64), typed(y, C64), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_i8_i8_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_i8_i8_i8(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_i16_i16_i16(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_i16_i16_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_i32_i32_i32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_i32_i32_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_i64_i64_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I64), typed(y, I64), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_r32_r32_r32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_r32_r32_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_r64_r64_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R64), typed(y, R64), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_c32_c32_c32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_c32_c32_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d_c64_c64_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C64), typed(y, C64), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_i8_i8_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_i8_i8_i8(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I8), typed(y, I8), op, &
        typed(out, I8), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_i16_i16_i16(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I16), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_i16_i16_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I16), typed(y, I16), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_i32_i32_i32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_i32_i32_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I32), typed(y, I32), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_i64_i64_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, I64), typed(y, I64), op, &
        typed(out, I64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_r32_r32_r32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_r32_r32_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R32), typed(y, R32), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_r64_r64_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, R64), typed(y, R64), op, &
        typed(out, R64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_c32_c32_c32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C32), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_c32_c32_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C32), typed(y, C32), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d_c64_c64_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, C64), typed(y, C64), op, &
        typed(out, C64), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_1d_r32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_1d_r32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_1d_r64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_1d_c32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_1d_c32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_1d_c64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_0d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), polymorphic(in, in), &
        polymorphic(out, out), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_2d_r32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_2d_r32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_2d_r64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_2d_c32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_2d_c32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_2d_c64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_3d_r32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_3d_r32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_3d_r64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_3d_c32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_3d_c32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_3d_c64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_4d_r32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_4d_r32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_4d_r64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_4d_c32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_4d_c32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_4d_c64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_5d_r32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_5d_r32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_5d_r64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_5d_c32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_5d_c32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_5d_c64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_6d_r32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_6d_r32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_6d_r64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_6d_c32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_6d_c32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_6d_c64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_7d_r32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_7d_r32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_7d_r64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, R64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_7d_c32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R32), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_7d_c32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C32), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine norm2_7d_c64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, C64), typed(out, R64), &
        stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_1d_i8(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I8), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_1d_i16(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I16), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_1d_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_1d_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_1d_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_1d_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_0d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), polymorphic(in, in), &
        typed(out, SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_2d_i8(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I8), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_2d_i16(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I16), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_2d_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_2d_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_2d_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_2d_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_3d_i8(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I8), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_3d_i16(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I16), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_3d_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_3d_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_3d_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_3d_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_4d_i8(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I8), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_4d_i16(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I16), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_4d_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_4d_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_4d_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_4d_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_5d_i8(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I8), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_5d_i16(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I16), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_5d_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_5d_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_5d_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_5d_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_6d_i8(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I8), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_6d_i16(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I16), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_6d_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_6d_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_6d_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_6d_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_7d_i8(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I8), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_7d_i16(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I16), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_7d_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_7d_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, I64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_7d_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R32), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine summarize_7d_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..)
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, R64), typed(out, &
        SUMMARY), stat, errmsg, mask, dim, fill, skip_nans)
  end subroutine

  subroutine count_1d_l8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_l8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_l16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_l16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_l32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_l32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_l64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_l64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_i8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_i8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_i16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_i16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_i32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_i32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_i64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_1d_i64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_0d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: flags
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), polymorphic(flags, flags), &
        polymorphic(out, out), stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_l8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_l8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_l16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_l16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_l32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_l32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_l64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_l64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_i8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_i8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_i16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_i16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_i32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_i32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_i64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_2d_i64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_l8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_l8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_l16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_l16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_l32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_l32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_l64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_l64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_i8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_i8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_i16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_i16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_i32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_i32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_i64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_3d_i64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_l8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_l8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_l16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_l16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_l32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_l32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_l64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_l64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_i8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_i8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_i16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_i16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_i32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_i32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_i64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_4d_i64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_l8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_l8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_l16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_l16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_l32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_l32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_l64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_l64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_i8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_i8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_i16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_i16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_i32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_i32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_i64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_5d_i64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_l8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_l8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_l16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_l16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_l32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_l32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_l64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_l64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_i8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_i8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_i16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_i16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_i32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_i32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_i64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_6d_i64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_l8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_l8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_l16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_l16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_l32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_l32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_l64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_l64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, L64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_i8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_i8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I8), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_i16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_i16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I16), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_i32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_i32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I32), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_i64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I32), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine count_7d_i64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, I64), typed(out, I64), &
        stat, errmsg, mask, dim)
  end subroutine

  subroutine any_1d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_1d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_1d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_1d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_1d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_1d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_1d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_1d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_0d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: flags
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), polymorphic(flags, flags), &
        polymorphic(out, out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_2d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_2d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_2d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_2d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_2d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_2d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_2d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_2d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_3d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_3d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_3d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_3d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_3d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_3d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_3d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_3d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_4d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_4d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_4d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_4d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_4d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_4d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_4d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_4d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_5d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_5d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_5d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_5d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_5d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_5d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_5d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_5d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_6d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_6d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_6d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_6d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_6d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_6d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_6d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_6d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_7d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_7d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_7d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_7d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_7d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_7d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_7d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine any_7d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_1d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_1d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_1d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_1d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_1d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_1d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_1d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_1d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_0d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: flags
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), polymorphic(flags, flags), &
        polymorphic(out, out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_2d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_2d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_2d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_2d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_2d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_2d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_2d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_2d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_3d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_3d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_3d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_3d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_3d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_3d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_3d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_3d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_4d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_4d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_4d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_4d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_4d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_4d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_4d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_4d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_5d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_5d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_5d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_5d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_5d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_5d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_5d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_5d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_6d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_6d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_6d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_6d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_6d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_6d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_6d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_6d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_7d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_7d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_7d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_7d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, L64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_7d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I8), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_7d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I16), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_7d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I32), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine all_7d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, I64), polymorphic(out, &
        out), stat, errmsg, mask, dim)
  end subroutine

  subroutine minloc_1d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_0d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), polymorphic(in, in), &
        polymorphic(out, out), stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_3d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_4d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_0d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), polymorphic(in, in), &
        polymorphic(out, out), stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_3d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_4d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I8), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I16), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, I64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R32), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I32), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, R64), typed(out, I64), &
        stat, errmsg, mask, dim, fill, skip_nans, origin)
  end subroutine

  subroutine argmin_1d_i8_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I8), typed(index, I32), &
        stat, errmsg)
  end subroutine

  subroutine argmin_1d_i8_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I8), typed(index, I64), &
        stat, errmsg)
  end subroutine

  subroutine argmin_1d_i16_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I16), typed(index, &
        I32), stat, errmsg)
  end subroutine

  subroutine argmin_1d_i16_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I16), typed(index, &
        I64), stat, errmsg)
  end subroutine

  subroutine argmin_1d_i32_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I32), typed(index, &
        I32), stat, errmsg)
  end subroutine

  subroutine argmin_1d_i32_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I32), typed(index, &
        I64), stat, errmsg)
  end subroutine

  subroutine argmin_1d_i64_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I64), typed(index, &
        I32), stat, errmsg)
  end subroutine

  subroutine argmin_1d_i64_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I64), typed(index, &
        I64), stat, errmsg)
  end subroutine

  subroutine argmin_1d_r32_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R32), typed(index, &
        I32), stat, errmsg)
  end subroutine

  subroutine argmin_1d_r32_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R32), typed(index, &
        I64), stat, errmsg)
  end subroutine

  subroutine argmin_1d_r64_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R64), typed(index, &
        I32), stat, errmsg)
  end subroutine

  subroutine argmin_1d_r64_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R64), typed(index, &
        I64), stat, errmsg)
  end subroutine

  subroutine argmin_0d(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), polymorphic(in, in), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_2d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmin_2d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_2d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_2d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_2d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_2d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_3d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmin_3d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_3d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_3d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_3d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_3d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_4d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmin_4d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_4d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_4d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_4d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_4d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_5d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmin_5d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_5d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_5d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_5d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_5d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_6d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmin_6d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_6d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_6d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_6d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_6d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_7d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmin_7d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_7d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_7d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_7d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_7d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_1d_i8_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I8), typed(index, I32), &
        stat, errmsg)
  end subroutine

  subroutine argmax_1d_i8_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I8), typed(index, I64), &
        stat, errmsg)
  end subroutine

  subroutine argmax_1d_i16_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I16), typed(index, &
        I32), stat, errmsg)
  end subroutine

  subroutine argmax_1d_i16_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I16), typed(index, &
        I64), stat, errmsg)
  end subroutine

  subroutine argmax_1d_i32_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I32), typed(index, &
        I32), stat, errmsg)
  end subroutine

  subroutine argmax_1d_i32_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I32), typed(index, &
        I64), stat, errmsg)
  end subroutine

  subroutine argmax_1d_i64_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I64), typed(index, &
        I32), stat, errmsg)
  end subroutine

  subroutine argmax_1d_i64_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I64), typed(index, &
        I64), stat, errmsg)
  end subroutine

  subroutine argmax_1d_r32_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R32), typed(index, &
        I32), stat, errmsg)
  end subroutine

  subroutine argmax_1d_r32_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R32), typed(index, &
        I64), stat, errmsg)
  end subroutine

  subroutine argmax_1d_r64_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R64), typed(index, &
        I32), stat, errmsg)
  end subroutine

  subroutine argmax_1d_r64_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R64), typed(index, &
        I64), stat, errmsg)
  end subroutine

  subroutine argmax_0d(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), polymorphic(in, in), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_2d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmax_2d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_2d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_2d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_2d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_2d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_3d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmax_3d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_3d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_3d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_3d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_3d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_4d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmax_4d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_4d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_4d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_4d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_4d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_5d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmax_5d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_5d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_5d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_5d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_5d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_6d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmax_6d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_6d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_6d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_6d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_6d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_7d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I8), polymorphic(index, &
        index), stat, errmsg)
  end subroutine

  subroutine argmax_7d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I16), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_7d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_7d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, I64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_7d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R32), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_7d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, R64), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine accumulator_merge_1d(comm, sums, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(prim_accumulator), intent(inout), target :: sums(:)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_accumulator_merge(begin_across('prim_mpi_accumulator_merge', comm, ctx), typed(sums, &
        ACCUMULATOR), stat, errmsg)
  end subroutine

  subroutine accumulator_merge_0d(comm, sums, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(prim_accumulator), intent(inout), target :: sums
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_accumulator_merge(begin_across('prim_mpi_accumulator_merge', comm, ctx), typed(sums, &
        ACCUMULATOR), stat, errmsg)
  end subroutine

  subroutine accumulator_merge_2d(comm, sums, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(prim_accumulator), intent(inout), target :: sums(:,:)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_accumulator_merge(begin_across('prim_mpi_accumulator_merge', comm, ctx), typed(sums, &
        ACCUMULATOR), stat, errmsg)
  end subroutine

  subroutine accumulator_merge_3d(comm, sums, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(prim_accumulator), intent(inout), target :: sums(:,:,:)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_accumulator_merge(begin_across('prim_mpi_accumulator_merge', comm, ctx), typed(sums, &
        ACCUMULATOR), stat, errmsg)
  end subroutine

  subroutine accumulator_merge_4d(comm, sums, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(prim_accumulator), intent(inout), target :: sums(:,:,:,:)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_accumulator_merge(begin_across('prim_mpi_accumulator_merge', comm, ctx), typed(sums, &
        ACCUMULATOR), stat, errmsg)
  end subroutine

  subroutine accumulator_merge_5d(comm, sums, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(prim_accumulator), intent(inout), target :: sums(:,:,:,:,:)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_accumulator_merge(begin_across('prim_mpi_accumulator_merge', comm, ctx), typed(sums, &
        ACCUMULATOR), stat, errmsg)
  end subroutine

  subroutine accumulator_merge_6d(comm, sums, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(prim_accumulator), intent(inout), target :: sums(:,:,:,:,:,:)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_accumulator_merge(begin_across('prim_mpi_accumulator_merge', comm, ctx), typed(sums, &
        ACCUMULATOR), stat, errmsg)
  end subroutine

  subroutine accumulator_merge_7d(comm, sums, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    type(prim_accumulator), intent(inout), target :: sums(:,:,:,:,:,:,:)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_accumulator_merge(begin_across('prim_mpi_accumulator_merge', comm, ctx), typed(sums, &
        ACCUMULATOR), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_i8_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    integer(int64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), typed_if_present(carry, I64), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_i8_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    integer(int8), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), typed_if_present(carry, I8), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_i16_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    integer(int16), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), typed_if_present(carry, I16), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_i16_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    integer(int64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), typed_if_present(carry, I64), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_i32_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    integer(int32), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), typed_if_present(carry, I32), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_i32_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    integer(int64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), typed_if_present(carry, I64), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_i64_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    integer(int64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), typed_if_present(carry, I64), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_r32_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    real(real32), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), typed_if_present(carry, R32), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_r32_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    real(real64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), typed_if_present(carry, R64), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_r64_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    real(real64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), typed_if_present(carry, R64), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_c32_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    complex(real32), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), typed_if_present(carry, C32), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_c32_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    complex(real64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), typed_if_present(carry, C64), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_1d_c64_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    complex(real64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), typed_if_present(carry, C64), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_0d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    integer, intent(in) :: op
    class(*), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), polymorphic(in, &
        in), op, polymorphic(out, out), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_2d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_3d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_4d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_5d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_6d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine inclusive_scan_7d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_i8_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    integer(int64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), typed_if_present(carry, I64), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_i8_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    integer(int8), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), typed_if_present(carry, I8), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_i16_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    integer(int16), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), typed_if_present(carry, I16), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_i16_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    integer(int64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), typed_if_present(carry, I64), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_i32_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    integer(int32), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), typed_if_present(carry, I32), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_i32_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    integer(int64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), typed_if_present(carry, I64), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_i64_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    integer(int64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), typed_if_present(carry, I64), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_r32_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    real(real32), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), typed_if_present(carry, R32), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_r32_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    real(real64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), typed_if_present(carry, R64), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_r64_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    real(real64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), typed_if_present(carry, R64), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_c32_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    complex(real32), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), typed_if_present(carry, C32), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_c32_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    complex(real64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), typed_if_present(carry, C64), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_1d_c64_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    complex(real64), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), typed_if_present(carry, C64), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_0d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    integer, intent(in) :: op
    class(*), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), polymorphic(in, &
        in), op, polymorphic(out, out), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_2d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_3d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_4d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_5d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_6d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_i8_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_i8_i8(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I8), &
        op, typed(out, I8), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_i16_i16(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I16), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_i16_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I16), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_i32_i32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_i32_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I32), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_i64_i64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, I64), &
        op, typed(out, I64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_r32_r32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_r32_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R32), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_r64_r64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, R64), &
        op, typed(out, R64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_c32_c32(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C32), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_c32_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C32), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine exclusive_scan_7d_c64_c64(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, C64), &
        op, typed(out, C64), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine histogram_1d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I8), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_1d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I8), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_1d_i16_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I16), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_1d_i16_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I16), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_1d_i32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I32), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_1d_i32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I32), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_1d_i64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I64), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_1d_i64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I64), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_1d_r32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R32), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_1d_r32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R32), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_1d_r64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R64), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_1d_r64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R64), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_0d(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    class(*), intent(in) :: lo, hi
    class(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), polymorphic(in, in), lo, &
        hi, polymorphic(counts, counts), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I8), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I8), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_i16_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I16), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_i16_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I16), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_i32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I32), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_i32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I32), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_i64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I64), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_i64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I64), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_r32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R32), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_r32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R32), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_r64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R64), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_2d_r64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R64), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I8), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I8), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_i16_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I16), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_i16_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I16), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_i32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I32), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_i32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I32), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_i64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I64), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_i64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I64), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_r32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R32), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_r32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R32), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_r64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R64), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_3d_r64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R64), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I8), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I8), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_i16_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I16), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_i16_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I16), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_i32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I32), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_i32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I32), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_i64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I64), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_i64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I64), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_r32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R32), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_r32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R32), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_r64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R64), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_4d_r64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R64), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I8), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I8), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_i16_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I16), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_i16_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I16), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_i32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I32), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_i32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I32), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_i64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I64), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_i64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, I64), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_r32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R32), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_r32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R32), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_r64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R64), lo, hi, &
        typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_5d_r64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, R64), lo, hi, &
        typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I8), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I8), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_i16_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I16), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_i16_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I16), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_i32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I32), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_i32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I32), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_i64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I64), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_i64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I64), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_r32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R32), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_r32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R32), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_r64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R64), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_1d_r64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R64), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_0d(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    class(*), intent(in) :: lo, hi
    class(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), polymorphic(in, &
        in), lo, hi, polymorphic(counts, counts), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I8), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I8), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_i16_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I16), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_i16_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I16), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_i32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I32), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_i32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I32), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_i64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I64), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_i64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I64), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_r32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R32), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_r32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R32), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_r64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R64), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_2d_r64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R64), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I8), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I8), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_i16_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I16), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_i16_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I16), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_i32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I32), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_i32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I32), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_i64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I64), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_i64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I64), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_r32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R32), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_r32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R32), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_r64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R64), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_3d_r64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R64), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I8), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I8), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_i16_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I16), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_i16_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I16), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_i32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I32), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_i32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I32), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_i64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I64), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_i64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I64), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_r32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R32), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_r32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R32), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_r64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R64), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_4d_r64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R64), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I8), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I8), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_i16_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I16), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_i16_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I16), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_i32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I32), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_i32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I32), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_i64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I64), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_i64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, I64), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_r32_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R32), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_r32_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R32), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_r64_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R64), lo, &
        hi, typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d_r64_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, R64), lo, &
        hi, typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i8_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        typed(edges, I64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i8_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        typed(edges, I64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i8_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        typed(edges, I8), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i8_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        typed(edges, I8), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i16_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        typed(edges, I16), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i16_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        typed(edges, I16), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i16_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        typed(edges, I64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i16_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        typed(edges, I64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i32_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        typed(edges, I32), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i32_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        typed(edges, I32), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i32_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        typed(edges, I64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i32_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        typed(edges, I64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i64_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I64), &
        typed(edges, I64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_i64_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I64), &
        typed(edges, I64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_r32_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        typed(edges, R32), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_r32_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        typed(edges, R32), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_r32_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    real(real64), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        typed(edges, R64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_r32_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    real(real64), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        typed(edges, R64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_r64_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R64), &
        typed(edges, R64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_1d_r64_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R64), &
        typed(edges, R64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_0d(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in, edges(..)
    class(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), polymorphic(in, &
        in), polymorphic(edges, edges), polymorphic(counts, counts), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_2d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I64), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I64), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R64), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R64), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I64), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I64), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R64), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_3d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R64), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I64), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I64), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R64), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_4d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R64), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I8), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I16), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I32), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I64), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, I64), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R32), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R64), &
        polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, R64), &
        polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i8_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), typed(edges, I64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i8_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), typed(edges, I64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i8_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), typed(edges, I8), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i8_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), typed(edges, I8), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i16_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), typed(edges, I16), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i16_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), typed(edges, I16), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i16_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), typed(edges, I64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i16_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), typed(edges, I64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i32_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), typed(edges, I32), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i32_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), typed(edges, I32), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i32_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), typed(edges, I64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i32_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), typed(edges, I64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i64_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I64), typed(edges, I64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_i64_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I64), typed(edges, I64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_r32_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), typed(edges, R32), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_r32_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), typed(edges, R32), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_r32_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    real(real64), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), typed(edges, R64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_r32_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    real(real64), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), typed(edges, R64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_r64_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R64), typed(edges, R64), typed(counts, I32), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_1d_r64_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R64), typed(edges, R64), typed(counts, I64), stat, errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_0d(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in, edges(..)
    class(*), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        polymorphic(in, in), polymorphic(edges, edges), polymorphic(counts, counts), stat, &
        errmsg, mask, fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I64), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I64), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R64), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R64), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I64), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I64), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R64), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_3d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R64), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I64), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I64), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R64), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_4d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R64), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I8), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I16), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I32), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I64), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, I64), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R32), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R64), polymorphic(edges, edges), typed(counts, I32), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    class(*), intent(in), target, optional :: mask(..), fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, R64), polymorphic(edges, edges), typed(counts, I64), stat, errmsg, mask, fill, &
        skip_nans)
  end subroutine

  subroutine sort_1d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I8), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_1d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I16), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_1d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I32), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_1d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I64), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_1d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, R32), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_1d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, R64), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_0d(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(inout), target :: keys
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), polymorphic(keys, keys), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_2d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I8), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_2d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I16), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_2d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I32), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_2d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I64), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_2d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, R32), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_2d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, R64), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_3d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I8), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_3d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I16), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_3d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I32), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_3d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I64), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_3d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, R32), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_3d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, R64), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_4d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(inout), target :: keys(:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I8), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_4d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(inout), target :: keys(:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I16), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_4d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(inout), target :: keys(:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I32), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_4d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(inout), target :: keys(:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I64), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_4d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(inout), target :: keys(:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, R32), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_4d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(inout), target :: keys(:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, R64), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_5d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(inout), target :: keys(:,:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I8), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_5d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(inout), target :: keys(:,:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I16), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_5d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(inout), target :: keys(:,:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I32), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_5d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(inout), target :: keys(:,:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, I64), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_5d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(inout), target :: keys(:,:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, R32), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_5d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(inout), target :: keys(:,:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, R64), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine select_1d_i8_i8(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: keys(:)
    class(*), intent(in), target :: positions(..)
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I8), &
        polymorphic(positions, positions), typed(out, I8), stat, errmsg)
  end subroutine

  subroutine select_1d_i16_i16(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: keys(:)
    class(*), intent(in), target :: positions(..)
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I16), &
        polymorphic(positions, positions), typed(out, I16), stat, errmsg)
  end subroutine

  subroutine select_1d_i32_i32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: keys(:)
    class(*), intent(in), target :: positions(..)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I32), &
        polymorphic(positions, positions), typed(out, I32), stat, errmsg)
  end subroutine

  subroutine select_1d_i64_i64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: keys(:)
    class(*), intent(in), target :: positions(..)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I64), &
        polymorphic(positions, positions), typed(out, I64), stat, errmsg)
  end subroutine

  subroutine select_1d_r32_r32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: keys(:)
    class(*), intent(in), target :: positions(..)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, R32), &
        polymorphic(positions, positions), typed(out, R32), stat, errmsg)
  end subroutine

  subroutine select_1d_r64_r64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: keys(:)
    class(*), intent(in), target :: positions(..)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, R64), &
        polymorphic(positions, positions), typed(out, R64), stat, errmsg)
  end subroutine

  subroutine select_0d(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: keys, positions(..)
    class(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), polymorphic(keys, keys), &
        polymorphic(positions, positions), polymorphic(out, out), stat, errmsg)
  end subroutine

  subroutine select_2d_i8_i8(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: keys(:,:)
    class(*), intent(in), target :: positions(..)
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I8), &
        polymorphic(positions, positions), typed(out, I8), stat, errmsg)
  end subroutine

  subroutine select_2d_i16_i16(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: keys(:,:)
    class(*), intent(in), target :: positions(..)
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I16), &
        polymorphic(positions, positions), typed(out, I16), stat, errmsg)
  end subroutine

  subroutine select_2d_i32_i32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: keys(:,:)
    class(*), intent(in), target :: positions(..)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I32), &
        polymorphic(positions, positions), typed(out, I32), stat, errmsg)
  end subroutine

  subroutine select_2d_i64_i64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: keys(:,:)
    class(*), intent(in), target :: positions(..)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I64), &
        polymorphic(positions, positions), typed(out, I64), stat, errmsg)
  end subroutine

  subroutine select_2d_r32_r32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: keys(:,:)
    class(*), intent(in), target :: positions(..)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, R32), &
        polymorphic(positions, positions), typed(out, R32), stat, errmsg)
  end subroutine

  subroutine select_2d_r64_r64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: keys(:,:)
    class(*), intent(in), target :: positions(..)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, R64), &
        polymorphic(positions, positions), typed(out, R64), stat, errmsg)
  end subroutine

  subroutine select_3d_i8_i8(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: keys(:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I8), &
        polymorphic(positions, positions), typed(out, I8), stat, errmsg)
  end subroutine

  subroutine select_3d_i16_i16(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: keys(:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I16), &
        polymorphic(positions, positions), typed(out, I16), stat, errmsg)
  end subroutine

  subroutine select_3d_i32_i32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: keys(:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I32), &
        polymorphic(positions, positions), typed(out, I32), stat, errmsg)
  end subroutine

  subroutine select_3d_i64_i64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: keys(:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I64), &
        polymorphic(positions, positions), typed(out, I64), stat, errmsg)
  end subroutine

  subroutine select_3d_r32_r32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: keys(:,:,:)
    class(*), intent(in), target :: positions(..)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, R32), &
        polymorphic(positions, positions), typed(out, R32), stat, errmsg)
  end subroutine

  subroutine select_3d_r64_r64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: keys(:,:,:)
    class(*), intent(in), target :: positions(..)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, R64), &
        polymorphic(positions, positions), typed(out, R64), stat, errmsg)
  end subroutine

  subroutine select_4d_i8_i8(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: keys(:,:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I8), &
        polymorphic(positions, positions), typed(out, I8), stat, errmsg)
  end subroutine

  subroutine select_4d_i16_i16(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: keys(:,:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I16), &
        polymorphic(positions, positions), typed(out, I16), stat, errmsg)
  end subroutine

  subroutine select_4d_i32_i32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: keys(:,:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I32), &
        polymorphic(positions, positions), typed(out, I32), stat, errmsg)
  end subroutine

  subroutine select_4d_i64_i64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: keys(:,:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I64), &
        polymorphic(positions, positions), typed(out, I64), stat, errmsg)
  end subroutine

  subroutine select_4d_r32_r32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: keys(:,:,:,:)
    class(*), intent(in), target :: positions(..)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, R32), &
        polymorphic(positions, positions), typed(out, R32), stat, errmsg)
  end subroutine

  subroutine select_4d_r64_r64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: keys(:,:,:,:)
    class(*), intent(in), target :: positions(..)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, R64), &
        polymorphic(positions, positions), typed(out, R64), stat, errmsg)
  end subroutine

  subroutine select_5d_i8_i8(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: keys(:,:,:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I8), &
        polymorphic(positions, positions), typed(out, I8), stat, errmsg)
  end subroutine

  subroutine select_5d_i16_i16(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: keys(:,:,:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I16), &
        polymorphic(positions, positions), typed(out, I16), stat, errmsg)
  end subroutine

  subroutine select_5d_i32_i32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: keys(:,:,:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I32), &
        polymorphic(positions, positions), typed(out, I32), stat, errmsg)
  end subroutine

  subroutine select_5d_i64_i64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: keys(:,:,:,:,:)
    class(*), intent(in), target :: positions(..)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, I64), &
        polymorphic(positions, positions), typed(out, I64), stat, errmsg)
  end subroutine

  subroutine select_5d_r32_r32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: keys(:,:,:,:,:)
    class(*), intent(in), target :: positions(..)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, R32), &
        polymorphic(positions, positions), typed(out, R32), stat, errmsg)
  end subroutine

  subroutine select_5d_r64_r64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: keys(:,:,:,:,:)
    class(*), intent(in), target :: positions(..)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, R64), &
        polymorphic(positions, positions), typed(out, R64), stat, errmsg)
  end subroutine

  subroutine redistribute_1d_i8_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call run_redistribute(begin_across('prim_mpi_redistribute', comm, ctx), typed(ranks, I8), &
        typed(n_out, I32), [polymorphic_if_present(in1, in1), polymorphic_if_present(in2, in2), &
        polymorphic_if_present(in3, in3), polymorphic_if_present(in4, in4), &
        polymorphic_if_present(in5, in5), polymorphic_if_present(in6, in6), &
        polymorphic_if_present(in7, in7), polymorphic_if_present(in8, in8)], in, &
        [polymorphic_if_present(out1, out1), polymorphic_if_present(out2, out2), &
        polymorphic_if_present(out3, out3), polymorphic_if_present(out4, out4), &
        polymorphic_if_present(out5, out5), polymorphic_if_present(out6, out6), &
        polymorphic_if_present(out7, out7), polymorphic_if_present(out8, out8)], out, dim, stat, &
        errmsg)
  end subroutine

  subroutine redistribute_1d_i8_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call run_redistribute(begin_across('prim_mpi_redistribute', comm, ctx), typed(ranks, I8), &
        typed(n_out, I64), [polymorphic_if_present(in1, in1), polymorphic_if_present(in2, in2), &
        polymorphic_if_present(in3, in3), polymorphic_if_present(in4, in4), &
        polymorphic_if_present(in5, in5), polymorphic_if_present(in6, in6), &
        polymorphic_if_present(in7, in7), polymorphic_if_present(in8, in8)], in, &
        [polymorphic_if_present(out1, out1), polymorphic_if_present(out2, out2), &
        polymorphic_if_present(out3, out3), polymorphic_if_present(out4, out4), &
        polymorphic_if_present(out5, out5), polymorphic_if_present(out6, out6), &
        polymorphic_if_present(out7, out7), polymorphic_if_present(out8, out8)], out, dim, stat, &
        errmsg)
  end subroutine

  subroutine redistribute_1d_i16_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call run_redistribute(begin_across('prim_mpi_redistribute', comm, ctx), typed(ranks, I16), &
        typed(n_out, I32), [polymorphic_if_present(in1, in1), polymorphic_if_present(in2, in2), &
        polymorphic_if_present(in3, in3), polymorphic_if_present(in4, in4), &
        polymorphic_if_present(in5, in5), polymorphic_if_present(in6, in6), &
        polymorphic_if_present(in7, in7), polymorphic_if_present(in8, in8)], in, &
        [polymorphic_if_present(out1, out1), polymorphic_if_present(out2, out2), &
        polymorphic_if_present(out3, out3), polymorphic_if_present(out4, out4), &
        polymorphic_if_present(out5, out5), polymorphic_if_present(out6, out6), &
        polymorphic_if_present(out7, out7), polymorphic_if_present(out8, out8)], out, dim, stat, &
        errmsg)
  end subroutine

  subroutine redistribute_1d_i16_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call run_redistribute(begin_across('prim_mpi_redistribute', comm, ctx), typed(ranks, I16), &
        typed(n_out, I64), [polymorphic_if_present(in1, in1), polymorphic_if_present(in2, in2), &
        polymorphic_if_present(in3, in3), polymorphic_if_present(in4, in4), &
        polymorphic_if_present(in5, in5), polymorphic_if_present(in6, in6), &
        polymorphic_if_present(in7, in7), polymorphic_if_present(in8, in8)], in, &
        [polymorphic_if_present(out1, out1), polymorphic_if_present(out2, out2), &
        polymorphic_if_present(out3, out3), polymorphic_if_present(out4, out4), &
        polymorphic_if_present(out5, out5), polymorphic_if_present(out6, out6), &
        polymorphic_if_present(out7, out7), polymorphic_if_present(out8, out8)], out, dim, stat, &
        errmsg)
  end subroutine

  subroutine redistribute_1d_i32_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call run_redistribute(begin_across('prim_mpi_redistribute', comm, ctx), typed(ranks, I32), &
        typed(n_out, I32), [polymorphic_if_present(in1, in1), polymorphic_if_present(in2, in2), &
        polymorphic_if_present(in3, in3), polymorphic_if_present(in4, in4), &
        polymorphic_if_present(in5, in5), polymorphic_if_present(in6, in6), &
        polymorphic_if_present(in7, in7), polymorphic_if_present(in8, in8)], in, &
        [polymorphic_if_present(out1, out1), polymorphic_if_present(out2, out2), &
        polymorphic_if_present(out3, out3), polymorphic_if_present(out4, out4), &
        polymorphic_if_present(out5, out5), polymorphic_if_present(out6, out6), &
        polymorphic_if_present(out7, out7), polymorphic_if_present(out8, out8)], out, dim, stat, &
        errmsg)
  end subroutine

  subroutine redistribute_1d_i32_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call run_redistribute(begin_across('prim_mpi_redistribute', comm, ctx), typed(ranks, I32), &
        typed(n_out, I64), [polymorphic_if_present(in1, in1), polymorphic_if_present(in2, in2), &
        polymorphic_if_present(in3, in3), polymorphic_if_present(in4, in4), &
        polymorphic_if_present(in5, in5), polymorphic_if_present(in6, in6), &
        polymorphic_if_present(in7, in7), polymorphic_if_present(in8, in8)], in, &
        [polymorphic_if_present(out1, out1), polymorphic_if_present(out2, out2), &
        polymorphic_if_present(out3, out3), polymorphic_if_present(out4, out4), &
        polymorphic_if_present(out5, out5), polymorphic_if_present(out6, out6), &
        polymorphic_if_present(out7, out7), polymorphic_if_present(out8, out8)], out, dim, stat, &
        errmsg)
  end subroutine

  subroutine redistribute_1d_i64_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call run_redistribute(begin_across('prim_mpi_redistribute', comm, ctx), typed(ranks, I64), &
        typed(n_out, I32), [polymorphic_if_present(in1, in1), polymorphic_if_present(in2, in2), &
        polymorphic_if_present(in3, in3), polymorphic_if_present(in4, in4), &
        polymorphic_if_present(in5, in5), polymorphic_if_present(in6, in6), &
        polymorphic_if_present(in7, in7), polymorphic_if_present(in8, in8)], in, &
        [polymorphic_if_present(out1, out1), polymorphic_if_present(out2, out2), &
        polymorphic_if_present(out3, out3), polymorphic_if_present(out4, out4), &
        polymorphic_if_present(out5, out5), polymorphic_if_present(out6, out6), &
        polymorphic_if_present(out7, out7), polymorphic_if_present(out8, out8)], out, dim, stat, &
        errmsg)
  end subroutine

  subroutine redistribute_1d_i64_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call run_redistribute(begin_across('prim_mpi_redistribute', comm, ctx), typed(ranks, I64), &
        typed(n_out, I64), [polymorphic_if_present(in1, in1), polymorphic_if_present(in2, in2), &
        polymorphic_if_present(in3, in3), polymorphic_if_present(in4, in4), &
        polymorphic_if_present(in5, in5), polymorphic_if_present(in6, in6), &
        polymorphic_if_present(in7, in7), polymorphic_if_present(in8, in8)], in, &
        [polymorphic_if_present(out1, out1), polymorphic_if_present(out2, out2), &
        polymorphic_if_present(out3, out3), polymorphic_if_present(out4, out4), &
        polymorphic_if_present(out5, out5), polymorphic_if_present(out6, out6), &
        polymorphic_if_present(out7, out7), polymorphic_if_present(out8, out8)], out, dim, stat, &
        errmsg)
  end subroutine
end module
