# Real jobs, on a Slurm that each test starts for itself.
function(add_slurm_test name)
  add_test(NAME slurm.${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/one_node ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${ARGN})
  set_tests_properties(slurm.${name} PROPERTIES LABELS slurm TIMEOUT 180 SKIP_RETURN_CODE 77)
endfunction()

if(PRIM_OFFLOAD_KIND STREQUAL cpu) # the one build that has several devices on any machine
  add_slurm_test(ranks $<TARGET_FILE:prim-info>)
  if(PRIM_MPI AND PRIM_EXAMPLES)
    add_slurm_test(example $<TARGET_FILE:spread_particles>)
  endif()
endif()
