# The manual's code and links.
find_package(Python3 3.10 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  message(STATUS "Without Python 3.10 the manual is not tested")
  return()
endif()
set(python ${Python3_EXECUTABLE} -B)

function(add_docs_test name)
  add_test(NAME docs.${name} COMMAND ${ARGN} COMMAND_EXPAND_LISTS)
  set_tests_properties(docs.${name} PROPERTIES LABELS docs TIMEOUT 600)
endfunction()

# link_flags(VARIABLE LIBRARY...)
function(link_flags variable)
  list(TRANSFORM ARGN REPLACE "(.+)" "$<TARGET_LINKER_FILE:\\1>;-Wl,-rpath,$<TARGET_FILE_DIR:\\1>")
  set(${variable} ${ARGN} PARENT_SCOPE)
endfunction()

link_flags(libraries prim)
set(c c ${CMAKE_C_COMPILER} -std=c11 -Wall -Werror -fopenmp -I${PROJECT_SOURCE_DIR}/include
      ${libraries} -lm)
if(CMAKE_C_COMPILER_ID STREQUAL GNU) # as in cmake/Settings.cmake
  list(APPEND c -foffload=disable)
endif()
add_docs_test(links ${python} ${CMAKE_CURRENT_SOURCE_DIR}/links.py)
add_docs_test(measuring_scripts ${python} ${PROJECT_SOURCE_DIR}/tests/scripts/test_measure.py)
add_docs_test(c ${python} ${CMAKE_CURRENT_SOURCE_DIR}/run_blocks.py ${c})
add_docs_test(c_catches_rot ${CMAKE_CURRENT_SOURCE_DIR}/catches_rot ${Python3_EXECUTABLE} ${c})

if(PRIM_FORTRAN AND CMAKE_Fortran_COMPILER_ID STREQUAL GNU)
  link_flags(libraries prim-fortran prim)
  set(fortran fortran ${CMAKE_Fortran_COMPILER} -std=f2018 -fimplicit-none -ffree-line-length-none
              -I$<TARGET_PROPERTY:prim-fortran,Fortran_MODULE_DIRECTORY> ${libraries})
  add_docs_test(fortran ${python} ${CMAKE_CURRENT_SOURCE_DIR}/run_blocks.py ${fortran})
  add_docs_test(fortran_catches_rot ${CMAKE_CURRENT_SOURCE_DIR}/catches_rot ${Python3_EXECUTABLE} ${fortran})
endif()

# add_docs_mpi_test(LANGUAGE COMMAND...) runs the blocks that use MPI.
function(add_docs_mpi_test language)
  add_docs_test(${language}_with_mpi ${python} ${CMAKE_CURRENT_SOURCE_DIR}/run_blocks.py
                --mpi "${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} 2" ${ARGN})
  set_mpi_environment(docs.${language}_with_mpi)
endfunction()

if(PRIM_MPI)
  link_flags(libraries prim-mpi)
  list(TRANSFORM MPI_C_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
  add_docs_mpi_test(c ${c} ${includes} ${libraries} ${MPI_C_LIBRARIES})
endif()
if(PRIM_MPI_FORTRAN AND fortran)
  link_flags(libraries prim-mpi-fortran)
  list(TRANSFORM MPI_Fortran_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
  add_docs_mpi_test(fortran ${fortran} ${includes} ${libraries} ${MPI_Fortran_LIBRARIES}
                    -I$<TARGET_PROPERTY:prim-mpi-fortran,Fortran_MODULE_DIRECTORY>)
endif()
