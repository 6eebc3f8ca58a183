cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES C)
find_package(prim 0.1 REQUIRED)

add_executable(built_in built_in.c)
target_link_libraries(built_in PRIVATE prim::prim)

add_executable(own_operator own_operator.c)
target_link_libraries(own_operator PRIVATE prim::prim)
prim_target_offload(own_operator)
