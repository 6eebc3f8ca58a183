# find_package(prim) gives the target prim::prim and the function prim_target_offload.
include(${CMAKE_CURRENT_LIST_DIR}/primTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PrimTargetOffload.cmake)
