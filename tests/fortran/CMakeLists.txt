# The Fortran twins of calls/. Each file is one CTest test, on the device that the build has.
add_subdirectory(${PROJECT_SOURCE_DIR}/lib/fortran/generator generator)

file(GLOB sources CONFIGURE_DEPENDS *.f90)
add_executable(prim_fortran_tests ${sources})
set_source_files_properties(fields.f90 PROPERTIES
                            OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/fields.inc)
target_link_libraries(prim_fortran_tests PRIVATE prim::fortran prim_fortran_settings)
target_compile_options(prim_fortran_tests PRIVATE -O0) # more would only slow the build

if(PRIM_OFFLOAD_KIND STREQUAL cpu)
  set(place device)
elseif(PRIM_OFFLOAD_KIND STREQUAL gpu AND PRIM_TEST_ON_GPU)
  set(place gpu)
else()
  set(place host)
endif()

list(TRANSFORM sources REPLACE ".*/(.+)\\.f90$" "\\1" OUTPUT_VARIABLE names)
list(REMOVE_ITEM names main support)
foreach(name IN LISTS names ITEMS error_stop)
  add_test(NAME fortran.${name} COMMAND prim_fortran_tests ${place} ${name})
  set_tests_properties(fortran.${name} PROPERTIES LABELS fortran)
endforeach()
set_tests_properties(fortran.error_stop PROPERTIES
                     PASS_REGULAR_EXPRESSION "prim_sort: keys must be an integer")

# The traps are indeed on, where the processor has them.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  add_test(NAME fortran.trap COMMAND sh -c "\"$0\" host trap; echo status $?"
                                     $<TARGET_FILE:prim_fortran_tests>)
  set_tests_properties(fortran.trap PROPERTIES LABELS fortran
                       PASS_REGULAR_EXPRESSION "status 136|floating overflow")
endif()

add_test(NAME fortran.misuses COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/misuses ${CMAKE_Fortran_COMPILER}
         -I$<TARGET_PROPERTY:prim-fortran,Fortran_MODULE_DIRECTORY>)
set_tests_properties(fortran.misuses PROPERTIES LABELS fortran)
if(PRIM_OFFLOAD_KIND STREQUAL cpu) # a host build has tried the same module
  set_property(TEST fortran.misuses APPEND PROPERTY LABELS release)
endif()
