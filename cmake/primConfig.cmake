# find_package(prim) gives the target prim::prim and the function prim_target_offload. The components
# are the other targets, which a build may lack: fortran, mpi and mpi_fortran.
include(${CMAKE_CURRENT_LIST_DIR}/primTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PrimTargetOffload.cmake)

foreach(prim_component IN LISTS prim_FIND_COMPONENTS)
  if(TARGET prim::${prim_component})
    set(prim_${prim_component}_FOUND TRUE)
  elseif(prim_FIND_REQUIRED_${prim_component})
    set(prim_FOUND FALSE)
    string(CONCAT prim_NOT_FOUND_MESSAGE
           "This prim has no component '${prim_component}'. 'fortran' needs a build with "
           "-DPRIM_FORTRAN=ON, 'mpi' one with -DPRIM_MPI=ON, and 'mpi_fortran' both.")
  endif()
endforeach()
