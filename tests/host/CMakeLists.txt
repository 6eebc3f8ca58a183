# What only the host back end has: instruction sets, and threads that it shares with its caller.
add_executable(prim_host_tests $<TARGET_OBJECTS:prim_call_tests> host_threads.c host_vectors.c
               skips.c table_of_calls.c)
target_link_libraries(prim_host_tests PRIVATE prim::prim prim_settings OpenMP::OpenMP_C
                                              Threads::Threads m)

add_dependencies(prim_suites prim_host_tests)

function(add_host_test name environment)
  add_test(NAME host.${name} COMMAND prim_host_tests --on host ${ARGN})
  set_tests_properties(host.${name} PROPERTIES LABELS host TIMEOUT 600 ENVIRONMENT "${environment}")
endfunction()

add_host_test(threads "" host_threads.)
add_host_test(vectors "" host_vectors.)
add_host_test(unknown_prefix "" device_choice. no_such_file.)
set_tests_properties(host.unknown_prefix PROPERTIES WILL_FAIL ON)

# Of the suite itself. These need no back end, so the host runs them.
add_host_test(reports_skips "" skips.)
set_tests_properties(host.reports_skips PROPERTIES PASS_REGULAR_EXPRESSION
                     "skipped: it is planted.*skipped: it checks nothing.*\n0 tests passed and 2")
add_host_test(table_of_calls PRIM_EXPORT_LIST=${PROJECT_SOURCE_DIR}/lib/exports/libprim.txt
              table_of_calls.)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/untried.txt "prim_untried_raw@@PRIM_0.1\n")
add_host_test(catches_untried_call PRIM_EXPORT_LIST=untried.txt table_of_calls.)
set_tests_properties(host.catches_untried_call PROPERTIES PASS_REGULAR_EXPRESSION
                     "FAILED\n.*prim_untried is exported, but")

if(NOT PRIM_SANITIZE) # the sanitizers replace malloc too
  add_executable(prim_no_malloc_tests no_malloc.c
                 $<FILTER:$<TARGET_OBJECTS:prim_call_tests>,INCLUDE,/support/>)
  add_dependencies(prim_no_malloc_tests prim_call_tests)
  add_dependencies(prim_suites prim_no_malloc_tests)
  target_link_libraries(prim_no_malloc_tests PRIVATE prim::prim prim_settings Threads::Threads m)
  add_test(NAME host.no_malloc COMMAND prim_no_malloc_tests --on host)
  set_tests_properties(host.no_malloc PROPERTIES LABELS host)
endif()

# The rest of the suite gets the processor's best set.
foreach(set portable avx2)
  add_host_test(${set} PRIM_HOST_VECTORS=${set} argmin.every reduce.every reduce.complex reduce.one
                scan.every scan.complex scan.min sort.every sort.limits sort_digits.
                sort_lengths.short compact. unique. keyed.every_operator histogram.every
                segmented_fold.every_operator histogram.explicit merging.merges_keys search.bounds
                permute.the_first exact_sum. accumulator. monotone.scans monotone.segments
                floating_modes.every_call unsorted. field_reduce. field_exact.dot)
  if(PRIM_SANITIZE)
    set_property(TEST host.${set} APPEND PROPERTY LABELS release)
  endif()
endforeach()

add_host_test(many_threads "" --threads 128 histogram.long keyed.many pad.many permute.scatter_stores
              segmented_fold.every_shape)
