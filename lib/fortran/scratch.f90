module prim_scratch_calls
  use prim_arguments
  use prim_scalars
  implicit none
  private
  public :: prim_context_set_allocator, prim_scratch_measure_begin, prim_scratch_measure_end, &
            prim_scratch_reserve, prim_scratch_set_limit, prim_scratch_release

  interface
    integer(c_int) function set_allocator_raw(ctx, allocator) &
      bind(C, name='prim_context_set_allocator')
      import
      type(c_ptr), value :: ctx
      type(prim_allocator), intent(in), optional :: allocator
    end function

    integer(c_int) function measure_end_raw(ctx, bytes) bind(C, name='prim_scratch_measure_end')
      import
      type(c_ptr), value :: ctx
      integer(c_size_t), intent(inout) :: bytes
    end function
  end interface

  abstract interface
    integer(c_int) function plain_form(ctx) bind(C)
      import
      type(c_ptr), value :: ctx
    end function

    integer(c_int) function sized_form(ctx, bytes) bind(C)
      import
      type(c_ptr), value :: ctx
      integer(c_size_t), value :: bytes
    end function
  end interface
  procedure(plain_form), bind(C, name='prim_scratch_measure_begin') :: measure_begin_raw
  procedure(plain_form), bind(C, name='prim_scratch_release') :: release_raw
  procedure(sized_form), bind(C, name='prim_scratch_reserve') :: reserve_raw
  procedure(sized_form), bind(C, name='prim_scratch_set_limit') :: set_limit_raw

contains

  subroutine prim_context_set_allocator(ctx, allocator, stat, errmsg)
    type(prim_context), intent(in), optional :: ctx
    type(prim_allocator), intent(in), optional :: allocator
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_context_set_allocator', ctx)
    c%status = set_allocator_raw(c%ctx, allocator)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_scratch_measure_begin(ctx, stat, errmsg)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_scratch_measure_begin', ctx)
    c%status = measure_begin_raw(c%ctx)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_scratch_measure_end(bytes, ctx, stat, errmsg)
    integer(c_size_t), intent(out) :: bytes
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_scratch_measure_end', ctx)
    bytes = 0
    c%status = measure_end_raw(c%ctx, bytes)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_scratch_reserve(bytes, ctx, stat, errmsg)
    type(*), intent(in), target :: bytes(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    integer(c_size_t) :: n_bytes
    c = begin('prim_scratch_reserve', ctx)
    n_bytes = size_from(c, 'bytes', bytes)
    if (is_ok(c)) c%status = reserve_raw(c%ctx, n_bytes)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_scratch_set_limit(bytes, ctx, stat, errmsg)
    type(*), intent(in), target :: bytes(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    integer(c_size_t) :: n_bytes
    c = begin('prim_scratch_set_limit', ctx)
    n_bytes = size_from(c, 'bytes', bytes)
    if (is_ok(c)) c%status = set_limit_raw(c%ctx, n_bytes)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_scratch_release(ctx, stat, errmsg)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_scratch_release', ctx)
    c%status = release_raw(c%ctx)
    call finish(c, stat, errmsg)
  end subroutine
end module
