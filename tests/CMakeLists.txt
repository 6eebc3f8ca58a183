# One suite for every back end. calls/ needs only the public calls; kernels/ instantiates templates,
# so it is compiled for each back end. Each file is one CTest test on each back end.
set(PRIM_EMULATOR_LANES "" CACHE STRING "Warp widths to test on the emulator, such as 32;64")
option(PRIM_TEST_ON_GPU "Run the suite on a GPU too, and fail if there is none" OFF)

# Optimising tests and emulated kernels further takes longer than it saves. A GPU's instances of
# templates are compiled as users' are.
if(NOT PRIM_OFFLOAD_KIND STREQUAL gpu)
  add_compile_options($<$<COMPILE_LANGUAGE:C>:-O1>)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
file(GLOB trial_sources CONFIGURE_DEPENDS support/trials/*.c)
file(GLOB call_sources CONFIGURE_DEPENDS calls/*.c)
file(GLOB kernel_sources CONFIGURE_DEPENDS kernels/*.c)

add_compile_options("$<$<COMPILE_LANGUAGE:C>:${PRIM_OWN_KERNEL_FLAGS}>")
if(PRIM_OWN_KERNEL_FLAGS) # these have regions with shared locals
  list(FILTER kernel_sources EXCLUDE REGEX "/(bad_team_comparators|team_(counts|digits|folds))\\.c$")
endif()

add_library(prim_call_tests OBJECT ${support_sources} ${trial_sources} ${call_sources})
target_link_libraries(prim_call_tests PRIVATE prim_settings)

# These make the tests' numbers and serial results, and checking them would take a third of a run.
foreach(name numbers random running_totals running_sums ordered_keys compound_keys sort_checks
             binary_sum decimal_sum exact_terms even_bins)
  set_source_files_properties(support/${name}.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endforeach()

# Templates find in another way that a file has no offload flags, if it does have OpenMP.
add_library(prim_openmp_tests OBJECT calls/without_offload.c)
target_link_libraries(prim_openmp_tests PRIVATE prim_settings)
target_compile_options(prim_openmp_tests PRIVATE -fopenmp)

# For a GPU each file's device code is linked by itself: the time of one link grows faster than
# its kernels.
set(kernel_inputs ${kernel_sources})
if(PRIM_OFFLOAD_KIND STREQUAL gpu)
  set(kernel_inputs "")
  foreach(source IN LISTS kernel_sources)
    get_filename_component(name ${source} NAME_WE)
    add_library(prim_test_${name} OBJECT EXCLUDE_FROM_ALL ${source})
    target_link_libraries(prim_test_${name} PRIVATE prim_settings)
    target_compile_definitions(prim_test_${name} PRIVATE PRIM_TESTS_HAVE_DEVICES)
    prim_target_offload(prim_test_${name})
    add_custom_command(
      OUTPUT ${name}.o
      COMMAND ${CMAKE_C_COMPILER} -r $<TARGET_OBJECTS:prim_test_${name}> -o ${name}.o
              ${PRIM_OFFLOAD_LINK_FLAGS} -Wno-unused-command-line-argument
      DEPENDS prim_test_${name} $<TARGET_OBJECTS:prim_test_${name}>
      VERBATIM)
    list(APPEND kernel_inputs ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
  endforeach()
endif()

set(suite_inputs $<TARGET_OBJECTS:prim_call_tests> $<TARGET_OBJECTS:prim_openmp_tests>
                 ${kernel_inputs})

add_custom_target(prim_suites)
function(add_suite name library)
  add_executable(${name} ${suite_inputs})
  add_dependencies(prim_suites ${name})
  target_link_libraries(${name} PRIVATE ${library} prim_settings ${OpenMP_C_LIBRARIES}
                                        Threads::Threads ${CMAKE_DL_LIBS} m)
endfunction()

# Further arguments go to the program.
function(run_suite name label place)
  foreach(source IN LISTS call_sources kernel_sources)
    file(STRINGS ${source} tests REGEX "^TEST\\(")
    get_filename_component(file ${source} NAME_WE)
    if(tests)
      add_test(NAME ${label}.${file} COMMAND ${name} --on ${place} ${ARGN} ${file}.)
      set_tests_properties(${label}.${file} PROPERTIES LABELS ${label} TIMEOUT 600
                           SKIP_RETURN_CODE 77)
    endif()
  endforeach()
endfunction()

add_suite(prim_tests prim::prim)
target_sources(prim_tests PRIVATE interposed_run.c)
set_source_files_properties(interposed_run.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
if(PRIM_OFFLOAD_KIND STREQUAL gpu)
  set_target_properties(prim_tests PROPERTIES LINKER_LANGUAGE C BUILD_RPATH ${PRIM_LLVM_LIBRARY_DIR})
  target_link_options(prim_tests PRIVATE -L${PRIM_LLVM_LIBRARY_DIR} -lomptarget)
  target_link_libraries(prim_tests PRIVATE $<TARGET_NAME_IF_EXISTS:prim-divert>)
else()
  prim_target_offload(prim_tests)
endif()
if(NOT PRIM_OFFLOAD_KIND STREQUAL none)
  target_compile_definitions(prim_tests PRIVATE PRIM_TESTS_HAVE_DEVICES)
endif()

if(PRIM_SANITIZE) # the host's instances take longer to optimise under a sanitizer than to run
  target_compile_options(prim_tests PRIVATE -O0)
endif()

if(PRIM_OFFLOAD_KIND STREQUAL cpu)
  run_suite(prim_tests cpu device)
elseif(PRIM_OFFLOAD_KIND STREQUAL none)
  run_suite(prim_tests host host)
  add_subdirectory(host)
elseif(PRIM_TEST_ON_GPU)
  run_suite(prim_tests gpu gpu)
  run_suite(prim_tests gpu_queued gpu --way queued)
  run_suite(prim_tests gpu_graph gpu --way graph)
endif()

add_subdirectory(build)
add_subdirectory(package)
add_subdirectory(slurm)
if(PRIM_OFFLOAD_KIND STREQUAL none AND NOT PRIM_SANITIZE)
  add_subdirectory(docs)
endif()
if(PRIM_OFFLOAD_KIND STREQUAL gpu)
  add_subdirectory(gpu)
endif()
if(NOT PRIM_SANITIZE)
  add_subdirectory(loading)
  add_subdirectory(guest)
elseif(PRIM_SANITIZE STREQUAL thread)
  add_subdirectory(races)
endif()
if(PRIM_EMULATOR_LANES)
  add_subdirectory(emulator)
endif()
if(PRIM_FORTRAN)
  add_subdirectory(fortran)
endif()
if(PRIM_MPI)
  add_subdirectory(mpi)
endif()
