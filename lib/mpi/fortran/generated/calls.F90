! Written by lib/fortran/generator. Change its tables, not this file.

! An array whose type the call checks. ifx keeps no type for type(*), and gfortran can garble the
! strides of class(*).
#ifdef __GFORTRAN__
#define ANY_TYPE type(*)
#define OF_WHATEVER_TYPE(x) assumed_if_present(x)
#define OF_WHATEVER_TYPE_BY_RANK(x) assumed(x, element_size_of(x))
#else
#define ANY_TYPE class(*)
#define OF_WHATEVER_TYPE(x) polymorphic_if_present(x, x)
#define OF_WHATEVER_TYPE_BY_RANK(x) polymorphic(x, x)
#endif

! prim_mpi_reduce, by the rank of its main array and by type.
module prim_mpi_generic_reduce
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_reduce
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
        reduce_3d_c32_c32, reduce_3d_c32_c64, reduce_3d_c64_c64, reduce_4d, reduce_5d, reduce_6d, &
        reduce_7d
  end interface

contains

  subroutine with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, &
      types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), result(..)
    integer, intent(in) :: op, types(2)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), typed(in, types(1)), op, &
        typed(result, types(2)), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine reduce_1d_i8_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, &
        I64])
  end subroutine

  subroutine reduce_1d_i8_i8(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, I8])
  end subroutine

  subroutine reduce_1d_i16_i16(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I16])
  end subroutine

  subroutine reduce_1d_i16_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I64])
  end subroutine

  subroutine reduce_1d_i32_i32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I32])
  end subroutine

  subroutine reduce_1d_i32_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I64])
  end subroutine

  subroutine reduce_1d_i64_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I64, &
        I64])
  end subroutine

  subroutine reduce_1d_r32_r32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R32])
  end subroutine

  subroutine reduce_1d_r32_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R64])
  end subroutine

  subroutine reduce_1d_r64_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64, &
        R64])
  end subroutine

  subroutine reduce_1d_c32_c32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C32])
  end subroutine

  subroutine reduce_1d_c32_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C64])
  end subroutine

  subroutine reduce_1d_c64_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C64, &
        C64])
  end subroutine

  subroutine reduce_0d(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), polymorphic(in, in), op, &
        OF_WHATEVER_TYPE(result), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine reduce_2d_i8_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, &
        I64])
  end subroutine

  subroutine reduce_2d_i8_i8(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, I8])
  end subroutine

  subroutine reduce_2d_i16_i16(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I16])
  end subroutine

  subroutine reduce_2d_i16_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I64])
  end subroutine

  subroutine reduce_2d_i32_i32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I32])
  end subroutine

  subroutine reduce_2d_i32_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I64])
  end subroutine

  subroutine reduce_2d_i64_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I64, &
        I64])
  end subroutine

  subroutine reduce_2d_r32_r32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R32])
  end subroutine

  subroutine reduce_2d_r32_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R64])
  end subroutine

  subroutine reduce_2d_r64_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64, &
        R64])
  end subroutine

  subroutine reduce_2d_c32_c32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C32])
  end subroutine

  subroutine reduce_2d_c32_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C64])
  end subroutine

  subroutine reduce_2d_c64_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C64, &
        C64])
  end subroutine

  subroutine reduce_3d_i8_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, &
        I64])
  end subroutine

  subroutine reduce_3d_i8_i8(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, I8])
  end subroutine

  subroutine reduce_3d_i16_i16(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I16])
  end subroutine

  subroutine reduce_3d_i16_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I64])
  end subroutine

  subroutine reduce_3d_i32_i32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I32])
  end subroutine

  subroutine reduce_3d_i32_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I64])
  end subroutine

  subroutine reduce_3d_i64_i64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I64, &
        I64])
  end subroutine

  subroutine reduce_3d_r32_r32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R32])
  end subroutine

  subroutine reduce_3d_r32_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R64])
  end subroutine

  subroutine reduce_3d_r64_r64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64, &
        R64])
  end subroutine

  subroutine reduce_3d_c32_c32(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C32])
  end subroutine

  subroutine reduce_3d_c32_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C64])
  end subroutine

  subroutine reduce_3d_c64_c64(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C64, &
        C64])
  end subroutine

  subroutine reduce_4d(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), op, &
        OF_WHATEVER_TYPE(result), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine reduce_5d(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), op, &
        OF_WHATEVER_TYPE(result), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine reduce_6d(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), op, &
        OF_WHATEVER_TYPE(result), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine reduce_7d(comm, in, op, result, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: result(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_reduce(begin_across('prim_mpi_reduce', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), op, &
        OF_WHATEVER_TYPE(result), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine
end module

! prim_mpi_dot, by the rank of its main array and by type.
module prim_mpi_generic_dot
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_dot
  implicit none
  private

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
        dot_3d_c32_c32_c32, dot_3d_c32_c32_c64, dot_3d_c64_c64_c64, dot_4d, dot_5d, dot_6d, dot_7d
  end interface

contains

  subroutine with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: x(..), y(..), out(..)
    integer, intent(in) :: op, types(3)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), typed(x, types(1)), typed(y, types(2)), &
        op, typed(out, types(3)), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine dot_1d_i8_i8_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, &
        I8, I64])
  end subroutine

  subroutine dot_1d_i8_i8_i8(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, &
        I8, I8])
  end subroutine

  subroutine dot_1d_i16_i16_i16(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I16, I16])
  end subroutine

  subroutine dot_1d_i16_i16_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I16, I64])
  end subroutine

  subroutine dot_1d_i32_i32_i32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I32, I32])
  end subroutine

  subroutine dot_1d_i32_i32_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I32, I64])
  end subroutine

  subroutine dot_1d_i64_i64_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I64, &
        I64, I64])
  end subroutine

  subroutine dot_1d_r32_r32_r32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R32, R32])
  end subroutine

  subroutine dot_1d_r32_r32_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R32, R64])
  end subroutine

  subroutine dot_1d_r64_r64_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64, &
        R64, R64])
  end subroutine

  subroutine dot_1d_c32_c32_c32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C32, C32])
  end subroutine

  subroutine dot_1d_c32_c32_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C32, C64])
  end subroutine

  subroutine dot_1d_c64_c64_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: x(:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C64, &
        C64, C64])
  end subroutine

  subroutine dot_0d(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: x
    ANY_TYPE, intent(in), target :: y(..)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), polymorphic(x, x), OF_WHATEVER_TYPE(y), &
        op, OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine dot_2d_i8_i8_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, &
        I8, I64])
  end subroutine

  subroutine dot_2d_i8_i8_i8(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, &
        I8, I8])
  end subroutine

  subroutine dot_2d_i16_i16_i16(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I16, I16])
  end subroutine

  subroutine dot_2d_i16_i16_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I16, I64])
  end subroutine

  subroutine dot_2d_i32_i32_i32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I32, I32])
  end subroutine

  subroutine dot_2d_i32_i32_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I32, I64])
  end subroutine

  subroutine dot_2d_i64_i64_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I64, &
        I64, I64])
  end subroutine

  subroutine dot_2d_r32_r32_r32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R32, R32])
  end subroutine

  subroutine dot_2d_r32_r32_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R32, R64])
  end subroutine

  subroutine dot_2d_r64_r64_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64, &
        R64, R64])
  end subroutine

  subroutine dot_2d_c32_c32_c32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C32, C32])
  end subroutine

  subroutine dot_2d_c32_c32_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C32, C64])
  end subroutine

  subroutine dot_2d_c64_c64_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: x(:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C64, &
        C64, C64])
  end subroutine

  subroutine dot_3d_i8_i8_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, &
        I8, I64])
  end subroutine

  subroutine dot_3d_i8_i8_i8(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8, &
        I8, I8])
  end subroutine

  subroutine dot_3d_i16_i16_i16(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I16, I16])
  end subroutine

  subroutine dot_3d_i16_i16_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16, &
        I16, I64])
  end subroutine

  subroutine dot_3d_i32_i32_i32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I32, I32])
  end subroutine

  subroutine dot_3d_i32_i32_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32, &
        I32, I64])
  end subroutine

  subroutine dot_3d_i64_i64_i64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I64, &
        I64, I64])
  end subroutine

  subroutine dot_3d_r32_r32_r32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R32, R32])
  end subroutine

  subroutine dot_3d_r32_r32_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, &
        R32, R64])
  end subroutine

  subroutine dot_3d_r64_r64_r64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64, &
        R64, R64])
  end subroutine

  subroutine dot_3d_c32_c32_c32(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    complex(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C32, C32])
  end subroutine

  subroutine dot_3d_c32_c32_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, &
        C32, C64])
  end subroutine

  subroutine dot_3d_c64_c64_c64(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: x(:,:,:), y(..)
    integer, intent(in) :: op
    complex(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C64, &
        C64, C64])
  end subroutine

  subroutine dot_4d(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: x(:,:,:,:), y(..)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(x), &
        OF_WHATEVER_TYPE(y), op, OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), &
        dim, fill, skip_nans)
  end subroutine

  subroutine dot_5d(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: x(:,:,:,:,:), y(..)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(x), &
        OF_WHATEVER_TYPE(y), op, OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), &
        dim, fill, skip_nans)
  end subroutine

  subroutine dot_6d(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: x(:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(x), &
        OF_WHATEVER_TYPE(y), op, OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), &
        dim, fill, skip_nans)
  end subroutine

  subroutine dot_7d(comm, x, y, op, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: x(:,:,:,:,:,:,:), y(..)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_dot(begin_across('prim_mpi_dot', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(x), &
        OF_WHATEVER_TYPE(y), op, OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), &
        dim, fill, skip_nans)
  end subroutine
end module

! prim_mpi_norm2, by the rank of its main array and by type.
module prim_mpi_generic_norm2
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_norm2
  implicit none
  private

  public :: prim_mpi_norm2
  interface prim_mpi_norm2
    module procedure norm2_1d_r32_r32, norm2_1d_r32_r64, norm2_1d_r64_r64, norm2_1d_c32_r32, &
        norm2_1d_c32_r64, norm2_1d_c64_r64, norm2_0d, norm2_2d_r32_r32, norm2_2d_r32_r64, &
        norm2_2d_r64_r64, norm2_2d_c32_r32, norm2_2d_c32_r64, norm2_2d_c64_r64, norm2_3d_r32_r32, &
        norm2_3d_r32_r64, norm2_3d_r64_r64, norm2_3d_c32_r32, norm2_3d_c32_r64, norm2_3d_c64_r64, &
        norm2_4d, norm2_5d, norm2_6d, norm2_7d
  end interface

contains

  subroutine with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    integer, intent(in) :: types(2)
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), typed(in, types(1)), typed(out, &
        types(2)), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine norm2_1d_r32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, R32])
  end subroutine

  subroutine norm2_1d_r32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, R64])
  end subroutine

  subroutine norm2_1d_r64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64, R64])
  end subroutine

  subroutine norm2_1d_c32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, R32])
  end subroutine

  subroutine norm2_1d_c32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, R64])
  end subroutine

  subroutine norm2_1d_c64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C64, R64])
  end subroutine

  subroutine norm2_0d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), polymorphic(in, in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine norm2_2d_r32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, R32])
  end subroutine

  subroutine norm2_2d_r32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, R64])
  end subroutine

  subroutine norm2_2d_r64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64, R64])
  end subroutine

  subroutine norm2_2d_c32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, R32])
  end subroutine

  subroutine norm2_2d_c32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, R64])
  end subroutine

  subroutine norm2_2d_c64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C64, R64])
  end subroutine

  subroutine norm2_3d_r32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, R32])
  end subroutine

  subroutine norm2_3d_r32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32, R64])
  end subroutine

  subroutine norm2_3d_r64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64, R64])
  end subroutine

  subroutine norm2_3d_c32_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, R32])
  end subroutine

  subroutine norm2_3d_c32_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real32), intent(in), target :: in(:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C32, R64])
  end subroutine

  subroutine norm2_3d_c64_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    complex(real64), intent(in), target :: in(:,:,:)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [C64, R64])
  end subroutine

  subroutine norm2_4d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine norm2_5d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine norm2_6d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine norm2_7d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_norm2(begin_across('prim_mpi_norm2', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine
end module

! prim_mpi_summarize, by the rank of its main array and by type.
module prim_mpi_generic_summarize
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_summarize
  implicit none
  private

  public :: prim_mpi_summarize
  interface prim_mpi_summarize
    module procedure summarize_1d_i8, summarize_1d_i16, summarize_1d_i32, summarize_1d_i64, &
        summarize_1d_r32, summarize_1d_r64, summarize_0d, summarize_2d_i8, summarize_2d_i16, &
        summarize_2d_i32, summarize_2d_i64, summarize_2d_r32, summarize_2d_r64, summarize_3d_i8, &
        summarize_3d_i16, summarize_3d_i32, summarize_3d_i64, summarize_3d_r32, summarize_3d_r64, &
        summarize_4d, summarize_5d, summarize_6d, summarize_7d
  end interface

contains

  subroutine with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..)
    type(prim_summary), intent(in), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    integer, intent(in) :: types(1)
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), typed(in, types(1)), &
        typed(out, SUMMARY), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine summarize_1d_i8(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8])
  end subroutine

  subroutine summarize_1d_i16(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16])
  end subroutine

  subroutine summarize_1d_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32])
  end subroutine

  subroutine summarize_1d_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I64])
  end subroutine

  subroutine summarize_1d_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32])
  end subroutine

  subroutine summarize_1d_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64])
  end subroutine

  subroutine summarize_0d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), polymorphic(in, in), &
        typed(out, SUMMARY), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans)
  end subroutine

  subroutine summarize_2d_i8(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8])
  end subroutine

  subroutine summarize_2d_i16(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16])
  end subroutine

  subroutine summarize_2d_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32])
  end subroutine

  subroutine summarize_2d_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I64])
  end subroutine

  subroutine summarize_2d_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32])
  end subroutine

  subroutine summarize_2d_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64])
  end subroutine

  subroutine summarize_3d_i8(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I8])
  end subroutine

  subroutine summarize_3d_i16(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I16])
  end subroutine

  subroutine summarize_3d_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I32])
  end subroutine

  subroutine summarize_3d_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [I64])
  end subroutine

  subroutine summarize_3d_r32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R32])
  end subroutine

  subroutine summarize_3d_r64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_1_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, [R64])
  end subroutine

  subroutine summarize_4d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), typed(out, SUMMARY), stat, errmsg, OF_WHATEVER_TYPE(mask), &
        dim, fill, skip_nans)
  end subroutine

  subroutine summarize_5d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), typed(out, SUMMARY), stat, errmsg, OF_WHATEVER_TYPE(mask), &
        dim, fill, skip_nans)
  end subroutine

  subroutine summarize_6d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), typed(out, SUMMARY), stat, errmsg, OF_WHATEVER_TYPE(mask), &
        dim, fill, skip_nans)
  end subroutine

  subroutine summarize_7d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:,:)
    type(prim_summary), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_summarize(begin_across('prim_mpi_summarize', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), typed(out, SUMMARY), stat, errmsg, OF_WHATEVER_TYPE(mask), &
        dim, fill, skip_nans)
  end subroutine
end module

! prim_mpi_count, by the rank of its main array and by type.
module prim_mpi_generic_count
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_count
  implicit none
  private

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
        count_4d, count_5d, count_6d, count_7d
  end interface

contains

  subroutine with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: flags(..), out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    integer, intent(in) :: types(2)
    call run_count(begin_across('prim_mpi_count', comm, ctx), typed(flags, types(1)), typed(out, &
        types(2)), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine count_1d_l8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8, I32])
  end subroutine

  subroutine count_1d_l8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8, I64])
  end subroutine

  subroutine count_1d_l16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16, I32])
  end subroutine

  subroutine count_1d_l16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16, I64])
  end subroutine

  subroutine count_1d_l32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32, I32])
  end subroutine

  subroutine count_1d_l32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32, I64])
  end subroutine

  subroutine count_1d_l64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64, I32])
  end subroutine

  subroutine count_1d_l64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64, I64])
  end subroutine

  subroutine count_1d_i8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8, I32])
  end subroutine

  subroutine count_1d_i8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8, I64])
  end subroutine

  subroutine count_1d_i16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16, I32])
  end subroutine

  subroutine count_1d_i16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16, I64])
  end subroutine

  subroutine count_1d_i32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32, I32])
  end subroutine

  subroutine count_1d_i32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32, I64])
  end subroutine

  subroutine count_1d_i64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64, I32])
  end subroutine

  subroutine count_1d_i64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64, I64])
  end subroutine

  subroutine count_0d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: flags
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), polymorphic(flags, flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine count_2d_l8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8, I32])
  end subroutine

  subroutine count_2d_l8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8, I64])
  end subroutine

  subroutine count_2d_l16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16, I32])
  end subroutine

  subroutine count_2d_l16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16, I64])
  end subroutine

  subroutine count_2d_l32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32, I32])
  end subroutine

  subroutine count_2d_l32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32, I64])
  end subroutine

  subroutine count_2d_l64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64, I32])
  end subroutine

  subroutine count_2d_l64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64, I64])
  end subroutine

  subroutine count_2d_i8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8, I32])
  end subroutine

  subroutine count_2d_i8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8, I64])
  end subroutine

  subroutine count_2d_i16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16, I32])
  end subroutine

  subroutine count_2d_i16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16, I64])
  end subroutine

  subroutine count_2d_i32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32, I32])
  end subroutine

  subroutine count_2d_i32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32, I64])
  end subroutine

  subroutine count_2d_i64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64, I32])
  end subroutine

  subroutine count_2d_i64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64, I64])
  end subroutine

  subroutine count_3d_l8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8, I32])
  end subroutine

  subroutine count_3d_l8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8, I64])
  end subroutine

  subroutine count_3d_l16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16, I32])
  end subroutine

  subroutine count_3d_l16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16, I64])
  end subroutine

  subroutine count_3d_l32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32, I32])
  end subroutine

  subroutine count_3d_l32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32, I64])
  end subroutine

  subroutine count_3d_l64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64, I32])
  end subroutine

  subroutine count_3d_l64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64, I64])
  end subroutine

  subroutine count_3d_i8_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8, I32])
  end subroutine

  subroutine count_3d_i8_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8, I64])
  end subroutine

  subroutine count_3d_i16_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16, I32])
  end subroutine

  subroutine count_3d_i16_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16, I64])
  end subroutine

  subroutine count_3d_i32_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32, I32])
  end subroutine

  subroutine count_3d_i32_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32, I64])
  end subroutine

  subroutine count_3d_i64_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64, I32])
  end subroutine

  subroutine count_3d_i64_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_2_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64, I64])
  end subroutine

  subroutine count_4d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine count_5d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine count_6d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine count_7d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_count(begin_across('prim_mpi_count', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine
end module

! prim_mpi_any, by the rank of its main array and by type.
module prim_mpi_generic_any
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_any
  implicit none
  private

  public :: prim_mpi_any
  interface prim_mpi_any
    module procedure any_1d_l8, any_1d_l16, any_1d_l32, any_1d_l64, any_1d_i8, any_1d_i16, &
        any_1d_i32, any_1d_i64, any_0d, any_2d_l8, any_2d_l16, any_2d_l32, any_2d_l64, any_2d_i8, &
        any_2d_i16, any_2d_i32, any_2d_i64, any_3d_l8, any_3d_l16, any_3d_l32, any_3d_l64, &
        any_3d_i8, any_3d_i16, any_3d_i32, any_3d_i64, any_4d, any_5d, any_6d, any_7d
  end interface

contains

  subroutine with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: flags(..)
    ANY_TYPE, intent(in), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    integer, intent(in) :: types(1)
    call run_any(begin_across('prim_mpi_any', comm, ctx), typed(flags, types(1)), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine any_1d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8])
  end subroutine

  subroutine any_1d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16])
  end subroutine

  subroutine any_1d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32])
  end subroutine

  subroutine any_1d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64])
  end subroutine

  subroutine any_1d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8])
  end subroutine

  subroutine any_1d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16])
  end subroutine

  subroutine any_1d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32])
  end subroutine

  subroutine any_1d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64])
  end subroutine

  subroutine any_0d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: flags
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), polymorphic(flags, flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine any_2d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8])
  end subroutine

  subroutine any_2d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16])
  end subroutine

  subroutine any_2d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32])
  end subroutine

  subroutine any_2d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64])
  end subroutine

  subroutine any_2d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8])
  end subroutine

  subroutine any_2d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16])
  end subroutine

  subroutine any_2d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32])
  end subroutine

  subroutine any_2d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64])
  end subroutine

  subroutine any_3d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8])
  end subroutine

  subroutine any_3d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16])
  end subroutine

  subroutine any_3d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32])
  end subroutine

  subroutine any_3d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64])
  end subroutine

  subroutine any_3d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8])
  end subroutine

  subroutine any_3d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16])
  end subroutine

  subroutine any_3d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32])
  end subroutine

  subroutine any_3d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64])
  end subroutine

  subroutine any_4d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine any_5d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine any_6d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine any_7d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_any(begin_across('prim_mpi_any', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine
end module

! prim_mpi_all, by the rank of its main array and by type.
module prim_mpi_generic_all
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_all
  implicit none
  private

  public :: prim_mpi_all
  interface prim_mpi_all
    module procedure all_1d_l8, all_1d_l16, all_1d_l32, all_1d_l64, all_1d_i8, all_1d_i16, &
        all_1d_i32, all_1d_i64, all_0d, all_2d_l8, all_2d_l16, all_2d_l32, all_2d_l64, all_2d_i8, &
        all_2d_i16, all_2d_i32, all_2d_i64, all_3d_l8, all_3d_l16, all_3d_l32, all_3d_l64, &
        all_3d_i8, all_3d_i16, all_3d_i32, all_3d_i64, all_4d, all_5d, all_6d, all_7d
  end interface

contains

  subroutine with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: flags(..)
    ANY_TYPE, intent(in), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    integer, intent(in) :: types(1)
    call run_all(begin_across('prim_mpi_all', comm, ctx), typed(flags, types(1)), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine all_1d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8])
  end subroutine

  subroutine all_1d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16])
  end subroutine

  subroutine all_1d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32])
  end subroutine

  subroutine all_1d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64])
  end subroutine

  subroutine all_1d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8])
  end subroutine

  subroutine all_1d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16])
  end subroutine

  subroutine all_1d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32])
  end subroutine

  subroutine all_1d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64])
  end subroutine

  subroutine all_0d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: flags
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), polymorphic(flags, flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine all_2d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8])
  end subroutine

  subroutine all_2d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16])
  end subroutine

  subroutine all_2d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32])
  end subroutine

  subroutine all_2d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64])
  end subroutine

  subroutine all_2d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8])
  end subroutine

  subroutine all_2d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16])
  end subroutine

  subroutine all_2d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32])
  end subroutine

  subroutine all_2d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64])
  end subroutine

  subroutine all_3d_l8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int8), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L8])
  end subroutine

  subroutine all_3d_l16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int16), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L16])
  end subroutine

  subroutine all_3d_l32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int32), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L32])
  end subroutine

  subroutine all_3d_l64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    logical(int64), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [L64])
  end subroutine

  subroutine all_3d_i8(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I8])
  end subroutine

  subroutine all_3d_i16(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I16])
  end subroutine

  subroutine all_3d_i32(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I32])
  end subroutine

  subroutine all_3d_i64(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: flags(:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call with_1_typed(comm, flags, out, ctx, stat, errmsg, mask, dim, [I64])
  end subroutine

  subroutine all_4d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine all_5d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine all_6d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine

  subroutine all_7d(comm, flags, out, ctx, stat, errmsg, mask, dim)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: flags(:,:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..)
    call run_all(begin_across('prim_mpi_all', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(flags), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim)
  end subroutine
end module

! prim_mpi_minloc, by the rank of its main array and by type.
module prim_mpi_generic_minloc
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_minloc
  implicit none
  private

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
        minloc_3d_r32_i32, minloc_3d_r32_i64, minloc_3d_r64_i32, minloc_3d_r64_i64, minloc_4d, &
        minloc_5d, minloc_6d, minloc_7d
  end interface

contains

  subroutine with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, &
      types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    integer, intent(in) :: types(2)
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), typed(in, types(1)), typed(out, &
        types(2)), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_1d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I32])
  end subroutine

  subroutine minloc_1d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I64])
  end subroutine

  subroutine minloc_1d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I32])
  end subroutine

  subroutine minloc_1d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I64])
  end subroutine

  subroutine minloc_1d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I32])
  end subroutine

  subroutine minloc_1d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I64])
  end subroutine

  subroutine minloc_1d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I32])
  end subroutine

  subroutine minloc_1d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I64])
  end subroutine

  subroutine minloc_1d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I32])
  end subroutine

  subroutine minloc_1d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I64])
  end subroutine

  subroutine minloc_1d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I32])
  end subroutine

  subroutine minloc_1d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I64])
  end subroutine

  subroutine minloc_0d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), polymorphic(in, in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_2d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I32])
  end subroutine

  subroutine minloc_2d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I64])
  end subroutine

  subroutine minloc_2d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I32])
  end subroutine

  subroutine minloc_2d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I64])
  end subroutine

  subroutine minloc_2d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I32])
  end subroutine

  subroutine minloc_2d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I64])
  end subroutine

  subroutine minloc_2d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I32])
  end subroutine

  subroutine minloc_2d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I64])
  end subroutine

  subroutine minloc_2d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I32])
  end subroutine

  subroutine minloc_2d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I64])
  end subroutine

  subroutine minloc_2d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I32])
  end subroutine

  subroutine minloc_2d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I64])
  end subroutine

  subroutine minloc_3d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I32])
  end subroutine

  subroutine minloc_3d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I64])
  end subroutine

  subroutine minloc_3d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I32])
  end subroutine

  subroutine minloc_3d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I64])
  end subroutine

  subroutine minloc_3d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I32])
  end subroutine

  subroutine minloc_3d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I64])
  end subroutine

  subroutine minloc_3d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I32])
  end subroutine

  subroutine minloc_3d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I64])
  end subroutine

  subroutine minloc_3d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I32])
  end subroutine

  subroutine minloc_3d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I64])
  end subroutine

  subroutine minloc_3d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I32])
  end subroutine

  subroutine minloc_3d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I64])
  end subroutine

  subroutine minloc_4d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_5d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_6d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine

  subroutine minloc_7d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_minloc(begin_across('prim_mpi_minloc', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine
end module

! prim_mpi_maxloc, by the rank of its main array and by type.
module prim_mpi_generic_maxloc
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_maxloc
  implicit none
  private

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
        maxloc_3d_r32_i32, maxloc_3d_r32_i64, maxloc_3d_r64_i32, maxloc_3d_r64_i64, maxloc_4d, &
        maxloc_5d, maxloc_6d, maxloc_7d
  end interface

contains

  subroutine with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, &
      types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    integer, intent(in) :: types(2)
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), typed(in, types(1)), typed(out, &
        types(2)), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_1d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I32])
  end subroutine

  subroutine maxloc_1d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I64])
  end subroutine

  subroutine maxloc_1d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I32])
  end subroutine

  subroutine maxloc_1d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I64])
  end subroutine

  subroutine maxloc_1d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I32])
  end subroutine

  subroutine maxloc_1d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I64])
  end subroutine

  subroutine maxloc_1d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I32])
  end subroutine

  subroutine maxloc_1d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I64])
  end subroutine

  subroutine maxloc_1d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I32])
  end subroutine

  subroutine maxloc_1d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I64])
  end subroutine

  subroutine maxloc_1d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I32])
  end subroutine

  subroutine maxloc_1d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I64])
  end subroutine

  subroutine maxloc_0d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), polymorphic(in, in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_2d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I32])
  end subroutine

  subroutine maxloc_2d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I64])
  end subroutine

  subroutine maxloc_2d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I32])
  end subroutine

  subroutine maxloc_2d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I64])
  end subroutine

  subroutine maxloc_2d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I32])
  end subroutine

  subroutine maxloc_2d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I64])
  end subroutine

  subroutine maxloc_2d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I32])
  end subroutine

  subroutine maxloc_2d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I64])
  end subroutine

  subroutine maxloc_2d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I32])
  end subroutine

  subroutine maxloc_2d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I64])
  end subroutine

  subroutine maxloc_2d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I32])
  end subroutine

  subroutine maxloc_2d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I64])
  end subroutine

  subroutine maxloc_3d_i8_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I32])
  end subroutine

  subroutine maxloc_3d_i8_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I8, &
        I64])
  end subroutine

  subroutine maxloc_3d_i16_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I32])
  end subroutine

  subroutine maxloc_3d_i16_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I16, &
        I64])
  end subroutine

  subroutine maxloc_3d_i32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I32])
  end subroutine

  subroutine maxloc_3d_i32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I32, &
        I64])
  end subroutine

  subroutine maxloc_3d_i64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I32])
  end subroutine

  subroutine maxloc_3d_i64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [I64, &
        I64])
  end subroutine

  subroutine maxloc_3d_r32_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I32])
  end subroutine

  subroutine maxloc_3d_r32_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R32, &
        I64])
  end subroutine

  subroutine maxloc_3d_r64_i32(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I32])
  end subroutine

  subroutine maxloc_3d_r64_i64(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin, [R64, &
        I64])
  end subroutine

  subroutine maxloc_4d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_5d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_6d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine

  subroutine maxloc_7d(comm, in, out, ctx, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:,:)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_maxloc(begin_across('prim_mpi_maxloc', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        OF_WHATEVER_TYPE(out), stat, errmsg, OF_WHATEVER_TYPE(mask), dim, fill, skip_nans, origin)
  end subroutine
end module

! prim_mpi_argmin, by the rank of its main array and by type.
module prim_mpi_generic_argmin
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_argmin
  implicit none
  private

  public :: prim_mpi_argmin
  interface prim_mpi_argmin
    module procedure argmin_1d_i8_i32, argmin_1d_i8_i64, argmin_1d_i16_i32, argmin_1d_i16_i64, &
        argmin_1d_i32_i32, argmin_1d_i32_i64, argmin_1d_i64_i32, argmin_1d_i64_i64, &
        argmin_1d_r32_i32, argmin_1d_r32_i64, argmin_1d_r64_i32, argmin_1d_r64_i64, argmin_0d, &
        argmin_2d_i8, argmin_2d_i16, argmin_2d_i32, argmin_2d_i64, argmin_2d_r32, argmin_2d_r64, &
        argmin_3d_i8, argmin_3d_i16, argmin_3d_i32, argmin_3d_i64, argmin_3d_r32, argmin_3d_r64, &
        argmin_4d, argmin_5d, argmin_6d, argmin_7d
  end interface

contains

  subroutine with_2_typed(comm, in, index, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), index(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, intent(in) :: types(2)
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, types(1)), typed(index, &
        types(2)), stat, errmsg)
  end subroutine

  subroutine argmin_1d_i8_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I8, I32])
  end subroutine

  subroutine argmin_1d_i8_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I8, I64])
  end subroutine

  subroutine argmin_1d_i16_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I16, I32])
  end subroutine

  subroutine argmin_1d_i16_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I16, I64])
  end subroutine

  subroutine argmin_1d_i32_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I32, I32])
  end subroutine

  subroutine argmin_1d_i32_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I32, I64])
  end subroutine

  subroutine argmin_1d_i64_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I64, I32])
  end subroutine

  subroutine argmin_1d_i64_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I64, I64])
  end subroutine

  subroutine argmin_1d_r32_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [R32, I32])
  end subroutine

  subroutine argmin_1d_r32_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [R32, I64])
  end subroutine

  subroutine argmin_1d_r64_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [R64, I32])
  end subroutine

  subroutine argmin_1d_r64_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [R64, I64])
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

  subroutine with_1_typed(comm, in, index, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..)
    class(*), intent(in), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, intent(in) :: types(1)
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), typed(in, types(1)), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_2d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine argmin_2d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine argmin_2d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine argmin_2d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine argmin_2d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine argmin_2d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine argmin_3d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine argmin_3d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine argmin_3d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine argmin_3d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine argmin_3d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine argmin_3d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine argmin_4d(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_5d(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_6d(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmin_7d(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmin(begin_across('prim_mpi_argmin', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        polymorphic(index, index), stat, errmsg)
  end subroutine
end module

! prim_mpi_argmax, by the rank of its main array and by type.
module prim_mpi_generic_argmax
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_argmax
  implicit none
  private

  public :: prim_mpi_argmax
  interface prim_mpi_argmax
    module procedure argmax_1d_i8_i32, argmax_1d_i8_i64, argmax_1d_i16_i32, argmax_1d_i16_i64, &
        argmax_1d_i32_i32, argmax_1d_i32_i64, argmax_1d_i64_i32, argmax_1d_i64_i64, &
        argmax_1d_r32_i32, argmax_1d_r32_i64, argmax_1d_r64_i32, argmax_1d_r64_i64, argmax_0d, &
        argmax_2d_i8, argmax_2d_i16, argmax_2d_i32, argmax_2d_i64, argmax_2d_r32, argmax_2d_r64, &
        argmax_3d_i8, argmax_3d_i16, argmax_3d_i32, argmax_3d_i64, argmax_3d_r32, argmax_3d_r64, &
        argmax_4d, argmax_5d, argmax_6d, argmax_7d
  end interface

contains

  subroutine with_2_typed(comm, in, index, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), index(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, intent(in) :: types(2)
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, types(1)), typed(index, &
        types(2)), stat, errmsg)
  end subroutine

  subroutine argmax_1d_i8_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I8, I32])
  end subroutine

  subroutine argmax_1d_i8_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I8, I64])
  end subroutine

  subroutine argmax_1d_i16_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I16, I32])
  end subroutine

  subroutine argmax_1d_i16_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I16, I64])
  end subroutine

  subroutine argmax_1d_i32_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I32, I32])
  end subroutine

  subroutine argmax_1d_i32_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I32, I64])
  end subroutine

  subroutine argmax_1d_i64_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I64, I32])
  end subroutine

  subroutine argmax_1d_i64_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [I64, I64])
  end subroutine

  subroutine argmax_1d_r32_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [R32, I32])
  end subroutine

  subroutine argmax_1d_r32_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [R32, I64])
  end subroutine

  subroutine argmax_1d_r64_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int32), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [R64, I32])
  end subroutine

  subroutine argmax_1d_r64_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:)
    integer(int64), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, in, index, ctx, stat, errmsg, [R64, I64])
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

  subroutine with_1_typed(comm, in, index, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..)
    class(*), intent(in), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, intent(in) :: types(1)
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), typed(in, types(1)), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_2d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine argmax_2d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine argmax_2d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine argmax_2d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine argmax_2d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine argmax_2d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine argmax_3d_i8(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine argmax_3d_i16(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine argmax_3d_i32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine argmax_3d_i64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine argmax_3d_r32(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine argmax_3d_r64(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, in, index, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine argmax_4d(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_5d(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_6d(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        polymorphic(index, index), stat, errmsg)
  end subroutine

  subroutine argmax_7d(comm, in, index, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:,:)
    class(*), intent(inout), target :: index
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_argmax(begin_across('prim_mpi_argmax', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(in), &
        polymorphic(index, index), stat, errmsg)
  end subroutine
end module

! prim_mpi_accumulator_merge, by the rank of its main array and by type.
module prim_mpi_generic_accumulator_merge
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_mpi_courses, only: run_accumulator_merge
  implicit none
  private

  public :: prim_mpi_accumulator_merge
  interface prim_mpi_accumulator_merge
    module procedure accumulator_merge_1d, accumulator_merge_0d, accumulator_merge_2d, &
        accumulator_merge_3d, accumulator_merge_4d, accumulator_merge_5d, accumulator_merge_6d, &
        accumulator_merge_7d
  end interface

contains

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
end module

! prim_mpi_inclusive_scan, by the rank of its main array and by type.
module prim_mpi_generic_inclusive_scan
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_inclusive_scan
  implicit none
  private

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
        inclusive_scan_3d_c64_c64, inclusive_scan_4d, inclusive_scan_5d, inclusive_scan_6d, &
        inclusive_scan_7d
  end interface

contains

  subroutine with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), out(..)
    integer, intent(in) :: op, types(3)
    type(*), intent(in), target, optional :: carry(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, &
        types(1)), op, typed(out, types(2)), typed_if_present(carry, types(3)), stat, errmsg)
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I64, I64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I8, I8])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I16, I16])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I64, I64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I32, I32])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I64, I64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I64, I64, I64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R32, R32])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R64, R64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R64, R64, R64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C32, C32])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C64, C64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C64, C64, C64])
  end subroutine

  subroutine inclusive_scan_0d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), polymorphic(in, &
        in), op, OF_WHATEVER_TYPE(out), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), out(..)
    integer, intent(in) :: op, types(2)
    class(*), intent(in), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), typed(in, &
        types(1)), op, typed(out, types(2)), scalar_if_present(carry), stat, errmsg)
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I8])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I16])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I64, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R64, R64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C64, C64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I8])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I16])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I64, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R64, R64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C64, C64])
  end subroutine

  subroutine inclusive_scan_4d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), op, OF_WHATEVER_TYPE(out), scalar_if_present(carry), stat, &
        errmsg)
  end subroutine

  subroutine inclusive_scan_5d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), op, OF_WHATEVER_TYPE(out), scalar_if_present(carry), stat, &
        errmsg)
  end subroutine

  subroutine inclusive_scan_6d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), op, OF_WHATEVER_TYPE(out), scalar_if_present(carry), stat, &
        errmsg)
  end subroutine

  subroutine inclusive_scan_7d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_inclusive_scan(begin_across('prim_mpi_inclusive_scan', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), op, OF_WHATEVER_TYPE(out), scalar_if_present(carry), stat, &
        errmsg)
  end subroutine
end module

! prim_mpi_exclusive_scan, by the rank of its main array and by type.
module prim_mpi_generic_exclusive_scan
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_exclusive_scan
  implicit none
  private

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
        exclusive_scan_3d_c64_c64, exclusive_scan_4d, exclusive_scan_5d, exclusive_scan_6d, &
        exclusive_scan_7d
  end interface

contains

  subroutine with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), out(..)
    integer, intent(in) :: op, types(3)
    type(*), intent(in), target, optional :: carry(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, &
        types(1)), op, typed(out, types(2)), typed_if_present(carry, types(3)), stat, errmsg)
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I64, I64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I8, I8])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I16, I16])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I64, I64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I32, I32])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I64, I64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I64, I64, I64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R32, R32])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R64, R64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R64, R64, R64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C32, C32])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C64, C64])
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
    call with_3_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C64, C64, C64])
  end subroutine

  subroutine exclusive_scan_0d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), polymorphic(in, &
        in), op, OF_WHATEVER_TYPE(out), scalar_if_present(carry), stat, errmsg)
  end subroutine

  subroutine with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), out(..)
    integer, intent(in) :: op, types(2)
    class(*), intent(in), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), typed(in, &
        types(1)), op, typed(out, types(2)), scalar_if_present(carry), stat, errmsg)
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I8])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I16])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I64, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R64, R64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C64, C64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I8, I8])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I16])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I16, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I32, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [I64, I64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R32, R64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [R64, R64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C32])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C32, C64])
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
    call with_2_typed(comm, in, op, out, carry, ctx, stat, errmsg, [C64, C64])
  end subroutine

  subroutine exclusive_scan_4d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), op, OF_WHATEVER_TYPE(out), scalar_if_present(carry), stat, &
        errmsg)
  end subroutine

  subroutine exclusive_scan_5d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), op, OF_WHATEVER_TYPE(out), scalar_if_present(carry), stat, &
        errmsg)
  end subroutine

  subroutine exclusive_scan_6d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), op, OF_WHATEVER_TYPE(out), scalar_if_present(carry), stat, &
        errmsg)
  end subroutine

  subroutine exclusive_scan_7d(comm, in, op, out, carry, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:,:,:)
    integer, intent(in) :: op
    ANY_TYPE, intent(inout), target :: out(..)
    class(*), intent(inout), target, optional :: carry
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_exclusive_scan(begin_across('prim_mpi_exclusive_scan', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), op, OF_WHATEVER_TYPE(out), scalar_if_present(carry), stat, &
        errmsg)
  end subroutine
end module

! prim_mpi_histogram, by the rank of its main array and by type.
module prim_mpi_generic_histogram
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_histogram
  implicit none
  private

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
        histogram_3d_r64_i32, histogram_3d_r64_i64, histogram_4d, histogram_5d
  end interface

contains

  subroutine with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), counts(..)
    class(*), intent(in) :: lo, hi
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    integer, intent(in) :: types(2)
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), typed(in, types(1)), lo, &
        hi, typed(counts, types(2)), stat, errmsg, OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine

  subroutine histogram_1d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I32])
  end subroutine

  subroutine histogram_1d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I64])
  end subroutine

  subroutine histogram_0d(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    class(*), intent(in) :: lo, hi
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), polymorphic(in, in), lo, &
        hi, OF_WHATEVER_TYPE(counts), stat, errmsg, OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine

  subroutine histogram_2d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I32])
  end subroutine

  subroutine histogram_2d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I64])
  end subroutine

  subroutine histogram_3d_i8_i32(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I32])
  end subroutine

  subroutine histogram_3d_i8_i64(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    class(*), intent(in) :: lo, hi
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I64])
  end subroutine

  subroutine histogram_4d(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), lo, hi, OF_WHATEVER_TYPE(counts), stat, errmsg, &
        OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine

  subroutine histogram_5d(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram(begin_across('prim_mpi_histogram', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), lo, hi, OF_WHATEVER_TYPE(counts), stat, errmsg, &
        OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine
end module

! prim_mpi_histogram_add, by the rank of its main array and by type.
module prim_mpi_generic_histogram_add
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_histogram_add
  implicit none
  private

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
        histogram_add_3d_r64_i64, histogram_add_4d, histogram_add_5d
  end interface

contains

  subroutine with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), counts(..)
    class(*), intent(in) :: lo, hi
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    integer, intent(in) :: types(2)
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), typed(in, &
        types(1)), lo, hi, typed(counts, types(2)), stat, errmsg, OF_WHATEVER_TYPE(mask), fill, &
        skip_nans)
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I64])
  end subroutine

  subroutine histogram_add_0d(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    class(*), intent(in) :: lo, hi
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), polymorphic(in, &
        in), lo, hi, OF_WHATEVER_TYPE(counts), stat, errmsg, OF_WHATEVER_TYPE(mask), fill, &
        skip_nans)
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        I64])
  end subroutine

  subroutine histogram_add_4d(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:)
    class(*), intent(in) :: lo, hi
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), lo, hi, OF_WHATEVER_TYPE(counts), stat, errmsg, &
        OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine

  subroutine histogram_add_5d(comm, in, lo, hi, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:)
    class(*), intent(in) :: lo, hi
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_add(begin_across('prim_mpi_histogram_add', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), lo, hi, OF_WHATEVER_TYPE(counts), stat, errmsg, &
        OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine
end module

! prim_mpi_histogram_edges, by the rank of its main array and by type.
module prim_mpi_generic_histogram_edges
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_histogram_edges
  implicit none
  private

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
        histogram_edges_4d, histogram_edges_5d
  end interface

contains

  subroutine with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), edges(..), counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    integer, intent(in) :: types(3)
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, &
        types(1)), typed(edges, types(2)), typed(counts, types(3)), stat, errmsg, &
        OF_WHATEVER_TYPE(mask), fill, skip_nans)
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, &
        I64, I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, &
        I64, I64])
  end subroutine

  subroutine histogram_edges_1d_i8_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I8, &
        I32])
  end subroutine

  subroutine histogram_edges_1d_i8_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I8, &
        I64])
  end subroutine

  subroutine histogram_edges_1d_i16_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I16, I32])
  end subroutine

  subroutine histogram_edges_1d_i16_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I16, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I64, I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I64, I64])
  end subroutine

  subroutine histogram_edges_1d_i32_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I32, I32])
  end subroutine

  subroutine histogram_edges_1d_i32_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I32, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I64, I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I64, I64])
  end subroutine

  subroutine histogram_edges_1d_i64_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I64, I32])
  end subroutine

  subroutine histogram_edges_1d_i64_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I64, I64])
  end subroutine

  subroutine histogram_edges_1d_r32_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        R32, I32])
  end subroutine

  subroutine histogram_edges_1d_r32_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        R32, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        R64, I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        R64, I64])
  end subroutine

  subroutine histogram_edges_1d_r64_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        R64, I32])
  end subroutine

  subroutine histogram_edges_1d_r64_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        R64, I64])
  end subroutine

  subroutine histogram_edges_0d(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    ANY_TYPE, intent(in), target :: edges(..)
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), polymorphic(in, &
        in), OF_WHATEVER_TYPE(edges), OF_WHATEVER_TYPE(counts), stat, errmsg, &
        OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine

  subroutine with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), counts(..)
    ANY_TYPE, intent(in), target :: edges(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    integer, intent(in) :: types(2)
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), typed(in, &
        types(1)), OF_WHATEVER_TYPE(edges), typed(counts, types(2)), stat, errmsg, &
        OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine

  subroutine histogram_edges_2d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I32])
  end subroutine

  subroutine histogram_edges_2d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I64])
  end subroutine

  subroutine histogram_edges_2d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, I32])
  end subroutine

  subroutine histogram_edges_2d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, I64])
  end subroutine

  subroutine histogram_edges_2d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, I32])
  end subroutine

  subroutine histogram_edges_2d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, I64])
  end subroutine

  subroutine histogram_edges_2d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, I32])
  end subroutine

  subroutine histogram_edges_2d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, I64])
  end subroutine

  subroutine histogram_edges_2d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, I32])
  end subroutine

  subroutine histogram_edges_2d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, I64])
  end subroutine

  subroutine histogram_edges_2d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, I32])
  end subroutine

  subroutine histogram_edges_2d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, I64])
  end subroutine

  subroutine histogram_edges_3d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I32])
  end subroutine

  subroutine histogram_edges_3d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I64])
  end subroutine

  subroutine histogram_edges_3d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, I32])
  end subroutine

  subroutine histogram_edges_3d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, I64])
  end subroutine

  subroutine histogram_edges_3d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, I32])
  end subroutine

  subroutine histogram_edges_3d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, I64])
  end subroutine

  subroutine histogram_edges_3d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, I32])
  end subroutine

  subroutine histogram_edges_3d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, I64])
  end subroutine

  subroutine histogram_edges_3d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, I32])
  end subroutine

  subroutine histogram_edges_3d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, I64])
  end subroutine

  subroutine histogram_edges_3d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, I32])
  end subroutine

  subroutine histogram_edges_3d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, I64])
  end subroutine

  subroutine histogram_edges_4d(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:), edges(..)
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), OF_WHATEVER_TYPE(edges), OF_WHATEVER_TYPE(counts), stat, &
        errmsg, OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine

  subroutine histogram_edges_5d(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:), edges(..)
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges(begin_across('prim_mpi_histogram_edges', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), OF_WHATEVER_TYPE(edges), OF_WHATEVER_TYPE(counts), stat, &
        errmsg, OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine
end module

! prim_mpi_histogram_edges_add, by the rank of its main array and by type.
module prim_mpi_generic_histogram_edges_add
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_histogram_edges_add
  implicit none
  private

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
        histogram_edges_add_3d_r64_i32, histogram_edges_add_3d_r64_i64, histogram_edges_add_4d, &
        histogram_edges_add_5d
  end interface

contains

  subroutine with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), edges(..), counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    integer, intent(in) :: types(3)
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, types(1)), typed(edges, types(2)), typed(counts, types(3)), stat, errmsg, &
        OF_WHATEVER_TYPE(mask), fill, skip_nans)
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, &
        I64, I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, &
        I64, I64])
  end subroutine

  subroutine histogram_edges_add_1d_i8_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I8, &
        I32])
  end subroutine

  subroutine histogram_edges_add_1d_i8_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I8, &
        I64])
  end subroutine

  subroutine histogram_edges_add_1d_i16_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I16, I32])
  end subroutine

  subroutine histogram_edges_add_1d_i16_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I16, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I64, I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, &
        I64, I64])
  end subroutine

  subroutine histogram_edges_add_1d_i32_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I32, I32])
  end subroutine

  subroutine histogram_edges_add_1d_i32_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I32, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I64, I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, &
        I64, I64])
  end subroutine

  subroutine histogram_edges_add_1d_i64_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I64, I32])
  end subroutine

  subroutine histogram_edges_add_1d_i64_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, &
        I64, I64])
  end subroutine

  subroutine histogram_edges_add_1d_r32_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        R32, I32])
  end subroutine

  subroutine histogram_edges_add_1d_r32_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        R32, I64])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        R64, I32])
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
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, &
        R64, I64])
  end subroutine

  subroutine histogram_edges_add_1d_r64_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:), edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        R64, I32])
  end subroutine

  subroutine histogram_edges_add_1d_r64_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:), edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_3_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, &
        R64, I64])
  end subroutine

  subroutine histogram_edges_add_0d(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: in
    ANY_TYPE, intent(in), target :: edges(..)
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        polymorphic(in, in), OF_WHATEVER_TYPE(edges), OF_WHATEVER_TYPE(counts), stat, errmsg, &
        OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine

  subroutine with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: in(..), counts(..)
    ANY_TYPE, intent(in), target :: edges(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    integer, intent(in) :: types(2)
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        typed(in, types(1)), OF_WHATEVER_TYPE(edges), typed(counts, types(2)), stat, errmsg, &
        OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_2d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I32])
  end subroutine

  subroutine histogram_edges_add_2d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I64])
  end subroutine

  subroutine histogram_edges_add_2d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, I32])
  end subroutine

  subroutine histogram_edges_add_2d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, I64])
  end subroutine

  subroutine histogram_edges_add_2d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, I32])
  end subroutine

  subroutine histogram_edges_add_2d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, I64])
  end subroutine

  subroutine histogram_edges_add_2d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, I32])
  end subroutine

  subroutine histogram_edges_add_2d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, I64])
  end subroutine

  subroutine histogram_edges_add_2d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, I32])
  end subroutine

  subroutine histogram_edges_add_2d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, I64])
  end subroutine

  subroutine histogram_edges_add_2d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, I32])
  end subroutine

  subroutine histogram_edges_add_2d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, I64])
  end subroutine

  subroutine histogram_edges_add_3d_i8_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I32])
  end subroutine

  subroutine histogram_edges_add_3d_i8_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I8, I64])
  end subroutine

  subroutine histogram_edges_add_3d_i16_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, I32])
  end subroutine

  subroutine histogram_edges_add_3d_i16_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I16, I64])
  end subroutine

  subroutine histogram_edges_add_3d_i32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, I32])
  end subroutine

  subroutine histogram_edges_add_3d_i32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I32, I64])
  end subroutine

  subroutine histogram_edges_add_3d_i64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, I32])
  end subroutine

  subroutine histogram_edges_add_3d_i64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [I64, I64])
  end subroutine

  subroutine histogram_edges_add_3d_r32_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, I32])
  end subroutine

  subroutine histogram_edges_add_3d_r32_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R32, I64])
  end subroutine

  subroutine histogram_edges_add_3d_r64_i32(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int32), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, I32])
  end subroutine

  subroutine histogram_edges_add_3d_r64_i64(comm, in, edges, counts, ctx, stat, errmsg, mask, &
      fill, skip_nans)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: in(:,:,:)
    ANY_TYPE, intent(in), target :: edges(..)
    integer(int64), intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call with_2_typed(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, skip_nans, [R64, I64])
  end subroutine

  subroutine histogram_edges_add_4d(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:), edges(..)
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), OF_WHATEVER_TYPE(edges), OF_WHATEVER_TYPE(counts), stat, &
        errmsg, OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine

  subroutine histogram_edges_add_5d(comm, in, edges, counts, ctx, stat, errmsg, mask, fill, &
      skip_nans)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: in(:,:,:,:,:), edges(..)
    ANY_TYPE, intent(inout), target :: counts(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    ANY_TYPE, intent(in), target, optional :: mask(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    call run_histogram_edges_add(begin_across('prim_mpi_histogram_edges_add', comm, ctx), &
        OF_WHATEVER_TYPE_BY_RANK(in), OF_WHATEVER_TYPE(edges), OF_WHATEVER_TYPE(counts), stat, &
        errmsg, OF_WHATEVER_TYPE(mask), fill, skip_nans)
  end subroutine
end module
#if defined __GFORTRAN__ && __GNUC__ < 14

! prim_mpi_sort, by the rank of its main array and by type.
module prim_mpi_generic_sort
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_sort
  implicit none
  private

  public :: prim_mpi_sort
  interface prim_mpi_sort
    module procedure sort_1d_i8, sort_1d_i16, sort_1d_i32, sort_1d_i64, sort_1d_r32, sort_1d_r64, &
        sort_0d, sort_2d_i8, sort_2d_i16, sort_2d_i32, sort_2d_i64, sort_2d_r32, sort_2d_r64, &
        sort_3d_i8, sort_3d_i16, sort_3d_i32, sort_3d_i64, sort_3d_r32, sort_3d_r64, sort_4d, &
        sort_5d, sort_1d_allocatable_1d_i8, sort_1d_allocatable_1d_i16, &
        sort_1d_allocatable_1d_i32, sort_1d_allocatable_1d_i64, sort_1d_allocatable_1d_l8, &
        sort_1d_allocatable_1d_l16, sort_1d_allocatable_1d_l32, sort_1d_allocatable_1d_l64, &
        sort_1d_allocatable_1d_r32, sort_1d_allocatable_1d_r64, sort_1d_allocatable_1d_c32, &
        sort_1d_allocatable_1d_c64, sort_1d_allocatable_2d_i8, sort_1d_allocatable_2d_i16, &
        sort_1d_allocatable_2d_i32, sort_1d_allocatable_2d_i64, sort_1d_allocatable_2d_l8, &
        sort_1d_allocatable_2d_l16, sort_1d_allocatable_2d_l32, sort_1d_allocatable_2d_l64, &
        sort_1d_allocatable_2d_r32, sort_1d_allocatable_2d_r64, sort_1d_allocatable_2d_c32, &
        sort_1d_allocatable_2d_c64, sort_2d_allocatable_2d_i8, sort_2d_allocatable_2d_i16, &
        sort_2d_allocatable_2d_i32, sort_2d_allocatable_2d_i64, sort_2d_allocatable_2d_l8, &
        sort_2d_allocatable_2d_l16, sort_2d_allocatable_2d_l32, sort_2d_allocatable_2d_l64, &
        sort_2d_allocatable_2d_r32, sort_2d_allocatable_2d_r64, sort_2d_allocatable_2d_c32, &
        sort_2d_allocatable_2d_c64, sort_1d_allocatable_3d_i8, sort_1d_allocatable_3d_i16, &
        sort_1d_allocatable_3d_i32, sort_1d_allocatable_3d_i64, sort_1d_allocatable_3d_l8, &
        sort_1d_allocatable_3d_l16, sort_1d_allocatable_3d_l32, sort_1d_allocatable_3d_l64, &
        sort_1d_allocatable_3d_r32, sort_1d_allocatable_3d_r64, sort_1d_allocatable_3d_c32, &
        sort_1d_allocatable_3d_c64, sort_3d_allocatable_3d_i8, sort_3d_allocatable_3d_i16, &
        sort_3d_allocatable_3d_i32, sort_3d_allocatable_3d_i64, sort_3d_allocatable_3d_l8, &
        sort_3d_allocatable_3d_l16, sort_3d_allocatable_3d_l32, sort_3d_allocatable_3d_l64, &
        sort_3d_allocatable_3d_r32, sort_3d_allocatable_3d_r64, sort_3d_allocatable_3d_c32, &
        sort_3d_allocatable_3d_c64
  end interface

  public :: prim_mpi_sort_pairs
  interface prim_mpi_sort_pairs
    module procedure sort_1d_i8, sort_1d_i16, sort_1d_i32, sort_1d_i64, sort_1d_r32, sort_1d_r64, &
        sort_0d, sort_2d_i8, sort_2d_i16, sort_2d_i32, sort_2d_i64, sort_2d_r32, sort_2d_r64, &
        sort_3d_i8, sort_3d_i16, sort_3d_i32, sort_3d_i64, sort_3d_r32, sort_3d_r64, sort_4d, &
        sort_5d, sort_1d_allocatable_1d_i8, sort_1d_allocatable_1d_i16, &
        sort_1d_allocatable_1d_i32, sort_1d_allocatable_1d_i64, sort_1d_allocatable_1d_l8, &
        sort_1d_allocatable_1d_l16, sort_1d_allocatable_1d_l32, sort_1d_allocatable_1d_l64, &
        sort_1d_allocatable_1d_r32, sort_1d_allocatable_1d_r64, sort_1d_allocatable_1d_c32, &
        sort_1d_allocatable_1d_c64, sort_1d_allocatable_2d_i8, sort_1d_allocatable_2d_i16, &
        sort_1d_allocatable_2d_i32, sort_1d_allocatable_2d_i64, sort_1d_allocatable_2d_l8, &
        sort_1d_allocatable_2d_l16, sort_1d_allocatable_2d_l32, sort_1d_allocatable_2d_l64, &
        sort_1d_allocatable_2d_r32, sort_1d_allocatable_2d_r64, sort_1d_allocatable_2d_c32, &
        sort_1d_allocatable_2d_c64, sort_2d_allocatable_2d_i8, sort_2d_allocatable_2d_i16, &
        sort_2d_allocatable_2d_i32, sort_2d_allocatable_2d_i64, sort_2d_allocatable_2d_l8, &
        sort_2d_allocatable_2d_l16, sort_2d_allocatable_2d_l32, sort_2d_allocatable_2d_l64, &
        sort_2d_allocatable_2d_r32, sort_2d_allocatable_2d_r64, sort_2d_allocatable_2d_c32, &
        sort_2d_allocatable_2d_c64, sort_1d_allocatable_3d_i8, sort_1d_allocatable_3d_i16, &
        sort_1d_allocatable_3d_i32, sort_1d_allocatable_3d_i64, sort_1d_allocatable_3d_l8, &
        sort_1d_allocatable_3d_l16, sort_1d_allocatable_3d_l32, sort_1d_allocatable_3d_l64, &
        sort_1d_allocatable_3d_r32, sort_1d_allocatable_3d_r64, sort_1d_allocatable_3d_c32, &
        sort_1d_allocatable_3d_c64, sort_3d_allocatable_3d_i8, sort_3d_allocatable_3d_i16, &
        sort_3d_allocatable_3d_i32, sort_3d_allocatable_3d_i64, sort_3d_allocatable_3d_l8, &
        sort_3d_allocatable_3d_l16, sort_3d_allocatable_3d_l32, sort_3d_allocatable_3d_l64, &
        sort_3d_allocatable_3d_r32, sort_3d_allocatable_3d_r64, sort_3d_allocatable_3d_c32, &
        sort_3d_allocatable_3d_c64
  end interface

contains

  subroutine with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: keys(..)
    class(*), intent(in), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, intent(in) :: types(1)
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, types(1)), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_1d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine sort_1d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine sort_1d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine sort_1d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine sort_1d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine sort_1d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R64])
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
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine sort_2d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine sort_2d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine sort_2d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine sort_2d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine sort_2d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine sort_3d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine sort_3d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine sort_3d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine sort_3d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine sort_3d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine sort_3d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine sort_4d(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(keys), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_5d(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(keys), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: keys(:)
    type(*), intent(in), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, intent(in) :: types(1)
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(keys), &
        without_gaps(values, types(1)), descending, stat, errmsg)
  end subroutine

  subroutine sort_1d_allocatable_1d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int8), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine sort_1d_allocatable_1d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int16), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine sort_1d_allocatable_1d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int32), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine sort_1d_allocatable_1d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int64), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine sort_1d_allocatable_1d_l8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int8), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L8])
  end subroutine

  subroutine sort_1d_allocatable_1d_l16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int16), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L16])
  end subroutine

  subroutine sort_1d_allocatable_1d_l32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int32), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L32])
  end subroutine

  subroutine sort_1d_allocatable_1d_l64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int64), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L64])
  end subroutine

  subroutine sort_1d_allocatable_1d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    real(real32), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine sort_1d_allocatable_1d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    real(real64), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine sort_1d_allocatable_1d_c32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    complex(real32), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [C32])
  end subroutine

  subroutine sort_1d_allocatable_1d_c64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    complex(real64), intent(inout), target, allocatable :: values(:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [C64])
  end subroutine

  subroutine sort_1d_allocatable_2d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int8), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine sort_1d_allocatable_2d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int16), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine sort_1d_allocatable_2d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int32), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine sort_1d_allocatable_2d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int64), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine sort_1d_allocatable_2d_l8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int8), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L8])
  end subroutine

  subroutine sort_1d_allocatable_2d_l16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int16), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L16])
  end subroutine

  subroutine sort_1d_allocatable_2d_l32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int32), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L32])
  end subroutine

  subroutine sort_1d_allocatable_2d_l64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int64), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L64])
  end subroutine

  subroutine sort_1d_allocatable_2d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    real(real32), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine sort_1d_allocatable_2d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    real(real64), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine sort_1d_allocatable_2d_c32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    complex(real32), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [C32])
  end subroutine

  subroutine sort_1d_allocatable_2d_c64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    complex(real64), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [C64])
  end subroutine

  subroutine with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: keys(:,:)
    type(*), intent(in), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, intent(in) :: types(1)
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(keys), &
        without_gaps(values, types(1)), descending, stat, errmsg)
  end subroutine

  subroutine sort_2d_allocatable_2d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    integer(int8), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine sort_2d_allocatable_2d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    integer(int16), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine sort_2d_allocatable_2d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    integer(int32), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine sort_2d_allocatable_2d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    integer(int64), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine sort_2d_allocatable_2d_l8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    logical(int8), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [L8])
  end subroutine

  subroutine sort_2d_allocatable_2d_l16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    logical(int16), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [L16])
  end subroutine

  subroutine sort_2d_allocatable_2d_l32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    logical(int32), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [L32])
  end subroutine

  subroutine sort_2d_allocatable_2d_l64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    logical(int64), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [L64])
  end subroutine

  subroutine sort_2d_allocatable_2d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    real(real32), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine sort_2d_allocatable_2d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    real(real64), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine sort_2d_allocatable_2d_c32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    complex(real32), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [C32])
  end subroutine

  subroutine sort_2d_allocatable_2d_c64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:)
    complex(real64), intent(inout), target, allocatable :: values(:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_2d(comm, keys, values, descending, ctx, stat, errmsg, [C64])
  end subroutine

  subroutine sort_1d_allocatable_3d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int8), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine sort_1d_allocatable_3d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int16), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine sort_1d_allocatable_3d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int32), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine sort_1d_allocatable_3d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    integer(int64), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine sort_1d_allocatable_3d_l8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int8), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L8])
  end subroutine

  subroutine sort_1d_allocatable_3d_l16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int16), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L16])
  end subroutine

  subroutine sort_1d_allocatable_3d_l32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int32), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L32])
  end subroutine

  subroutine sort_1d_allocatable_3d_l64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    logical(int64), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [L64])
  end subroutine

  subroutine sort_1d_allocatable_3d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    real(real32), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine sort_1d_allocatable_3d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    real(real64), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine sort_1d_allocatable_3d_c32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    complex(real32), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [C32])
  end subroutine

  subroutine sort_1d_allocatable_3d_c64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:)
    complex(real64), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_1d(comm, keys, values, descending, ctx, stat, errmsg, [C64])
  end subroutine

  subroutine with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: keys(:,:,:)
    type(*), intent(in), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, intent(in) :: types(1)
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(keys), &
        without_gaps(values, types(1)), descending, stat, errmsg)
  end subroutine

  subroutine sort_3d_allocatable_3d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    integer(int8), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine sort_3d_allocatable_3d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    integer(int16), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine sort_3d_allocatable_3d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    integer(int32), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine sort_3d_allocatable_3d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    integer(int64), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine sort_3d_allocatable_3d_l8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    logical(int8), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [L8])
  end subroutine

  subroutine sort_3d_allocatable_3d_l16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    logical(int16), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [L16])
  end subroutine

  subroutine sort_3d_allocatable_3d_l32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    logical(int32), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [L32])
  end subroutine

  subroutine sort_3d_allocatable_3d_l64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    logical(int64), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [L64])
  end subroutine

  subroutine sort_3d_allocatable_3d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    real(real32), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine sort_3d_allocatable_3d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    real(real64), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine sort_3d_allocatable_3d_c32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    complex(real32), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [C32])
  end subroutine

  subroutine sort_3d_allocatable_3d_c64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:)
    complex(real64), intent(inout), target, allocatable :: values(:,:,:)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_allocatable_and_3d(comm, keys, values, descending, ctx, stat, errmsg, [C64])
  end subroutine
end module
#else

! prim_mpi_sort, by the rank of its main array and by type.
module prim_mpi_generic_sort
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_sort
  implicit none
  private

  public :: prim_mpi_sort
  interface prim_mpi_sort
    module procedure sort_1d_i8, sort_1d_i16, sort_1d_i32, sort_1d_i64, sort_1d_r32, sort_1d_r64, &
        sort_0d, sort_2d_i8, sort_2d_i16, sort_2d_i32, sort_2d_i64, sort_2d_r32, sort_2d_r64, &
        sort_3d_i8, sort_3d_i16, sort_3d_i32, sort_3d_i64, sort_3d_r32, sort_3d_r64, sort_4d, &
        sort_5d
  end interface

  public :: prim_mpi_sort_pairs
  interface prim_mpi_sort_pairs
    module procedure sort_1d_i8, sort_1d_i16, sort_1d_i32, sort_1d_i64, sort_1d_r32, sort_1d_r64, &
        sort_0d, sort_2d_i8, sort_2d_i16, sort_2d_i32, sort_2d_i64, sort_2d_r32, sort_2d_r64, &
        sort_3d_i8, sort_3d_i16, sort_3d_i32, sort_3d_i64, sort_3d_r32, sort_3d_r64, sort_4d, &
        sort_5d
  end interface

contains

  subroutine with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: keys(..)
    class(*), intent(in), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, intent(in) :: types(1)
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), typed(keys, types(1)), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_1d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine sort_1d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine sort_1d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine sort_1d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine sort_1d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine sort_1d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(inout), target :: keys(:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R64])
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
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine sort_2d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine sort_2d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine sort_2d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine sort_2d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine sort_2d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(inout), target :: keys(:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine sort_3d_i8(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I8])
  end subroutine

  subroutine sort_3d_i16(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I16])
  end subroutine

  subroutine sort_3d_i32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I32])
  end subroutine

  subroutine sort_3d_i64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [I64])
  end subroutine

  subroutine sort_3d_r32(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R32])
  end subroutine

  subroutine sort_3d_r64(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(inout), target :: keys(:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_1_typed(comm, keys, values, descending, ctx, stat, errmsg, [R64])
  end subroutine

  subroutine sort_4d(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(keys), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine

  subroutine sort_5d(comm, keys, values, descending, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(inout), target :: keys(:,:,:,:,:)
    class(*), intent(inout), target, optional :: values(..)
    logical, intent(in), optional :: descending
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_sort(begin_across('prim_mpi_sort', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(keys), &
        polymorphic_if_present(values, values), descending, stat, errmsg)
  end subroutine
end module
#endif

! prim_mpi_select, by the rank of its main array and by type.
module prim_mpi_generic_select
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_courses, only: run_select
  implicit none
  private

  public :: prim_mpi_select
  interface prim_mpi_select
    module procedure select_1d_i8_i8, select_1d_i16_i16, select_1d_i32_i32, select_1d_i64_i64, &
        select_1d_r32_r32, select_1d_r64_r64, select_0d, select_2d_i8_i8, select_2d_i16_i16, &
        select_2d_i32_i32, select_2d_i64_i64, select_2d_r32_r32, select_2d_r64_r64, &
        select_3d_i8_i8, select_3d_i16_i16, select_3d_i32_i32, select_3d_i64_i64, &
        select_3d_r32_r32, select_3d_r64_r64, select_4d, select_5d
  end interface

contains

  subroutine with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: keys(..), out(..)
    ANY_TYPE, intent(in), target :: positions(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer, intent(in) :: types(2)
    call run_select(begin_across('prim_mpi_select', comm, ctx), typed(keys, types(1)), &
        OF_WHATEVER_TYPE(positions), typed(out, types(2)), stat, errmsg)
  end subroutine

  subroutine select_1d_i8_i8(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: keys(:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I8, I8])
  end subroutine

  subroutine select_1d_i16_i16(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: keys(:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I16, I16])
  end subroutine

  subroutine select_1d_i32_i32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: keys(:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I32, I32])
  end subroutine

  subroutine select_1d_i64_i64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: keys(:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I64, I64])
  end subroutine

  subroutine select_1d_r32_r32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: keys(:)
    ANY_TYPE, intent(in), target :: positions(..)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [R32, R32])
  end subroutine

  subroutine select_1d_r64_r64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: keys(:)
    ANY_TYPE, intent(in), target :: positions(..)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [R64, R64])
  end subroutine

  subroutine select_0d(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    class(*), intent(in), target :: keys
    ANY_TYPE, intent(in), target :: positions(..)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), polymorphic(keys, keys), &
        OF_WHATEVER_TYPE(positions), OF_WHATEVER_TYPE(out), stat, errmsg)
  end subroutine

  subroutine select_2d_i8_i8(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: keys(:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I8, I8])
  end subroutine

  subroutine select_2d_i16_i16(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: keys(:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I16, I16])
  end subroutine

  subroutine select_2d_i32_i32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: keys(:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I32, I32])
  end subroutine

  subroutine select_2d_i64_i64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: keys(:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I64, I64])
  end subroutine

  subroutine select_2d_r32_r32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: keys(:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [R32, R32])
  end subroutine

  subroutine select_2d_r64_r64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: keys(:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [R64, R64])
  end subroutine

  subroutine select_3d_i8_i8(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: keys(:,:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int8), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I8, I8])
  end subroutine

  subroutine select_3d_i16_i16(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: keys(:,:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int16), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I16, I16])
  end subroutine

  subroutine select_3d_i32_i32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: keys(:,:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I32, I32])
  end subroutine

  subroutine select_3d_i64_i64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: keys(:,:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    integer(int64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [I64, I64])
  end subroutine

  subroutine select_3d_r32_r32(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real32), intent(in), target :: keys(:,:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    real(real32), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [R32, R32])
  end subroutine

  subroutine select_3d_r64_r64(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    real(real64), intent(in), target :: keys(:,:,:)
    ANY_TYPE, intent(in), target :: positions(..)
    real(real64), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call with_2_typed(comm, keys, positions, out, ctx, stat, errmsg, [R64, R64])
  end subroutine

  subroutine select_4d(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: keys(:,:,:,:), positions(..)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(keys), &
        OF_WHATEVER_TYPE(positions), OF_WHATEVER_TYPE(out), stat, errmsg)
  end subroutine

  subroutine select_5d(comm, keys, positions, out, ctx, stat, errmsg)
    type(MPI_Comm), intent(in) :: comm
    ANY_TYPE, intent(in), target :: keys(:,:,:,:,:), positions(..)
    ANY_TYPE, intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call run_select(begin_across('prim_mpi_select', comm, ctx), OF_WHATEVER_TYPE_BY_RANK(keys), &
        OF_WHATEVER_TYPE(positions), OF_WHATEVER_TYPE(out), stat, errmsg)
  end subroutine
end module
#if defined __GFORTRAN__ && __GNUC__ < 14

! prim_mpi_redistribute, by the rank of its main array and by type.
module prim_mpi_generic_redistribute
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_mpi_courses, only: run_redistribute
  implicit none
  private

  public :: prim_mpi_redistribute
  interface prim_mpi_redistribute
    module procedure redistribute_1d_i8_i32, redistribute_1d_i8_i64, redistribute_1d_i16_i32, &
        redistribute_1d_i16_i64, redistribute_1d_i32_i32, redistribute_1d_i32_i64, &
        redistribute_1d_i64_i32, redistribute_1d_i64_i64
  end interface

contains

  subroutine with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, &
      out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: ranks(..), n_out(..)
    type(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(in), target, optional :: out1(..), out2(..), out3(..), out4(..), out5(..), &
        out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    integer, intent(in) :: types(2)
    call run_redistribute(begin_across('prim_mpi_redistribute', comm, ctx), typed(ranks, &
        types(1)), typed(n_out, types(2)), [assumed_if_present(in1), assumed_if_present(in2), &
        assumed_if_present(in3), assumed_if_present(in4), assumed_if_present(in5), &
        assumed_if_present(in6), assumed_if_present(in7), assumed_if_present(in8)], in, &
        [polymorphic_if_present(out1, out1), polymorphic_if_present(out2, out2), &
        polymorphic_if_present(out3, out3), polymorphic_if_present(out4, out4), &
        polymorphic_if_present(out5, out5), polymorphic_if_present(out6, out6), &
        polymorphic_if_present(out7, out7), polymorphic_if_present(out8, out8)], out, dim, stat, &
        errmsg)
  end subroutine

  subroutine redistribute_1d_i8_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    type(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I8, I32])
  end subroutine

  subroutine redistribute_1d_i8_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    type(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I8, I64])
  end subroutine

  subroutine redistribute_1d_i16_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    type(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I16, I32])
  end subroutine

  subroutine redistribute_1d_i16_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    type(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I16, I64])
  end subroutine

  subroutine redistribute_1d_i32_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    type(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I32, I32])
  end subroutine

  subroutine redistribute_1d_i32_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    type(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I32, I64])
  end subroutine

  subroutine redistribute_1d_i64_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    type(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I64, I32])
  end subroutine

  subroutine redistribute_1d_i64_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    type(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    class(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), &
        out5(..), out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I64, I64])
  end subroutine
end module
#else

! prim_mpi_redistribute, by the rank of its main array and by type.
module prim_mpi_generic_redistribute
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use prim_accumulators
  use prim_arguments
  use prim_call
  use prim_lists
  use prim_types
  use prim_mpi_call
  use prim_mpi_courses, only: run_redistribute
  implicit none
  private

  public :: prim_mpi_redistribute
  interface prim_mpi_redistribute
    module procedure redistribute_1d_i8_i32, redistribute_1d_i8_i64, redistribute_1d_i16_i32, &
        redistribute_1d_i16_i64, redistribute_1d_i32_i32, redistribute_1d_i32_i64, &
        redistribute_1d_i64_i32, redistribute_1d_i64_i64
  end interface

contains

  subroutine with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, &
      out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, types)
    type(MPI_Comm), intent(in) :: comm
    type(*), intent(in), target :: ranks(..), n_out(..)
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    type(*), intent(in), target, optional :: out1(..), out2(..), out3(..), out4(..), out5(..), &
        out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    integer, intent(in) :: types(2)
    call run_redistribute(begin_across('prim_mpi_redistribute', comm, ctx), typed(ranks, &
        types(1)), typed(n_out, types(2)), [polymorphic_if_present(in1, in1), &
        polymorphic_if_present(in2, in2), polymorphic_if_present(in3, in3), &
        polymorphic_if_present(in4, in4), polymorphic_if_present(in5, in5), &
        polymorphic_if_present(in6, in6), polymorphic_if_present(in7, in7), &
        polymorphic_if_present(in8, in8)], in, [assumed_if_present(out1), &
        assumed_if_present(out2), assumed_if_present(out3), assumed_if_present(out4), &
        assumed_if_present(out5), assumed_if_present(out6), assumed_if_present(out7), &
        assumed_if_present(out8)], out, dim, stat, errmsg)
  end subroutine

  subroutine redistribute_1d_i8_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    type(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), out5(..), &
        out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I8, I32])
  end subroutine

  subroutine redistribute_1d_i8_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int8), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    type(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), out5(..), &
        out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I8, I64])
  end subroutine

  subroutine redistribute_1d_i16_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    type(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), out5(..), &
        out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I16, I32])
  end subroutine

  subroutine redistribute_1d_i16_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int16), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    type(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), out5(..), &
        out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I16, I64])
  end subroutine

  subroutine redistribute_1d_i32_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    type(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), out5(..), &
        out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I32, I32])
  end subroutine

  subroutine redistribute_1d_i32_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int32), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    type(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), out5(..), &
        out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I32, I64])
  end subroutine

  subroutine redistribute_1d_i64_i32(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: ranks(:)
    integer(int32), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    type(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), out5(..), &
        out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I64, I32])
  end subroutine

  subroutine redistribute_1d_i64_i64(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, &
      out4, in5, out5, in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim)
    type(MPI_Comm), intent(in) :: comm
    integer(int64), intent(in), target :: ranks(:)
    integer(int64), intent(inout), target :: n_out
    class(*), intent(in), target, optional :: in1(..), in2(..), in3(..), in4(..), in5(..), &
        in6(..), in7(..), in8(..)
    type(*), intent(inout), target, optional :: out1(..), out2(..), out3(..), out4(..), out5(..), &
        out6(..), out7(..), out8(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(prim_array), optional :: in(:), out(:)
    integer, intent(in), optional :: dim
    call with_2_typed(comm, ranks, n_out, in1, out1, in2, out2, in3, out3, in4, out4, in5, out5, &
        in6, out6, in7, out7, in8, out8, ctx, stat, errmsg, in, out, dim, [I64, I64])
  end subroutine
end module
#endif

module prim_mpi_calls
  use prim_mpi_generic_reduce
  use prim_mpi_generic_dot
  use prim_mpi_generic_norm2
  use prim_mpi_generic_summarize
  use prim_mpi_generic_count
  use prim_mpi_generic_any
  use prim_mpi_generic_all
  use prim_mpi_generic_minloc
  use prim_mpi_generic_maxloc
  use prim_mpi_generic_argmin
  use prim_mpi_generic_argmax
  use prim_mpi_generic_accumulator_merge
  use prim_mpi_generic_inclusive_scan
  use prim_mpi_generic_exclusive_scan
  use prim_mpi_generic_histogram
  use prim_mpi_generic_histogram_add
  use prim_mpi_generic_histogram_edges
  use prim_mpi_generic_histogram_edges_add
  use prim_mpi_generic_sort
  use prim_mpi_generic_select
  use prim_mpi_generic_redistribute
end module
