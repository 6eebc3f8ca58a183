subroutine test_sort
  use, intrinsic :: ieee_arithmetic
  use support
  implicit none
  integer, allocatable :: x(:), up(:), down(:)

  x = random_integers(N, -100, 100)
  allocate (up(N), down(N))
  call prim_argsort(x, up, ctx=ctx)
  call prim_argsort(real(x, real64), down, descending=.true., ctx=ctx)
  call check(sorts_stably(up, x) .and. sorts_stably(down, -x), 'argsort')
  call sorts_keys
  call carries_any_values
  call refuses_other_lengths
contains
  subroutine sorts_keys
    integer(int8), allocatable :: bytes(:)
    integer(int64), allocatable :: order(:)
    real :: reals(2, 2)
    allocate (bytes(N), order(N))
    bytes(:) = int(x, int8)
    call prim_sort(bytes, descending=.true., ctx=ctx)
    call check(all(bytes == x(down)), 'descending keys')
    bytes(:) = int(x, int8)
    call prim_sort_with_order(bytes, order, descending=.false., ctx=ctx)
    call check(all(bytes == x(up)) .and. all(order == up), 'keys with their order')
    reals = reshape([ieee_value(1.0, ieee_quiet_nan), 2.0, -1.0, 0.5], [2, 2])
    call prim_sort(reals, ctx=ctx)
    call check(all([reals(:, 1), reals(1, 2)] == [-1.0, 0.5, 2.0]), 'array element order')
    call check(ieee_is_nan(reals(2, 2)), 'a NaN goes last')
  end subroutine

  subroutine carries_any_values
    integer, allocatable :: keys(:), columns(:, :)
    type(atom), allocatable :: atoms(:)
    character(3) :: words(3)
    allocate (keys, source=x)
    allocate (atoms, source=atom_number(count_to(N)))
    allocate (columns, source=columns_numbered(count_to(N)))
    call prim_sort(keys, values=atoms, ctx=ctx)
    call check(all(keys == x(up)) .and. are_atoms(atoms, up), 'a derived type')
    keys(:) = x
    call prim_sort_pairs(keys, columns, descending=.true., ctx=ctx)
    call check(all(columns == columns_numbered(down)), 'columns')
    keys(:3) = [2, 3, 1]
    words = ['two', 'six', 'one']
    call prim_sort_pairs(keys(:3), words, ctx=ctx)
    call check(all(words == ['one', 'two', 'six']), 'characters')
  end subroutine

  subroutine refuses_other_lengths
    integer :: rows(3, 2)
    call prim_sort(x, up(:5), ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('values has length 5, but keys has length 50021')
    call prim_sort(x(:3), rows, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('values has length 6, but keys has length 3')
    call prim_argsort(x(:3), up, ctx=ctx, stat=stat, errmsg=errmsg)
    call check_refused('order has length 50021, but keys has length 3')
  end subroutine
end subroutine
