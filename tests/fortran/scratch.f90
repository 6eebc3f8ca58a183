! An allocator that lends one array of the host's.
module lender
  use, intrinsic :: iso_c_binding
  implicit none
  complex(c_double_complex), target :: room(100000)
contains
  type(c_ptr) function lend(pool, bytes, device) bind(C)
    type(c_ptr), value :: pool
    integer(c_size_t), value :: bytes
    integer(c_int), value :: device
    integer(c_size_t), pointer :: held
    call c_f_pointer(pool, held)
    lend = c_null_ptr
    if (held > 0 .or. bytes > c_sizeof(room) .or. device >= 0) return
    held = bytes
    lend = c_loc(room)
  end function

  subroutine take_back(pool, memory, bytes, device) bind(C)
    type(c_ptr), value :: pool, memory
    integer(c_size_t), value :: bytes
    integer(c_int), value :: device
    integer(c_size_t), pointer :: held
    call c_f_pointer(pool, held)
    if (c_associated(memory, c_loc(room)) .and. device < 0) held = held - bytes
  end subroutine
end module

subroutine test_scratch
  use lender
  use support
  implicit none
  integer, allocatable :: keys(:), order(:)

  keys = random_integers(N, -1000, 1000)
  allocate (order(N))
  call measures_limits_and_reserves
  call takes_an_allocator
contains
  subroutine measures_limits_and_reserves
    integer(c_size_t) :: bytes
    type(prim_stats) :: stats
    order = 0
    call prim_scratch_release(ctx)
    call prim_scratch_measure_begin(ctx)
    call prim_merge_sort(keys, ctx=ctx)
    call prim_argsort(keys, order, ctx=ctx, stat=stat)
    call prim_scratch_measure_end(bytes, ctx)
    call check(stat == PRIM_MEASURED .and. all(order == 0) .and. bytes > 4 * N, 'only measured')

    call prim_scratch_set_limit(N, ctx)
    call prim_argsort(keys, order, ctx=ctx, stat=stat, errmsg=errmsg)
    call check(stat == PRIM_ERROR_MEMORY .and. index(errmsg, 'limit is 50021') > 0, 'the limit')
    call prim_scratch_set_limit(PRIM_NO_LIMIT, ctx)
    call prim_scratch_reserve(-1, ctx, stat, errmsg)
    call check_refused('bytes is negative')

    call prim_context_reset_stats(ctx)
    call prim_scratch_reserve(bytes, ctx)
    call prim_context_stats(ctx, stats)
    call prim_argsort(keys, order, ctx=ctx)
    call check(stats%allocations == 1 .and. sorts_stably(order, keys), 'reserved, and then run')
  end subroutine

  subroutine takes_an_allocator
    type(prim_context) :: host
    integer(c_size_t), target, volatile :: held
    held = 0
    call prim_context_create(host, PRIM_HOST)
    call prim_context_set_threads(host, 1)
    call prim_context_set_allocator(host, prim_allocator(c_funloc(lend), c_funloc(take_back), &
                                                         c_loc(held)))
    order = 0
    call prim_argsort(keys, order, ctx=host)
    call check(held >= 4 * N .and. sorts_stably(order, keys), 'sorted in the lent array')
    call prim_context_set_allocator(host)
    call check(held == 0, 'the array is given back')
    call prim_context_destroy(host)
  end subroutine
end subroutine
