# A user's project with no C in it.
cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES Fortran)
find_package(prim 0.1 REQUIRED COMPONENTS fortran)

add_executable(cell_list ../fortran/example.f90 ../fortran/lines.f90 ../fortran/pdb.f90
               ../fortran/atoms.f90 ../fortran/cell_list.f90)
target_link_libraries(cell_list PRIVATE prim::fortran)
