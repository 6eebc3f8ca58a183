subroutine test_queue
  use, intrinsic :: iso_c_binding
  use support
  implicit none
  integer, parameter :: UNTOUCHED = -7, LEAST_AT = 25010, GREATEST_AT = 16673
  type(prim_context) :: queue
  type(prim_info) :: info
  type(c_ptr) :: memory
  integer, pointer :: block(:, :), x(:), y(:), carry
  integer, allocatable :: keys(:)
  logical :: has_streams

  call prim_context_info(ctx, info)
  has_streams = any(info%backend == [PRIM_BACKEND_NVIDIA, PRIM_BACKEND_EMULATOR])
  call prim_context_create(queue, info%device, PRIM_QUEUED)
  call prim_alloc(3 * 4 * N, memory, queue)
  call c_f_pointer(memory, block, [N, 3])
  x => block(:, 1)
  y => block(:, 2)
  carry => block(1, 3)
  keys = random_integers(N, 0, 9)
  keys([LEAST_AT, GREATEST_AT]) = [-1, 10]
  call prim_copy_to_device(keys, x, queue)

  call results_come_at_the_wait
  call a_carry_stays_on_the_device
  call expressions_are_read_at_once
  call the_wait_names_the_first_failure
  call takes_a_stream_of_either_type
  call prim_context_destroy(queue)
contains
  ! A store that is too wide would reach the element beside a result.
  subroutine results_come_at_the_wait
    integer, target, asynchronous :: narrow(6)
    integer(int64), target, asynchronous :: wide(3)
    integer, allocatable :: list(:)
    allocate (list(N))
    narrow = UNTOUCHED
    call prim_argmin(x, narrow(1), queue)
    call prim_argmax(x, wide(1), queue)
    call prim_reduce(x, PRIM_SUM, narrow(3), queue)
    call prim_reduce(block(:, 1:1), PRIM_SUM, wide(2), queue)
    call prim_flagged_indices(block(:, 1:1), y, wide(3), queue)
    call prim_flagged_indices(x, y, narrow(5), queue)
    if (has_streams) call check(narrow(5) == UNTOUCHED, 'the call does not wait')
    call prim_wait(queue)
    call check(narrow(1) == LEAST_AT .and. wide(1) == GREATEST_AT, 'positions count from 1')
    call check(narrow(3) == sum(keys) .and. wide(2) == sum(keys), 'sums')
    call check(narrow(5) == count(keys /= 0) .and. wide(3) == narrow(5), 'counts')
    call check(all(narrow(2::2) == UNTOUCHED), 'their neighbours')
    call prim_copy_to_host(y, list, queue)
    call check(all(list(:narrow(5)) == pack(count_to(N), keys /= 0)), 'the list')
  end subroutine

  subroutine a_carry_stays_on_the_device
    integer :: total
    call prim_reduce(x, PRIM_MAX, carry, queue)
    call prim_exclusive_scan(x, PRIM_SUM, y, carry, queue)
    call prim_inclusive_scan(x, PRIM_SUM, y, carry, queue)
    call prim_copy_to_host(carry, total, queue)
    call check(total == 10 + 2 * sum(keys), 'a carry')
    if (.not. has_streams) return
    call prim_inclusive_scan(x, PRIM_SUM, y, total, queue, stat)
    call check(stat == PRIM_ERROR_MAPPING, 'a carry on the host')
    call prim_wait(queue, stat)
    call check(stat == PRIM_ERROR_MAPPING, 'the wait has that too')
  end subroutine

  subroutine expressions_are_read_at_once
    integer, target, asynchronous :: totals(3), kept(3)
    integer :: i
    do i = 1, 3
      call prim_reduce(keys * i, PRIM_SUM, totals(i), queue)
    end do
    do i = 1, 3
      call prim_remove_copy(x, 4 * i - 5, y, kept(i), queue)
    end do
    call prim_wait(queue)
    call check(all(totals == sum(keys) * [1, 2, 3]), 'temporary arrays')
    call check(all(kept == [(count(keys /= 4 * i - 5), i = 1, 3)]), 'temporary values')
  end subroutine

  subroutine the_wait_names_the_first_failure
    integer, target, asynchronous :: total
    character(40) :: first_bad
    total = UNTOUCHED
    write (first_bad, '(a, i0, a)') 'prim_gather: indices(', findloc(keys < 1, .true., 1), ')'
    call prim_gather(x, x, y, queue)
    call prim_reduce(x, PRIM_SUM, total, queue)
    call prim_wait(queue, stat, errmsg)
    call check(stat == PRIM_ERROR_ARGUMENT .and. index(errmsg, trim(first_bad)) == 1, errmsg)
    call check(total == UNTOUCHED, 'the call behind it does not run')

    call prim_sort(keys(2:), keys, ctx=queue, stat=stat)
    call prim_gather(x, x, y, queue)
    call prim_wait(queue, stat, errmsg)
    call check(stat == PRIM_ERROR_ARGUMENT .and. index(errmsg, 'values has length') > 0, errmsg)
    call prim_wait(queue, stat)
    call check(stat == PRIM_OK, 'the wait clears both')
  end subroutine

  subroutine takes_a_stream_of_either_type
    type(prim_context) :: other
    type(c_ptr) :: own, given
    integer, target, asynchronous :: least
    call prim_context_stream(queue, own)
    call check(c_associated(own) .eqv. has_streams, 'a stream of its own')
    call prim_context_create(other, info%device)
    call prim_context_set_stream(other, c_null_ptr)
    call prim_context_set_stream(other, transfer(own, 0_c_intptr_t))
    call prim_context_stream(other, given)
    call check(c_associated(given, own) .eqv. has_streams, 'the stream that was set')
    call prim_inclusive_scan(x, PRIM_MIN, y, ctx=queue)
    call prim_reduce(y(N:), PRIM_MAX, least, other)
    call prim_wait(other)
    call check(least == -1, 'two contexts on one stream')
    call prim_context_destroy(other)
  end subroutine
end subroutine
