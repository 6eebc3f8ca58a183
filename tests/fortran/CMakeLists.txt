# The Fortran twins of calls/. Each file is one CTest test, on the device that the build has.
file(GLOB sources CONFIGURE_DEPENDS *.f90)
add_executable(prim_fortran_tests ${sources})
target_link_libraries(prim_fortran_tests PRIVATE prim::fortran prim_fortran_settings)
target_compile_options(prim_fortran_tests PRIVATE -O1) # more would only slow the build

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
                     PASS_REGULAR_EXPRESSION "ERROR STOP:? prim_sort: keys must be an integer")
