# Tests of prim as it is installed, from a folder outside the tree. One that lacks its compiler, tool
# or GPU is reported as skipped.
if(PRIM_SANITIZE)
  return() # Programs built without the sanitizers cannot load this library.
endif()

function(add_package_test name)
  add_test(NAME package.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${PROJECT_BINARY_DIR})
  set_tests_properties(package.${name} PROPERTIES LABELS package TIMEOUT 600 SKIP_RETURN_CODE 77
                       ENVIRONMENT "CC=${CMAKE_C_COMPILER};LIBDIR=${CMAKE_INSTALL_LIBDIR}")
endfunction()

set(tests exports find_package pkg_config from_gcc from_python)
if(PRIM_OFFLOAD_KIND STREQUAL none)
  list(APPEND tests from_gfortran from_gcc_offload cpack module_file static)
elseif(PRIM_OFFLOAD_KIND STREQUAL cpu)
  list(APPEND tests from_clang from_flang from_ifx fetch_content as_the_manual_says)
else()
  list(APPEND tests from_clang from_gcc_offload from_gfortran cpack size)
endif()
if(PRIM_OFFLOAD_ARCH MATCHES sm_)
  list(APPEND tests from_cuda)
endif()
if(PRIM_MPI AND PRIM_OFFLOAD_KIND STREQUAL none)
  list(APPEND tests with_mpi)
endif()
if(PRIM_CLANG_MISREADS_STRUCTS) # they use templates
  list(REMOVE_ITEM tests from_clang find_package)
endif()
foreach(test IN LISTS tests)
  add_package_test(${test})
endforeach()

# These take minutes: one builds the whole library again, and one the module and its tests.
if(fetch_content IN_LIST tests)
  set_property(TEST package.fetch_content package.from_flang APPEND PROPERTY LABELS release)
endif()
# It runs on CPU devices, and the guests compile templates for GPUs.
if(PRIM_OFFLOAD_KIND STREQUAL gpu AND from_clang IN_LIST tests)
  set_property(TEST package.from_clang APPEND PROPERTY LABELS release)
endif()
if(PRIM_OFFLOAD_KIND STREQUAL gpu) # other builds have tried these
  set_property(TEST package.cpack package.from_gcc APPEND PROPERTY LABELS release)
endif()
