! Usage: prim_fortran_tests host|device|gpu [TEST]
!
! Runs one file's tests, or all. `device` takes any device but the host, and `gpu` fails rather than
! falls back. Floating traps are on, as in a user's debug build.
program main
  use, intrinsic :: ieee_exceptions
  use support
  implicit none
  procedure() :: test_context, test_memory, test_arguments, test_reduce, test_scan, &
                 test_histogram, test_sort, test_merge, test_compact, test_unique, test_pad, &
                 test_keyed, test_search, test_segmented, test_permute, test_scratch
  procedure() :: test_exact_sum, test_strides, test_items, test_shapes, test_queue
  procedure() :: test_regroup, test_lists, test_scatter_reduce, test_components, test_fields, &
                 test_scopes, test_index_lists
  procedure() :: test_select, test_compound
  character(32) :: place, chosen
  integer :: passed = 0, i

  call get_command_argument(1, place)
  call get_command_argument(2, chosen)
  do i = 1, size(ieee_usual)
    if (ieee_support_halting(ieee_usual(i))) call ieee_set_halting_mode(ieee_usual(i), .true.)
  end do
  call open_context
  call run('context', test_context)
  call run('memory', test_memory)
  call run('scratch', test_scratch)
  call run('arguments', test_arguments)
  call run('strides', test_strides)
  call run('items', test_items)
  call run('components', test_components)
  call run('shapes', test_shapes)
  call run('reduce', test_reduce)
  call run('exact_sum', test_exact_sum)
  call run('scan', test_scan)
  call run('fields', test_fields)
  call run('scopes', test_scopes)
  call run('histogram', test_histogram)
  call run('sort', test_sort)
  call run('select', test_select)
  call run('compound', test_compound)
  call run('merge', test_merge)
  call run('compact', test_compact)
  call run('index_lists', test_index_lists)
  call run('unique', test_unique)
  call run('pad', test_pad)
  call run('keyed', test_keyed)
  call run('search', test_search)
  call run('segmented', test_segmented)
  call run('permute', test_permute)
  call run('regroup', test_regroup)
  call run('lists', test_lists)
  call run('scatter_reduce', test_scatter_reduce)
  call run('queue', test_queue)
  if (chosen == 'error_stop') call prim_sort(place, ctx=ctx) ! a scalar, which is no number
  if (chosen == 'trap') print *, huge(1.0) * command_argument_count()
  call prim_context_destroy(ctx)
  call check(passed > 0, 'there is a test called ' // trim(chosen))
  print '(i0, a)', passed, ' tests passed'
contains
  subroutine open_context
    type(prim_info) :: info
    select case (place)
    case ('host'); call prim_context_create(ctx, PRIM_HOST)
    case ('device'); call prim_context_create(ctx)
    case ('gpu'); call prim_context_create(ctx, flags=PRIM_REQUIRE_GPU)
    case default; error stop 'usage: prim_fortran_tests host|device|gpu [TEST]'
    end select
    call prim_context_info(ctx, info)
    call check((info%backend == PRIM_BACKEND_HOST) .eqv. (place == 'host'), 'there is a device')
    print '(2a)', 'on ', info%name
  end subroutine

  subroutine run(name, tests)
    character(*), intent(in) :: name
    procedure() :: tests
    if (chosen /= '' .and. chosen /= name) return
    call random_init(repeatable=.true., image_distinct=.false.)
    call tests
    print '(2a)', name, ' ok'
    passed = passed + 1
  end subroutine
end program
