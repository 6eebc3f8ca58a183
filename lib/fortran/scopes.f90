! What a call takes of a field: mask=, dim=, fill=, skip_nans= and, across ranks, origin=.
module prim_scopes
  use, intrinsic :: iso_c_binding
  use prim_arguments
  use prim_call
  use prim_checks
  implicit none
  private
  public :: field_scope, take_scope, check_plain_if_as_long_as, check_results, run_in_scope

  type :: field_scope
    type(argument) :: mask, fill
    logical :: has_many_results = .false. ! which are then an array to C, and not a scalar
  end type

contains

  subroutine take_scope(c, scope, field, mask, dim, fill, skip_nans, origin)
    type(call_state), intent(inout) :: c
    type(field_scope), intent(out) :: scope
    type(argument), intent(in) :: field
    type(argument), intent(in), optional :: mask
    class(*), intent(in), target, optional :: fill
    integer, intent(in), optional :: dim(..), origin(:)
    logical, intent(in), optional :: skip_nans
    if (present(mask)) scope%mask = mask
    call take_flags(c, scope%mask, 'mask')
    if (present(fill)) then
      scope%fill = polymorphic(fill, fill)
      call take_numbers(c, scope%fill, 'fill')
    end if
    if (present(dim)) call take_dim(c, field, dim)
    if (present(origin)) call take_origin(c, field, origin)
    if (present(skip_nans)) c%choices%skips_nans = merge(1, 0, skip_nans)
    c%has_scope = scope%mask%is_present .or. present(dim) .or. present(fill) .or. &
                  present(skip_nans)
  end subroutine

  subroutine take_dim(c, field, dim)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: field
    integer, intent(in) :: dim(..)
    select rank (dim)
    rank (0); call add_dimensions(c, field, [dim])
    rank (1); call add_dimensions(c, field, dim)
    end select
    if (c%choices%dims == 0) call refuse(c, 'dim must be an integer, or a list of at least one')
  end subroutine

  subroutine add_dimensions(c, field, list)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: field
    integer, intent(in) :: list(:)
    character(400) :: shape_text
    integer(c_size_t) :: d
    integer :: i
    do i = 1, size(list)
      d = list(i)
      if (d < 1 .or. d > field%layout%rank) then
        call write_shape(field, shape_text)
        call refuse(c, 'dim is ' // decimal(d) // ', but ' // trim(shape_text))
      else if (btest(c%choices%dims, d - 1)) then
        call refuse(c, 'dim has ' // decimal(d) // ' twice')
      else
        c%choices%dims = ibset(c%choices%dims, d - 1)
      end if
    end do
  end subroutine

  subroutine take_origin(c, field, origin)
    type(call_state), intent(inout) :: c
    type(argument), intent(in) :: field
    integer, intent(in) :: origin(:)
    if (size(origin) /= field%layout%rank .or. any(origin < 1)) then
      call refuse(c, 'origin must have a subscript, from 1, for each dimension of ' // &
                  trim(field%name))
    else
      c%choices%has_origin = 1
      c%choices%origin(:size(origin)) = origin - 1
    end if
  end subroutine

  ! A mask alone, with a flag for each element, suits the call that has no scope.
  subroutine check_plain_if_as_long_as(c, scope, field)
    type(call_state), intent(inout) :: c
    type(field_scope), intent(in) :: scope
    type(argument), intent(in) :: field
    if (c%choices%dims /= 0 .or. c%choices%skips_nans /= 0 .or. scope%fill%is_present) return
    if (.not. scope%mask%is_present .or. scope%mask%view%n /= field%view%n) return
    if (field%view%n == 0) return
    c%has_scope = .false.
    call check_shaped_like(c, scope%mask, field)
  end subroutine

  ! Without dim, the subscripts of one element are a scalar to C, unless they have gaps.
  subroutine check_results(c, scope, results, field)
    type(call_state), intent(inout) :: c
    type(field_scope), intent(inout) :: scope
    type(argument), intent(inout) :: results, field
    if (results%layout%rank == 0) return
    c%has_scope = .true.
    call check_layout(c, field)
    if (c%choices%dims == 0 .and. results%view%n > 1 .and. &
        (results%layout%rank > 1 .or. results%layout%strides(1) /= results%layout%element_size)) &
      c%choices%dims = maskr(field%layout%rank)
    scope%has_many_results = c%choices%dims /= 0
    if (scope%has_many_results) call check_layout(c, results)
  end subroutine

  ! The views that stand for no mask and no fill are those of lib/calls/field.h.
  subroutine run_in_scope(c, scope, views, over, along)
    type(call_state), intent(inout) :: c
    type(field_scope), intent(inout) :: scope
    type(view) :: views(:)
    type(c_ptr), intent(in) :: over
    type(c_ptr), intent(in), optional :: along
    type(c_ptr) :: description
    description = over
    if (scope%has_many_results) description = along
    call check_layout(c, scope%mask)
    if (.not. scope%mask%is_present) scope%mask%view = view(n=0, item_size=1, is_present=1)
    if (.not. scope%fill%is_present) scope%fill%view = view(type=R64, is_present=1)
    call run(c, description, [views, scope%mask%view, scope%fill%view])
  end subroutine
end module
