subroutine test_memory
  use, intrinsic :: iso_c_binding
  use support
  implicit none
  type(c_ptr) :: memory
  integer, pointer :: on_device(:)
  integer, allocatable :: keys(:), back(:)

  keys = random_integers(N, -1000, 1000)
  allocate (back(N))
  call prim_context_reset_stats(ctx)
  call prim_alloc(4 * N, memory, ctx)
  call c_f_pointer(memory, on_device, [N])
  call prim_copy_to_device(keys, on_device, ctx)
  call counts_what_it_did
  call keeps_arrays_on_the_device
  call refuses_bad_sizes
  call prim_free(memory, ctx)
  call prim_free(memory, ctx, stat, errmsg)
  call check_refused('already freed')
contains
  subroutine counts_what_it_did
    type(prim_stats) :: stats
    type(prim_info) :: info
    call prim_context_info(ctx, info)
    call prim_context_stats(ctx, stats)
    call check(stats%allocations == 1 .and. stats%launches == 0, 'one allocation')
    call check(stats%bytes_staged == merge(0, 4 * N, info%device == PRIM_HOST), 'one copy')
  end subroutine

  subroutine keeps_arrays_on_the_device
    type(prim_stats) :: stats
    integer :: total, least, one
    call prim_context_reset_stats(ctx)
    call prim_reduce(on_device(2:N - 1), PRIM_SUM, total, ctx)
    call prim_sort(on_device, ctx=ctx)
    call prim_reduce(on_device(:1), PRIM_MAX, least, ctx)
    call prim_context_stats(ctx, stats)
    call check(stats%bytes_staged == 0, 'nothing crosses')
    call check(total == sum(keys(2:N - 1)) .and. least == minval(keys), 'sections on the device')
    call prim_copy_to_host(on_device, back, ctx)
    call check(all(back(:N - 1) <= back(2:)) .and. sum(back) == sum(keys), 'sorted on the device')
    call prim_copy_to_host(on_device(N), one, ctx)
    call check(one == maxval(keys), 'one element comes back')
  end subroutine

  subroutine refuses_bad_sizes
    type(c_ptr) :: none
    call prim_copy_to_host(on_device, back(:3), ctx, stat, errmsg)
    call check_refused('to has length 3, but from has length 50021')
    call prim_copy_to_device(int(keys, int64), on_device, ctx, stat, errmsg)
    call check_refused('to must have the type and kind of from')
    if (index(compiler_version(), 'Intel') == 0) then ! ifx keeps only the size of items
      call prim_copy_to_device(real(keys), on_device, ctx, stat, errmsg)
      call check_refused('to must have the type and kind of from')
    end if
    call prim_alloc(-8_int64, none, ctx, stat, errmsg)
    call check_refused('bytes is negative: -8')
    call check(.not. c_associated(none), 'no memory')
    call prim_alloc(8.0, none, ctx, stat, errmsg)
    call check_refused('bytes must be an integer')
  end subroutine
end subroutine
