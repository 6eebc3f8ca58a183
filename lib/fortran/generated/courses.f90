! Written by lib/fortran/generator. Change its tables, not this file.

! The course of each call, whatever the types and ranks of its arguments.
module prim_courses
  use, intrinsic :: iso_c_binding, only: c_ptr
  use prim_arguments
  use prim_call
  use prim_checks
  use prim_lists
  use prim_scalars
  use prim_scopes
  implicit none
  private
  public :: run_copy_to_device, run_copy_to_host, run_reduce, run_dot, run_norm2, run_summarize, &
      run_count, run_any, run_all, run_minloc, run_maxloc, run_argmin, run_argmax, &
      run_accumulate, run_accumulate_complex, run_inclusive_scan, run_exclusive_scan, &
      run_histogram, run_histogram_add, run_histogram_edges, run_histogram_edges_add, &
      run_histogram_weighted, run_histogram_weighted_add, run_histogram_weighted_edges, &
      run_histogram_weighted_edges_add, run_sort, run_merge_sort, run_argsort, &
      run_sort_with_order, run_top_k, run_select, run_argsort_by, run_reduce_by_keys, run_merge, &
      run_merge_pairs, run_lower_bound, run_upper_bound, run_bin_offsets, run_compact, &
      run_partition, run_compact_copy, run_partition_copy, run_compact_arrays, &
      run_flagged_indices, run_unique, run_unique_copy, run_remove, run_remove_copy, run_pad, &
      run_unpad, run_gather, run_scatter, run_permute, run_regroup, run_regroup_copy, &
      run_gather_arrays, run_scatter_reduce, run_reduce_by_key, run_run_length_encode, &
      run_segmented_reduce, run_segmented_inclusive_scan, run_segmented_exclusive_scan, &
      run_segmented_sort, run_segmented_sort_pairs

  abstract interface
    type(c_ptr) function giver() bind(C)
      import
    end function
  end interface
  procedure(giver), bind(C) :: prim_fortran_accumulate, prim_fortran_accumulate_along, &
      prim_fortran_accumulate_complex, prim_fortran_accumulate_masked, &
      prim_fortran_accumulate_over, prim_fortran_all_along, prim_fortran_all_over, &
      prim_fortran_any_along, prim_fortran_any_over, prim_fortran_argmax, prim_fortran_argmin, &
      prim_fortran_argsort, prim_fortran_argsort_by, prim_fortran_bin_offsets, &
      prim_fortran_compact, prim_fortran_compact_arrays, prim_fortran_compact_copy, &
      prim_fortran_copy_to_device, prim_fortran_copy_to_host, prim_fortran_count_along, &
      prim_fortran_count_over, prim_fortran_dot_along, prim_fortran_dot_over, &
      prim_fortran_exclusive_scan, prim_fortran_exclusive_scan_over, &
      prim_fortran_flagged_indices, prim_fortran_flagged_indices_by_column, prim_fortran_gather, &
      prim_fortran_gather_arrays, prim_fortran_histogram, prim_fortran_histogram_add, &
      prim_fortran_histogram_add_over, prim_fortran_histogram_edges, &
      prim_fortran_histogram_edges_add, prim_fortran_histogram_edges_add_over, &
      prim_fortran_histogram_edges_over, prim_fortran_histogram_over, &
      prim_fortran_histogram_weighted, prim_fortran_histogram_weighted_add, &
      prim_fortran_histogram_weighted_edges, prim_fortran_histogram_weighted_edges_add, &
      prim_fortran_inclusive_scan, prim_fortran_inclusive_scan_over, prim_fortran_lower_bound, &
      prim_fortran_maxloc_along, prim_fortran_maxloc_over, prim_fortran_merge, &
      prim_fortran_merge_pairs, prim_fortran_merge_sort, prim_fortran_merge_sort_pairs, &
      prim_fortran_minloc_along, prim_fortran_minloc_over, prim_fortran_norm2_along, &
      prim_fortran_norm2_over, prim_fortran_pad, prim_fortran_partition, &
      prim_fortran_partition_copy, prim_fortran_permute, prim_fortran_reduce, &
      prim_fortran_reduce_along, prim_fortran_reduce_by_key, prim_fortran_reduce_by_keys, &
      prim_fortran_reduce_over, prim_fortran_regroup, prim_fortran_regroup_copy, &
      prim_fortran_remove, prim_fortran_remove_copy, prim_fortran_run_length_encode, &
      prim_fortran_scatter, prim_fortran_scatter_reduce, prim_fortran_scatter_reduce_masked, &
      prim_fortran_segmented_exclusive_scan, prim_fortran_segmented_inclusive_scan, &
      prim_fortran_segmented_reduce, prim_fortran_segmented_reduce_indexed, &
      prim_fortran_segmented_sort, prim_fortran_segmented_sort_pairs, prim_fortran_select, &
      prim_fortran_sort, prim_fortran_sort_pairs, prim_fortran_sort_with_order, &
      prim_fortran_summarize_along, prim_fortran_summarize_over, prim_fortran_top_k, &
      prim_fortran_top_k_with_indices, prim_fortran_unique, prim_fortran_unique_copy, &
      prim_fortran_unpad, prim_fortran_upper_bound

contains

  subroutine run_copy_to_device(c, from, to, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: from, to
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_items(c, from, 'from')
    call take_items(c, to, 'to')
    call check_writable(c, to)
    call check_like(c, to, from)
    call check_as_long_as(c, to, from)
    call check_layout(c, from)
    call check_layout(c, to)
    call run(c, prim_fortran_copy_to_device(), [from%view, to%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_copy_to_host(c, from, to, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: from, to
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_items(c, from, 'from')
    call take_items(c, to, 'to')
    call check_writable(c, to)
    call check_like(c, to, from)
    call check_as_long_as(c, to, from)
    call check_layout(c, from)
    call check_layout(c, to)
    call run(c, prim_fortran_copy_to_host(), [from%view, to%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_reduce(c, in, op, result, stat, errmsg, mask, dim, fill, skip_nans)
    type(call_state), value :: c
    type(argument), value :: in, result
    integer, intent(in) :: op
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    c%choices%op = op
    call take_numbers(c, result, 'result')
    call check_writable(c, result)
    call take_scope(c, scope, in, mask=mask, dim=dim, fill=fill, skip_nans=skip_nans)
    call check_layout(c, in)
    call check_results(c, scope, result, in)
    if (c%has_scope) then
      call run_in_scope(c, scope, [in%view, result%view], prim_fortran_reduce_over(), &
          prim_fortran_reduce_along())
    else
      call run(c, prim_fortran_reduce(), [in%view, result%view])
    end if
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_dot(c, x, y, op, out, stat, errmsg, mask, dim, fill, skip_nans)
    type(call_state), value :: c
    type(argument), value :: x, y, out
    integer, intent(in) :: op
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, x, 'x')
    call take_numbers(c, y, 'y')
    c%choices%op = op
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    call take_scope(c, scope, x, mask=mask, dim=dim, fill=fill, skip_nans=skip_nans)
    c%has_scope = .true.
    call check_like(c, y, x)
    call check_layout(c, x)
    call check_layout(c, y)
    call check_results(c, scope, out, x)
    call run_in_scope(c, scope, [x%view, out%view, y%view], prim_fortran_dot_over(), &
        prim_fortran_dot_along())
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_norm2(c, in, out, stat, errmsg, mask, dim, fill, skip_nans)
    type(call_state), value :: c
    type(argument), value :: in, out
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    call take_scope(c, scope, in, mask=mask, dim=dim, fill=fill, skip_nans=skip_nans)
    c%has_scope = .true.
    call check_layout(c, in)
    call check_results(c, scope, out, in)
    call run_in_scope(c, scope, [in%view, out%view], prim_fortran_norm2_over(), &
        prim_fortran_norm2_along())
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_summarize(c, in, out, stat, errmsg, mask, dim, fill, skip_nans)
    type(call_state), value :: c
    type(argument), value :: in, out
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    call take_items(c, out, 'out')
    call check_writable(c, out)
    call take_scope(c, scope, in, mask=mask, dim=dim, fill=fill, skip_nans=skip_nans)
    c%has_scope = .true.
    call check_layout(c, in)
    call check_results(c, scope, out, in)
    call run_in_scope(c, scope, [in%view, out%view], prim_fortran_summarize_over(), &
        prim_fortran_summarize_along())
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_count(c, flags, out, stat, errmsg, mask, dim)
    type(call_state), value :: c
    type(argument), value :: flags, out
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..)
    type(field_scope) :: scope
    call take_flags(c, flags, 'flags')
    call take_counts(c, out, 'out')
    call check_writable(c, out)
    call take_scope(c, scope, flags, mask=mask, dim=dim)
    c%has_scope = .true.
    call check_layout(c, flags)
    call check_results(c, scope, out, flags)
    call run_in_scope(c, scope, [flags%view, out%view], prim_fortran_count_over(), &
        prim_fortran_count_along())
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_any(c, flags, out, stat, errmsg, mask, dim)
    type(call_state), value :: c
    type(argument), value :: flags, out
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..)
    type(field_scope) :: scope
    call take_flags(c, flags, 'flags')
    call take_flags(c, out, 'out')
    call check_writable(c, out)
    call take_scope(c, scope, flags, mask=mask, dim=dim)
    c%has_scope = .true.
    call check_layout(c, flags)
    call check_results(c, scope, out, flags)
    call run_in_scope(c, scope, [flags%view, out%view], prim_fortran_any_over(), &
        prim_fortran_any_along())
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_all(c, flags, out, stat, errmsg, mask, dim)
    type(call_state), value :: c
    type(argument), value :: flags, out
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..)
    type(field_scope) :: scope
    call take_flags(c, flags, 'flags')
    call take_flags(c, out, 'out')
    call check_writable(c, out)
    call take_scope(c, scope, flags, mask=mask, dim=dim)
    c%has_scope = .true.
    call check_layout(c, flags)
    call check_results(c, scope, out, flags)
    call run_in_scope(c, scope, [flags%view, out%view], prim_fortran_all_over(), &
        prim_fortran_all_along())
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_minloc(c, in, out, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(call_state), value :: c
    type(argument), value :: in, out
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    call take_indices(c, out, 'out')
    call check_writable(c, out)
    call take_scope(c, scope, in, mask=mask, dim=dim, fill=fill, skip_nans=skip_nans, origin=origin)
    c%has_scope = .true.
    call check_layout(c, in)
    call check_results(c, scope, out, in)
    call run_in_scope(c, scope, [in%view, out%view], prim_fortran_minloc_over(), &
        prim_fortran_minloc_along())
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_maxloc(c, in, out, stat, errmsg, mask, dim, fill, skip_nans, origin)
    type(call_state), value :: c
    type(argument), value :: in, out
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..), origin(:)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    call take_indices(c, out, 'out')
    call check_writable(c, out)
    call take_scope(c, scope, in, mask=mask, dim=dim, fill=fill, skip_nans=skip_nans, origin=origin)
    c%has_scope = .true.
    call check_layout(c, in)
    call check_results(c, scope, out, in)
    call run_in_scope(c, scope, [in%view, out%view], prim_fortran_maxloc_over(), &
        prim_fortran_maxloc_along())
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_argmin(c, in, index, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, index
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_indices(c, index, 'index')
    call check_layout(c, in)
    call run(c, prim_fortran_argmin(), [in%view, index%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_argmax(c, in, index, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, index
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_indices(c, index, 'index')
    call check_layout(c, in)
    call run(c, prim_fortran_argmax(), [in%view, index%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_accumulate(c, in, sum, stat, errmsg, mask, dim, fill, skip_nans)
    type(call_state), value :: c
    type(argument), value :: in, sum
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    call take_items(c, sum, 'sum')
    call check_writable(c, sum)
    call take_scope(c, scope, in, mask=mask, dim=dim, fill=fill, skip_nans=skip_nans)
    call check_plain_if_as_long_as(c, scope, in)
    call check_layout(c, in)
    call check_results(c, scope, sum, in)
    call check_layout(c, scope%mask)
    if (c%has_scope) then
      call run_in_scope(c, scope, [in%view, sum%view], prim_fortran_accumulate_over(), &
          prim_fortran_accumulate_along())
    else
      call run(c, merge(prim_fortran_accumulate_masked(), prim_fortran_accumulate(), &
          scope%mask%is_present), [in%view, sum%view, scope%mask%view])
    end if
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_accumulate_complex(c, in, real_sum, imaginary_sum, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, real_sum, imaginary_sum
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_items(c, real_sum, 'real_sum')
    call take_items(c, imaginary_sum, 'imaginary_sum')
    call check_layout(c, in)
    call run(c, prim_fortran_accumulate_complex(), [in%view, real_sum%view, imaginary_sum%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_inclusive_scan(c, in, op, out, carry, stat, errmsg, mask, dim, fill, skip_nans)
    type(call_state), value :: c
    type(argument), value :: in, out, carry
    integer, intent(in) :: op
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    c%choices%op = op
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    call take_numbers(c, carry, 'carry')
    call take_scope(c, scope, in, mask=mask, dim=dim, fill=fill, skip_nans=skip_nans)
    call check_as_long_as(c, out, in)
    call check_like(c, carry, out)
    call check_layout(c, in)
    call check_layout(c, out)
    if (c%has_scope) then
      call run_in_scope(c, scope, [in%view, out%view, carry%view], &
          prim_fortran_inclusive_scan_over())
    else
      call run(c, prim_fortran_inclusive_scan(), [in%view, out%view, carry%view])
    end if
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_exclusive_scan(c, in, op, out, carry, stat, errmsg, mask, dim, fill, skip_nans)
    type(call_state), value :: c
    type(argument), value :: in, out, carry
    integer, intent(in) :: op
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    integer, intent(in), optional :: dim(..)
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    c%choices%op = op
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    call take_numbers(c, carry, 'carry')
    call take_scope(c, scope, in, mask=mask, dim=dim, fill=fill, skip_nans=skip_nans)
    call check_as_long_as(c, out, in)
    call check_like(c, carry, out)
    call check_layout(c, in)
    call check_layout(c, out)
    if (c%has_scope) then
      call run_in_scope(c, scope, [in%view, out%view, carry%view], &
          prim_fortran_exclusive_scan_over())
    else
      call run(c, prim_fortran_exclusive_scan(), [in%view, out%view, carry%view])
    end if
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_histogram(c, in, lo, hi, counts, stat, errmsg, mask, fill, skip_nans)
    type(call_state), value :: c
    type(argument), value :: in, counts
    class(*), intent(in) :: lo, hi
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    c%choices%lo = take_limit(c, lo, 'lo')
    c%choices%hi = take_limit(c, hi, 'hi')
    call take_counts(c, counts, 'counts')
    call check_writable(c, counts)
    call take_scope(c, scope, in, mask=mask, fill=fill, skip_nans=skip_nans)
    call check_not_empty(c, counts)
    call check_layout(c, in)
    call check_layout(c, counts)
    if (c%has_scope) then
      call run_in_scope(c, scope, [in%view, counts%view], prim_fortran_histogram_over())
    else
      call run(c, prim_fortran_histogram(), [in%view, counts%view])
    end if
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_histogram_add(c, in, lo, hi, counts, stat, errmsg, mask, fill, skip_nans)
    type(call_state), value :: c
    type(argument), value :: in, counts
    class(*), intent(in) :: lo, hi
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    c%choices%lo = take_limit(c, lo, 'lo')
    c%choices%hi = take_limit(c, hi, 'hi')
    call take_counts(c, counts, 'counts')
    call check_writable(c, counts)
    call take_scope(c, scope, in, mask=mask, fill=fill, skip_nans=skip_nans)
    call check_not_empty(c, counts)
    call check_layout(c, in)
    call check_layout(c, counts)
    if (c%has_scope) then
      call run_in_scope(c, scope, [in%view, counts%view], prim_fortran_histogram_add_over())
    else
      call run(c, prim_fortran_histogram_add(), [in%view, counts%view])
    end if
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_histogram_edges(c, in, edges, counts, stat, errmsg, mask, fill, skip_nans)
    type(call_state), value :: c
    type(argument), value :: in, edges, counts
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    call take_numbers(c, edges, 'edges')
    call take_counts(c, counts, 'counts')
    call check_writable(c, counts)
    call take_scope(c, scope, in, mask=mask, fill=fill, skip_nans=skip_nans)
    call check_between(c, counts, edges)
    call check_layout(c, in)
    call check_layout(c, edges)
    call check_layout(c, counts)
    if (c%has_scope) then
      call run_in_scope(c, scope, [in%view, counts%view, edges%view], &
          prim_fortran_histogram_edges_over())
    else
      call run(c, prim_fortran_histogram_edges(), [in%view, counts%view, edges%view])
    end if
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_histogram_edges_add(c, in, edges, counts, stat, errmsg, mask, fill, skip_nans)
    type(call_state), value :: c
    type(argument), value :: in, edges, counts
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), optional :: mask
    class(*), intent(in), target, optional :: fill
    logical, intent(in), optional :: skip_nans
    type(field_scope) :: scope
    call take_numbers(c, in, 'in')
    call take_numbers(c, edges, 'edges')
    call take_counts(c, counts, 'counts')
    call check_writable(c, counts)
    call take_scope(c, scope, in, mask=mask, fill=fill, skip_nans=skip_nans)
    call check_between(c, counts, edges)
    call check_layout(c, in)
    call check_layout(c, edges)
    call check_layout(c, counts)
    if (c%has_scope) then
      call run_in_scope(c, scope, [in%view, counts%view, edges%view], &
          prim_fortran_histogram_edges_add_over())
    else
      call run(c, prim_fortran_histogram_edges_add(), [in%view, counts%view, edges%view])
    end if
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_histogram_weighted(c, in, weights, lo, hi, sums, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, weights, sums
    class(*), intent(in) :: lo, hi
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_numbers(c, weights, 'weights')
    c%choices%lo = take_limit(c, lo, 'lo')
    c%choices%hi = take_limit(c, hi, 'hi')
    call take_numbers(c, sums, 'sums')
    call check_writable(c, sums)
    call check_as_long_as(c, in, weights)
    call check_shaped_like(c, in, weights)
    call check_not_empty(c, sums)
    call check_layout(c, in)
    call check_layout(c, weights)
    call check_layout(c, sums)
    call run(c, prim_fortran_histogram_weighted(), [in%view, weights%view, sums%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_histogram_weighted_add(c, in, weights, lo, hi, sums, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, weights, sums
    class(*), intent(in) :: lo, hi
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_numbers(c, weights, 'weights')
    c%choices%lo = take_limit(c, lo, 'lo')
    c%choices%hi = take_limit(c, hi, 'hi')
    call take_numbers(c, sums, 'sums')
    call check_writable(c, sums)
    call check_as_long_as(c, in, weights)
    call check_shaped_like(c, in, weights)
    call check_not_empty(c, sums)
    call check_layout(c, in)
    call check_layout(c, weights)
    call check_layout(c, sums)
    call run(c, prim_fortran_histogram_weighted_add(), [in%view, weights%view, sums%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_histogram_weighted_edges(c, in, weights, edges, sums, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, weights, edges, sums
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_numbers(c, weights, 'weights')
    call take_numbers(c, edges, 'edges')
    call take_numbers(c, sums, 'sums')
    call check_writable(c, sums)
    call check_as_long_as(c, in, weights)
    call check_shaped_like(c, in, weights)
    call check_between(c, sums, edges)
    call check_layout(c, in)
    call check_layout(c, weights)
    call check_layout(c, edges)
    call check_layout(c, sums)
    call run(c, prim_fortran_histogram_weighted_edges(), [in%view, weights%view, sums%view, &
        edges%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_histogram_weighted_edges_add(c, in, weights, edges, sums, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, weights, edges, sums
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_numbers(c, weights, 'weights')
    call take_numbers(c, edges, 'edges')
    call take_numbers(c, sums, 'sums')
    call check_writable(c, sums)
    call check_as_long_as(c, in, weights)
    call check_shaped_like(c, in, weights)
    call check_between(c, sums, edges)
    call check_layout(c, in)
    call check_layout(c, weights)
    call check_layout(c, edges)
    call check_layout(c, sums)
    call run(c, prim_fortran_histogram_weighted_edges_add(), [in%view, weights%view, sums%view, &
        edges%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_sort(c, keys, values, descending, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, values
    logical, intent(in), optional :: descending
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, keys, 'keys')
    call check_writable(c, keys)
    call take_items(c, values, 'values')
    call check_writable(c, values)
    c%choices%direction = direction(descending)
    call check_an_item_for_each_of(c, values, keys)
    call check_layout(c, keys)
    call check_layout(c, values)
    call run(c, merge(prim_fortran_sort_pairs(), prim_fortran_sort(), values%is_present), &
        [keys%view, values%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_merge_sort(c, keys, values, descending, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, values
    logical, intent(in), optional :: descending
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, keys, 'keys')
    call check_writable(c, keys)
    call take_items(c, values, 'values')
    call check_writable(c, values)
    c%choices%direction = direction(descending)
    call check_an_item_for_each_of(c, values, keys)
    call check_layout(c, keys)
    call check_layout(c, values)
    call run(c, merge(prim_fortran_merge_sort_pairs(), prim_fortran_merge_sort(), &
        values%is_present), [keys%view, values%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_argsort(c, keys, order, descending, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, order
    logical, intent(in), optional :: descending
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, keys, 'keys')
    call take_indices(c, order, 'order')
    call check_writable(c, order)
    c%choices%direction = direction(descending)
    call check_as_long_as(c, order, keys)
    call check_layout(c, keys)
    call check_layout(c, order)
    call run(c, prim_fortran_argsort(), [keys%view, order%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_sort_with_order(c, keys, order, descending, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, order
    logical, intent(in), optional :: descending
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, keys, 'keys')
    call check_writable(c, keys)
    call take_indices(c, order, 'order')
    call check_writable(c, order)
    c%choices%direction = direction(descending)
    call check_as_long_as(c, order, keys)
    call check_layout(c, keys)
    call check_layout(c, order)
    call run(c, prim_fortran_sort_with_order(), [keys%view, order%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_top_k(c, keys, top_keys, indices, descending, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, top_keys, indices
    logical, intent(in), optional :: descending
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, keys, 'keys')
    call take_numbers(c, top_keys, 'top_keys')
    call check_writable(c, top_keys)
    call take_indices(c, indices, 'indices')
    call check_writable(c, indices)
    c%choices%direction = direction(descending)
    call check_like(c, top_keys, keys)
    call check_as_long_as(c, indices, top_keys)
    call check_layout(c, keys)
    call check_layout(c, top_keys)
    call check_layout(c, indices)
    call run(c, merge(prim_fortran_top_k_with_indices(), prim_fortran_top_k(), &
        indices%is_present), [keys%view, top_keys%view, indices%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_select(c, keys, positions, out, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, positions, out
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, keys, 'keys')
    call take_indices(c, positions, 'positions')
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    call check_on_host(c, positions)
    call check_like(c, out, keys)
    call check_as_long_as(c, out, positions)
    call check_layout(c, keys)
    call check_layout(c, positions)
    call check_layout(c, out)
    call run(c, prim_fortran_select(), [keys%view, positions%view, out%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_argsort_by(c, order, separate_by, listed_by, descending, dim, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: order, descending
    type(argument) :: separate_by(:)
    type(prim_array), optional :: listed_by(:)
    integer, intent(in), optional :: dim
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), allocatable :: by(:)
    integer :: i
    call take_indices(c, order, 'order')
    call check_writable(c, order)
    call take_list(c, by, separate_by, 'by', listed_by, 'by', dim)
    call take_flags(c, descending, 'descending')
    do i = 1, size(by)
      call check_numbers(c, by(i))
    end do
    do i = 1, size(by)
      call check_as_long_as(c, by(i), order)
    end do
    call check_on_host(c, descending)
    call check_layout(c, order)
    do i = 1, size(by)
      call check_layout(c, by(i))
    end do
    call check_layout(c, descending)
    call run(c, prim_fortran_argsort_by(), [order%view, descending%view, views_of(c, by)])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_reduce_by_keys(c, values, op, run_values, n_runs, separate_by, listed_by, &
      separate_run_keys, listed_run_keys, dim, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: values, run_values, n_runs
    integer, intent(in) :: op
    type(argument) :: separate_by(:), separate_run_keys(:)
    type(prim_array), optional :: listed_by(:), listed_run_keys(:)
    integer, intent(in), optional :: dim
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), allocatable :: by(:), run_keys(:)
    integer :: i
    call take_numbers(c, values, 'values')
    c%choices%op = op
    call take_numbers(c, run_values, 'run_values')
    call check_writable(c, run_values)
    call take_counts(c, n_runs, 'n_runs')
    call take_list(c, by, separate_by, 'by', listed_by, 'by', dim)
    call take_list(c, run_keys, separate_run_keys, 'run_keys', listed_run_keys, 'run_keys', dim)
    do i = 1, size(run_keys)
      call check_writable(c, run_keys(i))
    end do
    call check_paired(c, by, run_keys)
    call check_room_for(c, run_values, values)
    do i = 1, size(by)
      call check_numbers(c, by(i))
    end do
    do i = 1, size(by)
      call check_as_long_as(c, by(i), values)
    end do
    do i = 1, size(run_keys)
      call check_like(c, run_keys(i), by(i))
    end do
    do i = 1, size(run_keys)
      call check_room_for(c, run_keys(i), values)
    end do
    call check_layout(c, values)
    call check_layout(c, run_values)
    do i = 1, size(by)
      call check_layout(c, by(i))
    end do
    do i = 1, size(run_keys)
      call check_layout(c, run_keys(i))
    end do
    call run(c, prim_fortran_reduce_by_keys(), [values%view, run_values%view, n_runs%view, &
        views_of(c, by, run_keys)])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_merge(c, a, b, out, descending, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: a, b, out
    logical, intent(in), optional :: descending
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, a, 'a')
    call take_numbers(c, b, 'b')
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    c%choices%direction = direction(descending)
    call check_like(c, b, a)
    call check_like(c, out, a)
    call check_as_long_as(c, out, a, b)
    call check_layout(c, a)
    call check_layout(c, b)
    call check_layout(c, out)
    call run(c, prim_fortran_merge(), [a%view, b%view, out%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_merge_pairs(c, a_keys, a_values, b_keys, b_values, keys, values, descending, &
      stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: a_keys, a_values, b_keys, b_values, keys, values
    logical, intent(in), optional :: descending
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, a_keys, 'a_keys')
    call take_items(c, a_values, 'a_values')
    call take_numbers(c, b_keys, 'b_keys')
    call take_items(c, b_values, 'b_values')
    call take_numbers(c, keys, 'keys')
    call check_writable(c, keys)
    call take_items(c, values, 'values')
    call check_writable(c, values)
    c%choices%direction = direction(descending)
    call check_like(c, b_keys, a_keys)
    call check_like(c, keys, a_keys)
    call check_as_long_as(c, keys, a_keys, b_keys)
    call check_an_item_for_each_of(c, values, keys)
    call check_like(c, a_values, values)
    call check_as_long_as(c, a_values, a_keys)
    call check_like(c, b_values, values)
    call check_as_long_as(c, b_values, b_keys)
    call check_layout(c, a_keys)
    call check_layout(c, a_values)
    call check_layout(c, b_keys)
    call check_layout(c, b_values)
    call check_layout(c, keys)
    call check_layout(c, values)
    call run(c, prim_fortran_merge_pairs(), [a_keys%view, b_keys%view, keys%view, a_values%view, &
        b_values%view, values%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_lower_bound(c, sorted_keys, values, indices, descending, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: sorted_keys, values, indices
    logical, intent(in), optional :: descending
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, sorted_keys, 'sorted_keys')
    call take_numbers(c, values, 'values')
    call take_indices(c, indices, 'indices')
    call check_writable(c, indices)
    c%choices%direction = direction(descending)
    call check_like(c, values, sorted_keys)
    call check_as_long_as(c, indices, values)
    call check_layout(c, sorted_keys)
    call check_layout(c, values)
    call check_layout(c, indices)
    call run(c, prim_fortran_lower_bound(), [sorted_keys%view, indices%view, values%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_upper_bound(c, sorted_keys, values, indices, descending, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: sorted_keys, values, indices
    logical, intent(in), optional :: descending
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, sorted_keys, 'sorted_keys')
    call take_numbers(c, values, 'values')
    call take_indices(c, indices, 'indices')
    call check_writable(c, indices)
    c%choices%direction = direction(descending)
    call check_like(c, values, sorted_keys)
    call check_as_long_as(c, indices, values)
    call check_layout(c, sorted_keys)
    call check_layout(c, values)
    call check_layout(c, indices)
    call run(c, prim_fortran_upper_bound(), [sorted_keys%view, indices%view, values%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_bin_offsets(c, sorted_keys, offsets, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: sorted_keys, offsets
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, sorted_keys, 'sorted_keys')
    call take_indices(c, offsets, 'offsets')
    call check_writable(c, offsets)
    call check_not_empty(c, offsets)
    call check_layout(c, sorted_keys)
    call check_layout(c, offsets)
    call run(c, prim_fortran_bin_offsets(), [sorted_keys%view, offsets%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_compact(c, data, flags, n_kept, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: data, flags, n_kept
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_items(c, data, 'data')
    call check_writable(c, data)
    call take_flags(c, flags, 'flags')
    call take_counts(c, n_kept, 'n_kept')
    call check_an_item_for_each_of(c, data, flags)
    call check_shaped_like(c, data, flags)
    call check_layout(c, data)
    call check_layout(c, flags)
    call run(c, prim_fortran_compact(), [data%view, flags%view, n_kept%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_partition(c, data, flags, n_selected, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: data, flags, n_selected
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_items(c, data, 'data')
    call check_writable(c, data)
    call take_flags(c, flags, 'flags')
    call take_counts(c, n_selected, 'n_selected')
    call check_an_item_for_each_of(c, data, flags)
    call check_shaped_like(c, data, flags)
    call check_layout(c, data)
    call check_layout(c, flags)
    call run(c, prim_fortran_partition(), [data%view, flags%view, n_selected%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_compact_copy(c, in, flags, out, n_kept, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, flags, out, n_kept
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_items(c, in, 'in')
    call take_flags(c, flags, 'flags')
    call take_items(c, out, 'out')
    call check_writable(c, out)
    call take_counts(c, n_kept, 'n_kept')
    call check_an_item_for_each_of(c, in, flags)
    call check_shaped_like(c, in, flags)
    call check_like(c, out, in)
    call check_room_for(c, out, in)
    call check_layout(c, in)
    call check_layout(c, flags)
    call check_layout(c, out)
    call run(c, prim_fortran_compact_copy(), [in%view, flags%view, n_kept%view, out%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_partition_copy(c, in, flags, out, n_selected, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, flags, out, n_selected
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_items(c, in, 'in')
    call take_flags(c, flags, 'flags')
    call take_items(c, out, 'out')
    call check_writable(c, out)
    call take_counts(c, n_selected, 'n_selected')
    call check_an_item_for_each_of(c, in, flags)
    call check_shaped_like(c, in, flags)
    call check_like(c, out, in)
    call check_room_for(c, out, in)
    call check_layout(c, in)
    call check_layout(c, flags)
    call check_layout(c, out)
    call run(c, prim_fortran_partition_copy(), [in%view, flags%view, n_selected%view, out%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_compact_arrays(c, flags, n_kept, separate_arrays, listed_arrays, dim, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: flags, n_kept
    type(argument) :: separate_arrays(:)
    type(prim_array), optional :: listed_arrays(:)
    integer, intent(in), optional :: dim
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), allocatable :: arrays(:)
    integer :: i
    call take_flags(c, flags, 'flags')
    call take_counts(c, n_kept, 'n_kept')
    call take_list(c, arrays, separate_arrays, 'a', listed_arrays, 'arrays', dim)
    do i = 1, size(arrays)
      call check_writable(c, arrays(i))
    end do
    do i = 1, size(arrays)
      call check_an_item_for_each_of(c, arrays(i), flags)
    end do
    do i = 1, size(arrays)
      call check_shaped_like(c, arrays(i), flags)
    end do
    call check_layout(c, flags)
    do i = 1, size(arrays)
      call check_layout(c, arrays(i))
    end do
    call run(c, prim_fortran_compact_arrays(), [flags%view, n_kept%view, views_of(c, arrays)])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_flagged_indices(c, flags, indices, n_indices, dim, first, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: flags, indices, n_indices
    integer, intent(in), optional :: dim
    class(*), intent(in), optional :: first
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_flags(c, flags, 'flags')
    call take_indices(c, indices, 'indices')
    call check_writable(c, indices)
    call take_counts(c, n_indices, 'n_indices')
    call check_writable(c, n_indices)
    c%choices%dim = dim_or_none(dim)
    c%choices%shift = take_shift(c, first)
    call check_lists_for(c, indices, flags, n_indices)
    call check_layout(c, flags)
    call check_layout(c, indices)
    call check_layout(c, n_indices)
    call run(c, merge(prim_fortran_flagged_indices_by_column(), prim_fortran_flagged_indices(), &
        c%takes_other_form), [flags%view, n_indices%view, indices%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_unique(c, data, n_kept, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: data, n_kept
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, data, 'data')
    call check_writable(c, data)
    call take_counts(c, n_kept, 'n_kept')
    call check_layout(c, data)
    call run(c, prim_fortran_unique(), [data%view, n_kept%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_unique_copy(c, in, out, n_kept, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, out, n_kept
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    call take_counts(c, n_kept, 'n_kept')
    call check_like(c, out, in)
    call check_room_for(c, out, in)
    call check_layout(c, in)
    call check_layout(c, out)
    call run(c, prim_fortran_unique_copy(), [in%view, n_kept%view, out%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_remove(c, data, value, n_kept, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: data, value, n_kept
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, data, 'data')
    call check_writable(c, data)
    call take_numbers(c, value, 'value')
    call take_counts(c, n_kept, 'n_kept')
    call check_like(c, value, data)
    call check_layout(c, data)
    call run(c, prim_fortran_remove(), [data%view, n_kept%view, value%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_remove_copy(c, in, value, out, n_kept, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, value, out, n_kept
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_numbers(c, value, 'value')
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    call take_counts(c, n_kept, 'n_kept')
    call check_like(c, value, in)
    call check_like(c, out, in)
    call check_room_for(c, out, in)
    call check_layout(c, in)
    call check_layout(c, out)
    call run(c, prim_fortran_remove_copy(), [in%view, n_kept%view, value%view, out%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_pad(c, data, rows, columns, pitch, fill, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: data, fill
    class(*), intent(in) :: rows, columns, pitch
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_items(c, data, 'data')
    call check_writable(c, data)
    c%choices%rows = take_size(c, rows, 'rows')
    c%choices%columns = take_size(c, columns, 'columns')
    c%choices%pitch = take_size(c, pitch, 'pitch')
    call take_items(c, fill, 'fill')
    call check_matrix(c, data)
    call check_like(c, fill, data)
    call check_layout(c, data)
    call run(c, prim_fortran_pad(), [data%view, fill%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_unpad(c, data, rows, columns, pitch, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: data
    class(*), intent(in) :: rows, columns, pitch
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_items(c, data, 'data')
    call check_writable(c, data)
    c%choices%rows = take_size(c, rows, 'rows')
    c%choices%columns = take_size(c, columns, 'columns')
    c%choices%pitch = take_size(c, pitch, 'pitch')
    call check_matrix(c, data)
    call check_layout(c, data)
    call run(c, prim_fortran_unpad(), [data%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_gather(c, in, indices, out, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, indices, out
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_items(c, in, 'in')
    call take_indices(c, indices, 'indices')
    call take_items(c, out, 'out')
    call check_writable(c, out)
    call check_an_item_for_each_of(c, out, indices)
    call check_like(c, in, out)
    call check_indexed_by(c, in, indices)
    call check_layout(c, in)
    call check_layout(c, indices)
    call check_layout(c, out)
    call run(c, prim_fortran_gather(), [in%view, indices%view, out%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_scatter(c, in, indices, out, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, indices, out
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_items(c, in, 'in')
    call take_indices(c, indices, 'indices')
    call take_items(c, out, 'out')
    call check_writable(c, out)
    call check_an_item_for_each_of(c, in, indices)
    call check_like(c, out, in)
    call check_indexed_by(c, out, indices)
    call check_layout(c, in)
    call check_layout(c, indices)
    call check_layout(c, out)
    call run(c, prim_fortran_scatter(), [in%view, indices%view, out%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_permute(c, order, separate_arrays, listed_arrays, dim, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: order
    type(argument) :: separate_arrays(:)
    type(prim_array), optional :: listed_arrays(:)
    integer, intent(in), optional :: dim
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), allocatable :: arrays(:)
    integer :: i
    call take_indices(c, order, 'order')
    call take_list(c, arrays, separate_arrays, 'a', listed_arrays, 'arrays', dim)
    do i = 1, size(arrays)
      call check_writable(c, arrays(i))
    end do
    do i = 1, size(arrays)
      call check_an_item_for_each_of(c, arrays(i), order)
    end do
    call check_layout(c, order)
    do i = 1, size(arrays)
      call check_layout(c, arrays(i))
    end do
    call run(c, prim_fortran_permute(), [order%view, views_of(c, arrays)])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_regroup(c, keys, offsets, separate_arrays, listed_arrays, dim, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, offsets
    type(argument) :: separate_arrays(:)
    type(prim_array), optional :: listed_arrays(:)
    integer, intent(in), optional :: dim
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), allocatable :: arrays(:)
    integer :: i
    call take_numbers(c, keys, 'keys')
    call take_indices(c, offsets, 'offsets')
    call check_writable(c, offsets)
    call take_list(c, arrays, separate_arrays, 'a', listed_arrays, 'arrays', dim)
    do i = 1, size(arrays)
      call check_writable(c, arrays(i))
    end do
    call check_not_empty(c, offsets)
    do i = 1, size(arrays)
      call check_one_for_each_of(c, arrays(i), keys)
    end do
    call check_layout(c, keys)
    call check_layout(c, offsets)
    do i = 1, size(arrays)
      call check_layout(c, arrays(i))
    end do
    call run(c, prim_fortran_regroup(), [keys%view, offsets%view, views_of(c, arrays)])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_regroup_copy(c, keys, offsets, separate_in, listed_in, separate_out, listed_out, &
      dim, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, offsets
    type(argument) :: separate_in(:), separate_out(:)
    type(prim_array), optional :: listed_in(:), listed_out(:)
    integer, intent(in), optional :: dim
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), allocatable :: in(:), out(:)
    integer :: i
    call take_numbers(c, keys, 'keys')
    call take_indices(c, offsets, 'offsets')
    call check_writable(c, offsets)
    call take_list(c, in, separate_in, 'in', listed_in, 'in', dim)
    call take_list(c, out, separate_out, 'out', listed_out, 'out', dim)
    do i = 1, size(out)
      call check_writable(c, out(i))
    end do
    call check_paired(c, in, out)
    call check_not_empty(c, offsets)
    do i = 1, size(in)
      call check_one_for_each_of(c, in(i), keys)
    end do
    do i = 1, size(out)
      call check_like(c, out(i), in(i))
    end do
    do i = 1, size(out)
      call check_as_long_as(c, out(i), in(i))
    end do
    call check_layout(c, keys)
    call check_layout(c, offsets)
    do i = 1, size(in)
      call check_layout(c, in(i))
    end do
    do i = 1, size(out)
      call check_layout(c, out(i))
    end do
    call run(c, prim_fortran_regroup_copy(), [keys%view, offsets%view, views_of(c, in, out)])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_gather_arrays(c, indices, separate_in, listed_in, separate_out, listed_out, dim, &
      stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: indices
    type(argument) :: separate_in(:), separate_out(:)
    type(prim_array), optional :: listed_in(:), listed_out(:)
    integer, intent(in), optional :: dim
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(argument), allocatable :: in(:), out(:)
    integer :: i
    call take_indices(c, indices, 'indices')
    call take_list(c, in, separate_in, 'in', listed_in, 'in', dim)
    call take_list(c, out, separate_out, 'out', listed_out, 'out', dim)
    do i = 1, size(out)
      call check_writable(c, out(i))
    end do
    call check_paired(c, in, out)
    do i = 1, size(out)
      call check_one_for_each_of(c, out(i), indices)
    end do
    do i = 1, size(in)
      call check_like(c, in(i), out(i))
    end do
    do i = 1, size(in)
      call check_indexed_by(c, in(i), indices)
    end do
    call check_equally_long(c, in)
    call check_layout(c, indices)
    do i = 1, size(in)
      call check_layout(c, in(i))
    end do
    do i = 1, size(out)
      call check_layout(c, out(i))
    end do
    call run(c, prim_fortran_gather_arrays(), [indices%view, views_of(c, in, out)])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_scatter_reduce(c, values, indices, op, out, mask, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: values, indices, out, mask
    integer, intent(in) :: op
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, values, 'values')
    call take_indices(c, indices, 'indices')
    c%choices%op = op
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    call take_flags(c, mask, 'mask')
    call check_components_for_each_of(c, values, indices)
    call check_components_like(c, out, values)
    call check_indexed_by(c, out, indices)
    call check_as_long_as(c, mask, indices)
    call check_shaped_like(c, mask, indices)
    call check_layout(c, values)
    call check_layout(c, indices)
    call check_layout(c, out)
    call check_layout(c, mask)
    call run(c, merge(prim_fortran_scatter_reduce_masked(), prim_fortran_scatter_reduce(), &
        mask%is_present), [indices%view, values%view, out%view, mask%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_reduce_by_key(c, keys, values, op, run_keys, run_values, n_runs, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, values, run_keys, run_values, n_runs
    integer, intent(in) :: op
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, keys, 'keys')
    call take_numbers(c, values, 'values')
    c%choices%op = op
    call take_numbers(c, run_keys, 'run_keys')
    call check_writable(c, run_keys)
    call take_numbers(c, run_values, 'run_values')
    call check_writable(c, run_values)
    call take_counts(c, n_runs, 'n_runs')
    call check_as_long_as(c, values, keys)
    call check_like(c, run_keys, keys)
    call check_room_for(c, run_keys, keys)
    call check_room_for(c, run_values, keys)
    call check_layout(c, keys)
    call check_layout(c, values)
    call check_layout(c, run_keys)
    call check_layout(c, run_values)
    call run(c, prim_fortran_reduce_by_key(), [keys%view, run_keys%view, run_values%view, &
        n_runs%view, values%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_run_length_encode(c, keys, run_keys, run_lengths, n_runs, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, run_keys, run_lengths, n_runs
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, keys, 'keys')
    call take_numbers(c, run_keys, 'run_keys')
    call check_writable(c, run_keys)
    call take_counts(c, run_lengths, 'run_lengths')
    call check_writable(c, run_lengths)
    call take_counts(c, n_runs, 'n_runs')
    call check_like(c, run_keys, keys)
    call check_room_for(c, run_keys, keys)
    call check_room_for(c, run_lengths, keys)
    call check_layout(c, keys)
    call check_layout(c, run_keys)
    call check_layout(c, run_lengths)
    call run(c, prim_fortran_run_length_encode(), [keys%view, run_keys%view, run_lengths%view, &
        n_runs%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_segmented_reduce(c, in, offsets, op, out, indices, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, offsets, out, indices
    integer, intent(in) :: op
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_indices(c, offsets, 'offsets')
    c%choices%op = op
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    call take_indices(c, indices, 'indices')
    call check_between(c, out, offsets)
    call check_layout(c, in)
    call check_layout(c, offsets)
    call check_layout(c, out)
    call check_layout(c, indices)
    call run(c, merge(prim_fortran_segmented_reduce_indexed(), prim_fortran_segmented_reduce(), &
        indices%is_present), [in%view, offsets%view, out%view, indices%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_segmented_inclusive_scan(c, in, offsets, op, out, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, offsets, out
    integer, intent(in) :: op
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_indices(c, offsets, 'offsets')
    c%choices%op = op
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    call check_not_empty(c, offsets)
    call check_as_long_as(c, out, in)
    call check_layout(c, in)
    call check_layout(c, offsets)
    call check_layout(c, out)
    call run(c, prim_fortran_segmented_inclusive_scan(), [in%view, offsets%view, out%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_segmented_exclusive_scan(c, in, offsets, op, out, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: in, offsets, out
    integer, intent(in) :: op
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, in, 'in')
    call take_indices(c, offsets, 'offsets')
    c%choices%op = op
    call take_numbers(c, out, 'out')
    call check_writable(c, out)
    call check_not_empty(c, offsets)
    call check_as_long_as(c, out, in)
    call check_layout(c, in)
    call check_layout(c, offsets)
    call check_layout(c, out)
    call run(c, prim_fortran_segmented_exclusive_scan(), [in%view, offsets%view, out%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_segmented_sort(c, keys, offsets, values, descending, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, offsets, values
    logical, intent(in), optional :: descending
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, keys, 'keys')
    call check_writable(c, keys)
    call take_indices(c, offsets, 'offsets')
    call take_items(c, values, 'values')
    call check_writable(c, values)
    c%choices%direction = direction(descending)
    call check_not_empty(c, offsets)
    call check_an_item_for_each_of(c, values, keys)
    call check_layout(c, keys)
    call check_layout(c, offsets)
    call check_layout(c, values)
    call run(c, merge(prim_fortran_segmented_sort_pairs(), prim_fortran_segmented_sort(), &
        values%is_present), [offsets%view, keys%view, values%view])
    call finish(c, stat, errmsg)
  end subroutine

  subroutine run_segmented_sort_pairs(c, keys, values, offsets, descending, stat, errmsg)
    type(call_state), value :: c
    type(argument), value :: keys, values, offsets
    logical, intent(in), optional :: descending
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    call take_numbers(c, keys, 'keys')
    call check_writable(c, keys)
    call take_items(c, values, 'values')
    call check_writable(c, values)
    call take_indices(c, offsets, 'offsets')
    c%choices%direction = direction(descending)
    call check_not_empty(c, offsets)
    call check_an_item_for_each_of(c, values, keys)
    call check_layout(c, keys)
    call check_layout(c, values)
    call check_layout(c, offsets)
    call run(c, prim_fortran_segmented_sort_pairs(), [offsets%view, keys%view, values%view])
    call finish(c, stat, errmsg)
  end subroutine
end module
