! Written by lib/fortran/generator. Change its tables, not this file.

! The functions that take no array.
module prim_functions
  use, intrinsic :: iso_c_binding
  use prim_call
  use prim_scalars
  use prim_types
  implicit none
  private
  public :: prim_context_set_threads, prim_context_stats, prim_context_reset_stats, &
      prim_context_set_allocator, prim_context_stream, prim_wait, prim_alloc, prim_free, &
      prim_scratch_measure_begin, prim_scratch_measure_end, prim_scratch_reserve, &
      prim_scratch_set_limit, prim_scratch_release

contains

  subroutine prim_context_set_threads(ctx, host_threads, stat, errmsg)
    integer, intent(in) :: host_threads
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function context_set_threads_raw(ctx, host_threads) bind(C, &
          name='prim_context_set_threads')
        import
        type(c_ptr), value :: ctx
        integer(c_int), value :: host_threads
      end function
    end interface
    type(call_state) :: c
    c = begin('prim_context_set_threads', ctx)
    if (is_ok(c)) c%status = context_set_threads_raw(c%ctx, host_threads)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_context_stats(ctx, stats, stat, errmsg)
    type(prim_stats), intent(out) :: stats
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function context_stats_raw(ctx, stats) bind(C, name='prim_context_stats')
        import
        type(c_ptr), value :: ctx
        type(prim_stats) :: stats
      end function
    end interface
    type(call_state) :: c
    c = begin('prim_context_stats', ctx)
    if (is_ok(c)) c%status = context_stats_raw(c%ctx, stats)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_context_reset_stats(ctx, stat, errmsg)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function context_reset_stats_raw(ctx) bind(C, name='prim_context_reset_stats')
        import
        type(c_ptr), value :: ctx
      end function
    end interface
    type(call_state) :: c
    c = begin('prim_context_reset_stats', ctx)
    if (is_ok(c)) c%status = context_reset_stats_raw(c%ctx)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_context_set_allocator(ctx, allocator, stat, errmsg)
    type(prim_allocator), intent(in), optional :: allocator
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function context_set_allocator_raw(ctx, allocator) bind(C, &
          name='prim_context_set_allocator')
        import
        type(c_ptr), value :: ctx
        type(prim_allocator), intent(in), optional :: allocator
      end function
    end interface
    type(call_state) :: c
    c = begin('prim_context_set_allocator', ctx)
    if (is_ok(c)) c%status = context_set_allocator_raw(c%ctx, allocator)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_context_stream(ctx, stream, stat, errmsg)
    type(c_ptr), intent(out) :: stream
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function context_stream_raw(ctx, stream) bind(C, name='prim_context_stream')
        import
        type(c_ptr), value :: ctx
        type(c_ptr) :: stream
      end function
    end interface
    type(call_state) :: c
    c = begin('prim_context_stream', ctx)
    stream = c_null_ptr
    if (is_ok(c)) c%status = context_stream_raw(c%ctx, stream)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_wait(ctx, stat, errmsg)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function wait_raw(ctx) bind(C, name='prim_wait')
        import
        type(c_ptr), value :: ctx
      end function
    end interface
    type(call_state) :: c
    c = begin('prim_wait', ctx)
    if (is_ok(c)) c%status = wait_raw(c%ctx)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_alloc(bytes, memory, ctx, stat, errmsg)
    class(*), intent(in) :: bytes
    type(c_ptr), intent(out) :: memory
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function alloc_raw(ctx, bytes, memory) bind(C, name='prim_alloc')
        import
        type(c_ptr), value :: ctx
        integer(c_size_t), value :: bytes
        type(c_ptr) :: memory
      end function
    end interface
    type(call_state) :: c
    integer(c_size_t) :: bytes_taken
    c = begin('prim_alloc', ctx)
    bytes_taken = take_size(c, bytes, 'bytes')
    memory = c_null_ptr
    if (is_ok(c)) c%status = alloc_raw(c%ctx, bytes_taken, memory)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_free(memory, ctx, stat, errmsg)
    type(c_ptr), intent(in) :: memory
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function free_raw(ctx, memory) bind(C, name='prim_free')
        import
        type(c_ptr), value :: ctx
        type(c_ptr), value :: memory
      end function
    end interface
    type(call_state) :: c
    c = begin('prim_free', ctx)
    if (is_ok(c)) c%status = free_raw(c%ctx, memory)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_scratch_measure_begin(ctx, stat, errmsg)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function scratch_measure_begin_raw(ctx) bind(C, &
          name='prim_scratch_measure_begin')
        import
        type(c_ptr), value :: ctx
      end function
    end interface
    type(call_state) :: c
    c = begin('prim_scratch_measure_begin', ctx)
    if (is_ok(c)) c%status = scratch_measure_begin_raw(c%ctx)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_scratch_measure_end(bytes, ctx, stat, errmsg)
    integer(c_size_t), intent(out) :: bytes
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function scratch_measure_end_raw(ctx, bytes) bind(C, &
          name='prim_scratch_measure_end')
        import
        type(c_ptr), value :: ctx
        integer(c_size_t) :: bytes
      end function
    end interface
    type(call_state) :: c
    c = begin('prim_scratch_measure_end', ctx)
    bytes = 0
    if (is_ok(c)) c%status = scratch_measure_end_raw(c%ctx, bytes)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_scratch_reserve(bytes, ctx, stat, errmsg)
    class(*), intent(in) :: bytes
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function scratch_reserve_raw(ctx, bytes) bind(C, name='prim_scratch_reserve')
        import
        type(c_ptr), value :: ctx
        integer(c_size_t), value :: bytes
      end function
    end interface
    type(call_state) :: c
    integer(c_size_t) :: bytes_taken
    c = begin('prim_scratch_reserve', ctx)
    bytes_taken = take_size(c, bytes, 'bytes')
    if (is_ok(c)) c%status = scratch_reserve_raw(c%ctx, bytes_taken)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_scratch_set_limit(bytes, ctx, stat, errmsg)
    class(*), intent(in) :: bytes
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function scratch_set_limit_raw(ctx, bytes) bind(C, &
          name='prim_scratch_set_limit')
        import
        type(c_ptr), value :: ctx
        integer(c_size_t), value :: bytes
      end function
    end interface
    type(call_state) :: c
    integer(c_size_t) :: bytes_taken
    c = begin('prim_scratch_set_limit', ctx)
    bytes_taken = take_size(c, bytes, 'bytes')
    if (is_ok(c)) c%status = scratch_set_limit_raw(c%ctx, bytes_taken)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_scratch_release(ctx, stat, errmsg)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    interface
      integer(c_int) function scratch_release_raw(ctx) bind(C, name='prim_scratch_release')
        import
        type(c_ptr), value :: ctx
      end function
    end interface
    type(call_state) :: c
    c = begin('prim_scratch_release', ctx)
    if (is_ok(c)) c%status = scratch_release_raw(c%ctx)
    call finish(c, stat, errmsg)
  end subroutine
end module
