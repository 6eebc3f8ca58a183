# prim inside programs that have runtimes of their own. These need no GPU: stand_ins/ has a CUDA
# driver, a plugin for the real libgomp, and HSA's look-ups.
get_target_property(compile_flags prim PRIM_OFFLOAD_COMPILE_FLAGS)
get_target_property(link_flags prim PRIM_OFFLOAD_LINK_FLAGS)

set(tests link_order traps)
if(PRIM_OFFLOAD_KIND STREQUAL none)
  list(APPEND tests threads beside_libgomp foreign_memory)
  set(compile_flags "")
  set(link_flags "")
elseif(PRIM_OFFLOAD_KIND STREQUAL cpu)
  list(APPEND tests threads beside_libgomp foreign_memory beside_llvm)
elseif(sm_90 IN_LIST PRIM_OFFLOAD_ARCH AND NOT PRIM_OFFLOAD_ARCH MATCHES "sm_[67]")
  list(APPEND tests beside_cuda)
endif()

foreach(test IN LISTS tests)
  add_test(NAME guest.${test} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${test} $<TARGET_FILE:prim>
                                      ${compile_flags} ${link_flags})
  set_tests_properties(guest.${test} PROPERTIES LABELS guest TIMEOUT 300 SKIP_RETURN_CODE 77
                       ENVIRONMENT CC=${CMAKE_C_COMPILER})
endforeach()

# The sorts and folds keep large buffers on their threads' stacks.
if(PRIM_OFFLOAD_KIND STREQUAL none)
  add_test(NAME guest.short_stacks COMMAND prim_tests --on host histogram. keyed. pad. sort. threads.)
  set_tests_properties(guest.short_stacks PROPERTIES LABELS guest ENVIRONMENT OMP_STACKSIZE=16K)
endif()
