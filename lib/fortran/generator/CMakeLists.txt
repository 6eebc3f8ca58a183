# For those who change prim. A build uses the generated files as they were committed.
find_package(Python3 3.10 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  return()
endif()

add_executable(prim_describe describe.c)
target_link_libraries(prim_describe PRIVATE prim prim_settings)

set(generate ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/generate.py
             $<TARGET_FILE:prim_describe>)
add_custom_target(prim_fortran_generate COMMAND ${generate} DEPENDS prim_describe)
add_test(NAME fortran.generated COMMAND ${generate} --check)
set_tests_properties(fortran.generated PROPERTIES LABELS fortran)
