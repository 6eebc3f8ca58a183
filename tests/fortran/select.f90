subroutine test_select
  use support
  implicit none
  integer, parameter :: K = 40
  real(real64), allocatable :: keys(:), field(:, :)
  real(real64) :: top(K), found(3), median
  logical, allocatable :: is_left(:)
  integer :: indices(K), expected(K), positions(3), i

  keys = random_integers(N, -2000, 2000)
  allocate (is_left(N), source=.true.)
  do i = 1, K
    expected(i) = maxloc(keys, 1, mask=is_left)
    is_left(expected(i)) = .false.
  end do
  call prim_top_k(keys, top, indices, descending=.true., ctx=ctx)
  call check(all(indices == expected .and. nint(top) == nint(keys(expected))), 'the greatest')
  call prim_top_k(-keys, top, ctx=ctx)
  call check(all(nint(top) == -nint(keys(expected))), 'the least, without indices')

  positions = [N, 1, N - 9000]
  call prim_select(keys, positions, found, ctx)
  do i = 1, size(positions)
    call check(is_at(keys, found(i), positions(i)), 'a selected key')
  end do
  field = reshape(keys, [200, 250])
  call prim_select(field(2:199, :), 20000_int64, median, ctx)
  call check(is_at(pack(field(2:199, :), .true.), median, 20000), 'one position in a section')

  call prim_top_k(keys(:3), top, ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('k is 40, but there are only 3 keys')
  call prim_top_k(keys, top, indices(:3), ctx=ctx, stat=stat, errmsg=errmsg)
  call check_refused('indices has length 3, but top_keys has length 40')
  call prim_select(keys, [1, 0, 1], found, ctx, stat, errmsg)
  call check_refused('positions(2) is 0, but there are 50021 keys, counted from 1')
  call prim_select(keys, [-5], median, ctx, stat, errmsg)
  call check_refused('positions(1) is -5')
  call prim_select(keys, positions(::2), found(:2), ctx, stat, errmsg)
  call check_refused('positions is a section, but must be a plain list')
contains
  logical function is_at(all_keys, key, position)
    real(real64), intent(in) :: all_keys(:), key
    integer, intent(in) :: position
    is_at = count(all_keys < key) < position .and. count(all_keys <= key) >= position
  end function
end subroutine
