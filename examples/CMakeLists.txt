add_library(example_common STATIC common/example.c common/lines.c)
target_link_libraries(example_common PUBLIC prim::prim prim_settings m)

# add_example(NAME SOURCE... [OFFLOAD] [TEST_WITH ARGUMENT...]) builds an example, and has CTest run
# it. OFFLOAD is for one that has kernels of its own.
function(add_example name)
  cmake_parse_arguments(PARSE_ARGV 1 example OFFLOAD "" TEST_WITH)
  add_executable(${name} ${example_UNPARSED_ARGUMENTS})
  if(example_UNPARSED_ARGUMENTS MATCHES "\\.f90$")
    target_link_libraries(${name} PRIVATE example_fortran)
  else()
    target_link_libraries(${name} PRIVATE example_common)
  endif()
  if(example_OFFLOAD)
    prim_target_offload(${name})
  endif()
  add_test(NAME examples.${name} COMMAND ${name} ${example_TEST_WITH})
  set_tests_properties(examples.${name} PROPERTIES LABELS examples)
endfunction()

add_example(cell_list particles/cell_list.c particles/atoms.c particles/pdb.c particles/grid.c
            TEST_WITH 200000)
add_example(sparse_assembly sparse/sparse_assembly.c sparse/assemble.c sparse/matrix_market.c
            sparse/words.c TEST_WITH 200000)
if(NOT PRIM_CLANG_MISREADS_STRUCTS)
  add_example(row_medians team/row_medians.c OFFLOAD TEST_WITH 1100)
  add_example(sort_hits hits/sort_hits.c OFFLOAD TEST_WITH 100000)
endif()

if(PRIM_FORTRAN)
  add_library(example_fortran STATIC fortran/example.f90)
  target_link_libraries(example_fortran PUBLIC prim::fortran prim_fortran_settings)
  add_example(cell_list_fortran fortran/cell_list.f90 fortran/atoms.f90 fortran/pdb.f90
              fortran/lines.f90 TEST_WITH 200000)
  add_example(index_list fortran/index_list.f90 TEST_WITH 200000)
endif()

# add_same_bits_test(NAME PROGRAM [ARGUMENT...])
function(add_same_bits_test name program)
  add_test(NAME examples.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tests/same_bits
           ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} $<TARGET_FILE:${program}> ${ARGN})
  set_tests_properties(examples.${name} PROPERTIES LABELS examples TIMEOUT 300 PROCESSORS 5)
  set_mpi_environment(examples.${name})
endfunction()

if(PRIM_MPI)
  add_executable(spread_particles mpi/spread_particles.c)
  target_link_libraries(spread_particles PRIVATE example_common prim::mpi)
  add_mpi_test(examples.spread_particles examples 3 spread_particles 200000)

  add_executable(conjugate_gradients sparse/conjugate_gradients.c sparse/linear_system.c
                 sparse/assemble.c sparse/matrix_market.c sparse/words.c)
  target_link_libraries(conjugate_gradients PRIVATE example_common prim::mpi)
  prim_target_offload(conjugate_gradients)
  add_same_bits_test(conjugate_gradients conjugate_gradients
                     ${CMAKE_CURRENT_SOURCE_DIR}/tests/springs.mtx)
  add_mpi_test(examples.conjugate_gradients.mesh examples 1 conjugate_gradients 2000)
endif()

if(PRIM_MPI_FORTRAN)
  add_executable(ocean ocean/ocean.f90 ocean/basin.f90)
  target_link_libraries(ocean PRIVATE example_fortran prim::mpi_fortran MPI::MPI_Fortran)
  add_same_bits_test(ocean ocean 50000)
endif()

# Without OpenMP, so its own loops run on the host. README.md has the command that offloads them.
if(PRIM_MPI_FORTRAN)
  add_executable(two_stream two_stream/two_stream.f90 two_stream/kernels.f90
                 two_stream/particles.f90 two_stream/plasma.f90 two_stream/plots.f90)
  target_link_libraries(two_stream PRIVATE example_fortran prim::mpi_fortran MPI::MPI_Fortran)
  foreach(ranks 1 3)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/ranks_${ranks})
    file(MAKE_DIRECTORY ${folder})
    add_mpi_test(examples.two_stream.${ranks} examples ${ranks} two_stream 8192)
    set_tests_properties(examples.two_stream.${ranks} PROPERTIES
                         WORKING_DIRECTORY ${folder} FIXTURES_SETUP two_stream)
  endforeach()
  add_test(NAME examples.two_stream.same_bits
           COMMAND ${CMAKE_COMMAND} -E compare_files ranks_1/two_stream.txt ranks_3/two_stream.txt)
  set_tests_properties(examples.two_stream.same_bits PROPERTIES
                       LABELS examples FIXTURES_REQUIRED two_stream)
endif()

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
