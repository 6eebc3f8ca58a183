! The functions that return text, and others that the generator has no pattern for.
module prim_context_calls
  use, intrinsic :: iso_c_binding
  use prim_call
  use prim_types
  implicit none
  private
  public :: prim_context_create, prim_context_destroy, prim_last_error, prim_context_info, &
            prim_host_vectors, prim_architectures, prim_device_count, prim_device_of_rank, &
            prim_context_set_stream

  ! Some compilers' OpenACC and CUDA modules keep a stream in an integer.
  interface prim_context_set_stream
    module procedure set_stream, set_integer_stream
  end interface

  type, bind(C) :: c_info
    integer(c_int) :: backend, device, lanes, host_threads
    type(c_ptr) :: name, reason
  end type

  interface
    integer(c_int) function create_raw(ctx, device, flags) bind(C, name='prim_context_create')
      import
      type(c_ptr), intent(out) :: ctx
      integer(c_int), value :: device, flags
    end function

    subroutine destroy_raw(ctx) bind(C, name='prim_context_destroy')
      import
      type(c_ptr), value :: ctx
    end subroutine

    integer(c_int) function info_raw(ctx, info) bind(C, name='prim_context_info')
      import
      type(c_ptr), value :: ctx
      type(c_info), intent(out) :: info
    end function

    integer(c_int) function set_stream_raw(ctx, stream) bind(C, name='prim_context_set_stream')
      import
      type(c_ptr), value :: ctx, stream
    end function

    type(c_ptr) function host_vectors_raw(ctx) bind(C, name='prim_host_vectors')
      import
      type(c_ptr), value :: ctx
    end function

    type(c_ptr) function architectures_raw() bind(C, name='prim_architectures')
      import
    end function

    integer(c_int) function prim_device_count() bind(C)
      import
    end function

    integer(c_int) function prim_device_of_rank() bind(C)
      import
    end function
  end interface

contains

  subroutine prim_context_create(ctx, device, flags, stat, errmsg)
    type(prim_context), intent(out) :: ctx
    integer, intent(in), optional :: device, flags
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_context_create')
    c%status = create_raw(c%ctx, given_or(device, PRIM_DEFAULT_DEVICE), given_or(flags, 0))
    ctx%handle = c%ctx
    call finish(c, stat, errmsg)
  end subroutine

  integer(c_int) function given_or(given, otherwise)
    integer, intent(in), optional :: given
    integer, intent(in) :: otherwise
    given_or = otherwise
    if (present(given)) given_or = given
  end function

  subroutine prim_context_destroy(ctx)
    type(prim_context), intent(inout) :: ctx
    call destroy_raw(ctx%handle)
    ctx = prim_context()
  end subroutine

  function prim_last_error(ctx) result(message)
    type(prim_context), intent(in), optional :: ctx
    character(:), allocatable :: message
    call read_last_error(begin('prim_last_error', ctx), message)
  end function

  subroutine prim_context_info(ctx, info, stat, errmsg)
    type(prim_info), intent(out) :: info
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(c_info) :: raw
    c = begin('prim_context_info', ctx)
    c%status = info_raw(c%ctx, raw)
    if (is_ok(c)) then
      info = prim_info(raw%backend, raw%device, raw%lanes, raw%host_threads)
      call read_c_string(raw%name, info%name)
      call read_c_string(raw%reason, info%reason)
    end if
    call finish(c, stat, errmsg)
  end subroutine

  subroutine set_stream(ctx, stream, stat, errmsg)
    type(prim_context), intent(in), optional :: ctx
    type(c_ptr), intent(in) :: stream
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    c = begin('prim_context_set_stream', ctx)
    c%status = set_stream_raw(c%ctx, stream)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine set_integer_stream(ctx, stream, stat, errmsg)
    type(prim_context), intent(in), optional :: ctx
    integer(c_intptr_t), intent(in) :: stream
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call set_stream(ctx, transfer(stream, c_null_ptr), stat, errmsg)
  end subroutine

  function prim_host_vectors(ctx) result(instructions)
    type(prim_context), intent(in), optional :: ctx
    character(:), allocatable :: instructions
    type(call_state) :: c
    c = begin('prim_host_vectors', ctx)
    call read_c_string(host_vectors_raw(c%ctx), instructions)
  end function

  function prim_architectures() result(list)
    character(:), allocatable :: list
    call read_c_string(architectures_raw(), list)
  end function
end module
