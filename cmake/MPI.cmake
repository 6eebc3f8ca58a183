# Finds the MPI for PRIM_MPI, and gives
#   PRIM_MPI_FORTRAN       whether the Fortran module for mpi_f08 is built
#   PRIM_MPI_ENVIRONMENT   which keeps Open MPI's tests on this machine; other MPIs need none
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

file(STRINGS ${PROJECT_SOURCE_DIR}/tests/mpi/one_machine.env PRIM_MPI_ENVIRONMENT REGEX ^OMPI_)

# add_mpi_test(NAME LABEL RANKS PROGRAM [ARGUMENT...])
function(add_mpi_test name label ranks program)
  add_test(NAME ${name} COMMAND ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} ${ranks}
                                ${MPIEXEC_PREFLAGS} $<TARGET_FILE:${program}> ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 300 PROCESSORS ${ranks}
                                          ENVIRONMENT "${PRIM_MPI_ENVIRONMENT}")
endfunction()
