# Tests of what users meet before they run anything: configuring and compiling.
function(add_script_test name)
  add_test(NAME build.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${ARGN})
  set_tests_properties(build.${name} PROPERTIES LABELS build TIMEOUT 600 SKIP_RETURN_CODE 77)
endfunction()

if(PRIM_SANITIZE)
  return() # Programs built without the sanitizers cannot load this library.
endif()

add_script_test(prim_info $<TARGET_FILE:prim-info> ${PRIM_ARCH_TEXT})
if(NOT PRIM_OFFLOAD_KIND STREQUAL gpu) # these depend on the compiler alone
  add_script_test(headers ${CMAKE_C_COMPILER})
  add_script_test(macros ${CMAKE_C_COMPILER})
  add_script_test(templates ${CMAKE_C_COMPILER})
endif()
if(PRIM_OFFLOAD_KIND STREQUAL cpu) # a host build has tried them with gcc
  set_property(TEST build.headers APPEND PROPERTY LABELS release)
endif()

if(PRIM_OFFLOAD_KIND STREQUAL none)
  add_script_test(layers)
  find_program(PRIM_VALGRIND valgrind)
  if(PRIM_VALGRIND)
    add_script_test(under_valgrind ${PRIM_VALGRIND} $<TARGET_FILE:prim_tests>)
  endif()
elseif(PRIM_OFFLOAD_KIND STREQUAL cpu)
  add_script_test(under_libgomp $<TARGET_FILE:prim>)
elseif(PRIM_OFFLOAD_KIND STREQUAL gpu)
  add_script_test(refusals ${CMAKE_C_COMPILER} ${PRIM_CUDA_PATH})
  # Not prim_tests, whose own kernels take minutes to compile for several GPUs.
  add_executable(prim_context_tests ${support_sources} ../calls/context.c ../calls/device_choice.c)
  target_link_libraries(prim_context_tests PRIVATE prim::prim prim_settings Threads::Threads m)
  add_script_test(without_gpu $<TARGET_FILE:prim_context_tests>)

  add_custom_target(prim_build_tests)
  add_dependencies(prim_build_tests prim_context_tests prim-info)
  if(TARGET prim-divert)
    add_dependencies(prim_build_tests prim-divert)
  endif()
  if(PRIM_FORTRAN)
    add_dependencies(prim_build_tests prim-fortran)
  endif()

  function(add_bad_kernel_test name message)
    link_kernels(${CMAKE_CURRENT_SOURCE_DIR}/bad_kernels/${name}.c object)
    add_custom_target(prim_bad_${name} DEPENDS ${object})
    add_test(NAME build.refuses_${name}
             COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target prim_bad_${name})
    set_tests_properties(build.refuses_${name} PROPERTIES LABELS build RUN_SERIAL ON
                         PASS_REGULAR_EXPRESSION "CMake Error.*${message}")
  endfunction()
  add_bad_kernel_test(generic_mode "is not SPMD")
  add_bad_kernel_test(shared_local "keeps a local off the stack")
  add_bad_kernel_test(escaping_local "keeps a local off the stack")
  if(PRIM_WERROR AND gfx942 IN_LIST PRIM_OFFLOAD_ARCH)
    add_bad_kernel_test(flat_accesses "by flat accesses")
    add_bad_kernel_test(large_team "over 32 KiB")
  endif()
endif()
