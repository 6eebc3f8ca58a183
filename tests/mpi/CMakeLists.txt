# The calls across ranks, with the harness of the other tests, on the device that the build has.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(prim_mpi_tests ${sources} $<FILTER:$<TARGET_OBJECTS:prim_call_tests>,INCLUDE,/support/>)
add_dependencies(prim_mpi_tests prim_call_tests)
set_target_properties(prim_mpi_tests PROPERTIES ENABLE_EXPORTS ON) # it stands in for MPI functions
target_link_libraries(prim_mpi_tests PRIVATE prim::mpi prim_settings ${OpenMP_C_LIBRARIES}
                                             Threads::Threads m)
target_compile_options(prim_mpi_tests PRIVATE -O1)

set(place host)
if(NOT PRIM_OFFLOAD_KIND STREQUAL none)
  target_compile_definitions(prim_mpi_tests PRIVATE PRIM_TESTS_HAVE_DEVICES)
  target_compile_options(prim_mpi_tests PRIVATE -fopenmp)
  target_link_options(prim_mpi_tests PRIVATE -L${PRIM_LLVM_LIBRARY_DIR} -lomptarget)
  set_target_properties(prim_mpi_tests PROPERTIES BUILD_RPATH ${PRIM_LLVM_LIBRARY_DIR})
endif()
if(PRIM_OFFLOAD_KIND STREQUAL cpu)
  set(place device)
elseif(PRIM_OFFLOAD_KIND STREQUAL gpu AND PRIM_TEST_ON_GPU)
  set(place gpu)
endif()

foreach(ranks 1 2 3 7)
  add_mpi_test(mpi.${ranks}_ranks mpi ${ranks} prim_mpi_tests --on ${place} --seed ${ranks})
endforeach()
set_property(TEST mpi.7_ranks APPEND PROPERTY LABELS release) # slow to share a few processors

if(PRIM_MPI_FORTRAN)
  add_executable(prim_mpi_fortran_tests mpi_calls.f90)
  target_link_libraries(prim_mpi_fortran_tests PRIVATE prim::mpi_fortran MPI::MPI_Fortran
                                                       prim_fortran_settings)
  target_compile_options(prim_mpi_fortran_tests PRIVATE -O0)
  add_mpi_test(mpi.fortran mpi 3 prim_mpi_fortran_tests)
endif()
