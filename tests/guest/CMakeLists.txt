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
  if(NOT PRIM_CLANG_MISREADS_STRUCTS) # they use templates
    list(APPEND tests beside_cuda queued_templates)
  endif()

  # libprim again, with one more source file, whose list of kernels prim cannot read.
  link_kernels(${CMAKE_CURRENT_SOURCE_DIR}/unreadable_list.c object)
  set_source_files_properties(${PRIM_KERNEL_OBJECTS} PROPERTIES GENERATED ON EXTERNAL_OBJECT ON)
  add_library(prim_unreadable SHARED ${object} ${PRIM_KERNEL_OBJECTS} $<TARGET_OBJECTS:prim>
                                     $<TARGET_OBJECTS:prim_host>)
  target_link_libraries(prim_unreadable PRIVATE Threads::Threads ${CMAKE_DL_LIBS} m)
  set_target_properties(prim_unreadable PROPERTIES LINKER_LANGUAGE C)
  add_dependencies(prim_unreadable prim)
  add_dependencies(prim_build_tests prim_unreadable)
  add_test(NAME guest.through_libomptarget
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/through_libomptarget $<TARGET_FILE:prim_unreadable>)
  set_tests_properties(guest.through_libomptarget PROPERTIES LABELS guest TIMEOUT 300)
endif()

foreach(test IN LISTS tests)
  add_test(NAME guest.${test} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${test} $<TARGET_FILE:prim>
                                      ${compile_flags} ${link_flags})
  set_tests_properties(guest.${test} PROPERTIES LABELS guest TIMEOUT 300 SKIP_RETURN_CODE 77
                       ENVIRONMENT "CC=${CMAKE_C_COMPILER};BUILD=${PROJECT_BINARY_DIR}")
endforeach()

# The sorts and folds keep large buffers on their threads' stacks.
if(PRIM_OFFLOAD_KIND STREQUAL none)
  add_test(NAME guest.short_stacks COMMAND prim_tests --on host histogram. keyed. pad. sort. threads.)
  set_tests_properties(guest.short_stacks PROPERTIES LABELS guest ENVIRONMENT OMP_STACKSIZE=16K)
endif()
