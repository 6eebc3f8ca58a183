# Finds the MPI for PRIM_MPI, and gives
#   PRIM_MPI_FORTRAN       whether the Fortran module for mpi_f08 is built
#   set_mpi_environment    which keeps a test of Open MPI on this machine; other MPIs need none
#   add_mpi_test           for tests and examples
find_package(MPI 3.0 REQUIRED COMPONENTS C)
if(PRIM_FORTRAN)
  find_package(MPI 3.0 QUIET COMPONENTS C Fortran)
  if(MPI_Fortran_FOUND AND MPI_Fortran_HAVE_F08_MODULE)
    set(PRIM_MPI_FORTRAN ON)
  else()
    message(STATUS "The Fortran module for MPI is left out: this compiler finds no mpi_f08")
  endif()
endif()

# Each test has its own temporary folder: an mpiexec that ends removes the one that another is entering.
function(set_mpi_environment test)
  file(STRINGS ${PROJECT_SOURCE_DIR}/tests/mpi/one_machine.env settings REGEX ^OMPI_)
  list(APPEND settings OMPI_MCA_orte_tmpdir_base=${PROJECT_BINARY_DIR}/mpiexec/${test})
  set_tests_properties(${test} PROPERTIES ENVIRONMENT "${settings}")
endfunction()

# add_mpi_test(NAME LABEL RANKS PROGRAM [ARGUMENT...])
function(add_mpi_test name label ranks program)
  add_test(NAME ${name} COMMAND ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} ${ranks}
                                ${MPIEXEC_PREFLAGS} $<TARGET_FILE:${program}> ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 300 PROCESSORS ${ranks})
  set_mpi_environment(${name})
endfunction()
