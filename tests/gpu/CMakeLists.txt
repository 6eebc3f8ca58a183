# What scripts/sanitize-gpu runs: the suite as a module, and a program that loads it.
add_executable(prim_loader loader.c)
target_link_libraries(prim_loader PRIVATE prim_settings ${CMAKE_DL_LIBS})

add_library(prim_tests_module MODULE ${suite_inputs})
add_library(prim_planted_faults MODULE planted_faults.c)
prim_target_offload(prim_planted_faults)
target_link_options(prim_tests_module PRIVATE -L${PRIM_LLVM_LIBRARY_DIR} -lomptarget)
target_link_libraries(prim_tests_module PRIVATE ${OpenMP_C_LIBRARIES} Threads::Threads m)
foreach(module prim_tests_module prim_planted_faults)
  target_link_libraries(${module} PRIVATE prim::prim prim_settings)
  set_target_properties(${module} PROPERTIES PREFIX "" LINKER_LANGUAGE C
                        BUILD_RPATH ${PRIM_LLVM_LIBRARY_DIR})
endforeach()
add_dependencies(prim_tests_module prim_tests prim_loader prim_planted_faults)
set_source_files_properties(${kernel_inputs} PROPERTIES GENERATED ON EXTERNAL_OBJECT ON)
