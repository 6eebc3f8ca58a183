module prim_memory_calls
  use prim_arguments
  use prim_scalars
  implicit none
  private
  public :: prim_alloc, prim_free, prim_copy_to_device, prim_copy_to_host

  interface
    integer(c_int) function alloc_raw(ctx, bytes, memory) bind(C, name='prim_alloc')
      import
      type(c_ptr), value :: ctx
      integer(c_size_t), value :: bytes
      type(c_ptr), intent(inout) :: memory
    end function

    integer(c_int) function free_raw(ctx, memory) bind(C, name='prim_free')
      import
      type(c_ptr), value :: ctx, memory
    end function
  end interface

  abstract interface
    integer(c_int) function transfer_form(ctx, from, bytes, to) bind(C)
      import
      type(c_ptr), value :: ctx, from, to
      integer(c_size_t), value :: bytes
    end function
  end interface
  procedure(transfer_form), bind(C, name='prim_copy_to_device') :: copy_to_device_raw
  procedure(transfer_form), bind(C, name='prim_copy_to_host') :: copy_to_host_raw

contains

  subroutine prim_alloc(bytes, memory, ctx, stat, errmsg)
    type(*), intent(in), target :: bytes(..)
    type(c_ptr), intent(out) :: memory
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    integer(c_size_t) :: n_bytes
    c = begin('prim_alloc', ctx)
    n_bytes = size_from(c, 'bytes', bytes)
    memory = c_null_ptr
    if (is_ok(c)) c%status = alloc_raw(c%ctx, n_bytes, memory)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_free(memory, ctx, stat, errmsg)
    type(c_ptr), intent(in) :: memory
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_free', ctx)
    c%status = free_raw(c%ctx, memory)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_copy_to_device(from, to, ctx, stat, errmsg)
    type(*), intent(in), target :: from(..)
    type(*), intent(inout), target :: to(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_copy_to_device', ctx)
    call copy(c, copy_to_device_raw, from, to)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_copy_to_host(from, to, ctx, stat, errmsg)
    type(*), intent(in), target :: from(..)
    type(*), intent(inout), target :: to(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_copy_to_host', ctx)
    call copy(c, copy_to_host_raw, from, to)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine copy(c, raw, from, to)
    type(call_state), intent(inout) :: c
    procedure(transfer_form) :: raw
    type(*), target :: from(..), to(..)
    type(view) :: f, t
    f = elements(c, 'from', from)
    t = alike(c, 'to', to, f)
    call check_same_length(c, t, f)
    if (is_ok(c)) c%status = raw(c%ctx, f%at, f%n * f%item_size, t%at)
  end subroutine
end module
