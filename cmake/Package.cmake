# What users' builds get: the offload flags for their own targets.
include(${CMAKE_CURRENT_LIST_DIR}/PrimTargetOffload.cmake)

if(PRIM_OFFLOAD_KIND STREQUAL none)
  set(user_compile_flags -fopenmp)
  set(user_link_flags -fopenmp)
  set(clang_version "")
else()
  set(user_compile_flags ${PRIM_OFFLOAD_COMPILE_FLAGS})
  set(user_link_flags ${PRIM_OFFLOAD_LINK_FLAGS} -Wl,-rpath,${PRIM_LLVM_LIBRARY_DIR})
  string(REGEX MATCH "^[0-9]+" clang_version ${CMAKE_C_COMPILER_VERSION})
endif()
set_target_properties(prim PROPERTIES
  PRIM_OFFLOAD_COMPILE_FLAGS "${user_compile_flags}"
  PRIM_OFFLOAD_LINK_FLAGS "${user_link_flags}"
  PRIM_OFFLOAD_CLANG_VERSION "${clang_version}")
