# A user's project. The tests copy the examples and ../callers beside it.
cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES C)

if(FETCH_PRIM)
  include(${FETCH_PRIM})
else()
  find_package(prim 0.1 REQUIRED)
endif()

file(GLOB common common/*.c)
add_executable(cell_list particles/cell_list.c particles/atoms.c particles/pdb.c particles/grid.c
               ${common})
target_link_libraries(cell_list PRIVATE prim::prim m)

# The kernel lies in an archive, and the program that takes it in says nothing of offload.
add_library(kernel STATIC callers/own_operator.c)
target_link_libraries(kernel PRIVATE prim::prim)
prim_target_offload(kernel)
file(TOUCH ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
add_executable(own_operator ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
target_link_libraries(own_operator PRIVATE kernel)

include(CTest)
add_test(NAME own_operator COMMAND own_operator)
