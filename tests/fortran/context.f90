subroutine test_context
  use support
  implicit none
  call describes_itself
  call keeps_a_failed_create
  call has_a_default
contains
  subroutine describes_itself
    type(prim_context) :: host
    type(prim_info) :: info
    call prim_context_create(host, PRIM_HOST)
    call prim_context_set_threads(host, 3)
    call prim_context_info(host, info)
    call check(info%backend == PRIM_BACKEND_HOST .and. info%device == PRIM_HOST, 'the device')
    call check(info%lanes == 1 .and. info%host_threads == 3, 'lanes and threads')
    call check(info%name == 'host' .and. len(info%name) == 4, 'the name')
    call check(info%reason == 'PRIM_HOST was asked for', 'the reason')
    call check(index(' avx512 avx2 portable ', ' ' // prim_host_vectors(host) // ' ') > 0, 'SIMD')
    call prim_context_destroy(host)
    call prim_context_destroy(host)
    call prim_context_set_threads(ctx, -1, stat, errmsg)
    call check_refused('host_threads is -1')
  end subroutine

  subroutine keeps_a_failed_create
    type(prim_context) :: failed
    integer :: keys(2)
    call prim_context_create(failed, PRIM_HOST, PRIM_REQUIRE_GPU, stat, errmsg)
    call check(stat == PRIM_ERROR_DEVICE .and. index(errmsg, 'PRIM_REQUIRE_GPU') > 0, 'no GPU')
    keys = [2, 1]
    call prim_sort(keys, ctx=failed, stat=stat)
    call check(stat == PRIM_ERROR_DEVICE .and. all(keys == [2, 1]), 'it refuses every call')
    call check(prim_last_error(failed) == errmsg, 'it keeps its message')
    call prim_context_destroy(failed)
    call prim_context_create(failed, flags=PRIM_DEVICE_POINTERS + PRIM_REQUIRE_MAPPED, stat=stat)
    call check(index(prim_last_error(failed), 'flags has both') > 0, 'the flags are those of C')
    call prim_context_destroy(failed)
  end subroutine

  subroutine has_a_default
    type(prim_info) :: info
    integer :: total
    errmsg = 'as it was'
    call prim_reduce([1, 2, 3], PRIM_SUM, total, stat=stat, errmsg=errmsg)
    call check(total == 6 .and. stat == PRIM_OK .and. errmsg == 'as it was', 'a call with no ctx')
    call prim_reduce([1, 2, 3], 99, total, stat=stat)
    call check(index(prim_last_error(), 'op is 99') > 0, 'its message')
    call prim_context_info(info=info)
    call check(len(info%name) > 0, 'its name')
    call check((prim_device_count() == 0) .eqv. (info%device == PRIM_HOST), 'the devices')
    call check(prim_device_of_rank() == 0, "a lone process's device")
    call check(len(prim_architectures()) >= 3, 'the architectures')
  end subroutine
end subroutine
