# A user's project that leaves it to prim to find MPI.
cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES C)
find_package(prim 0.1 REQUIRED COMPONENTS mpi)

add_executable(across_ranks ../callers/across_ranks.c)
target_link_libraries(across_ranks PRIVATE prim::mpi)
