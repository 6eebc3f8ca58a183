module prim_permute_calls
  use prim_arguments
  use prim_array_lists
  implicit none
  private
  public :: prim_gather, prim_scatter, prim_permute

  interface
    integer(c_int) function prim_gather_raw(ctx, in, item_size, n_in, indices, index_type, base, &
                                            n, out) bind(C)
      import
      type(c_ptr), value :: ctx, in, indices, out
      integer(c_size_t), value :: item_size, n_in, n
      integer(c_int), value :: index_type, base
    end function

    integer(c_int) function prim_scatter_raw(ctx, in, item_size, indices, index_type, base, n, &
                                             out, n_out) bind(C)
      import
      type(c_ptr), value :: ctx, in, indices, out
      integer(c_size_t), value :: item_size, n, n_out
      integer(c_int), value :: index_type, base
    end function

    integer(c_int) function prim_permute_raw(ctx, arrays, n_arrays, order, order_type, base, n) &
      bind(C)
      import
      type(c_ptr), value :: ctx, arrays, order
      integer(c_size_t), value :: n_arrays, n
      integer(c_int), value :: order_type, base
    end function
  end interface

contains

  subroutine prim_gather(in, indices, out, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), indices(..)
    type(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: i, places, o
    c = begin('prim_gather', ctx)
    places = numbers(c, 'indices', indices)
    o = items(c, 'out', out, places)
    i = alike(c, 'in', in, o)
    if (is_ok(c)) c%status = prim_gather_raw(c%ctx, i%at, o%item_size, i%n, places%at, &
                                             places%type, BASE, o%n, o%at)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_scatter(in, indices, out, ctx, stat, errmsg)
    type(*), intent(in), target :: in(..), indices(..)
    type(*), intent(inout), target :: out(..)
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: i, places, o
    c = begin('prim_scatter', ctx)
    places = numbers(c, 'indices', indices)
    i = items(c, 'in', in, places)
    o = alike(c, 'out', out, i)
    if (is_ok(c)) c%status = prim_scatter_raw(c%ctx, i%at, i%item_size, places%at, places%type, &
                                              BASE, i%n, o%at, o%n)
    call finish(c, stat, errmsg)
  end subroutine

  subroutine prim_permute(order, a1, a2, a3, a4, a5, a6, a7, a8, ctx, stat, errmsg)
    type(*), intent(in), target :: order(..)
    type(*), intent(inout), target :: a1(..)
    type(*), intent(inout), target, optional, dimension(..) :: a2, a3, a4, a5, a6, a7, a8
    type(prim_context), intent(in), optional :: ctx
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_state) :: c
    type(view) :: o
    type(array_list), target :: list
    c = begin('prim_permute', ctx)
    o = numbers(c, 'order', order)
    list = list_of(c, o, a1, a2, a3, a4, a5, a6, a7, a8)
    if (is_ok(c)) c%status = prim_permute_raw(c%ctx, c_loc(list%arrays), list%n, o%at, o%type, &
                                              BASE, o%n)
    call finish(c, stat, errmsg)
  end subroutine
end module
