# Run with cmake -P, in a folder of -save-temps output. Fails if one of SOURCE's kernels is not SPMD
# or keeps a local off the stack: it would give right answers, several times too slowly.
#   -DSOURCE=FILE -DARCH=sm_90,gfx942 -DWERROR=ON -DLLVM_{DIS,OBJDUMP,READOBJ}=PROGRAM
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/CheckAmdCode.cmake)

# What Clang 19, and then its successors, call the bitcode before and after the link's optimiser.
set(linked postlink img.0.0.preopt)
set(optimised postopt img.0.5.precodegen)

# The lines of one stage's bitcode that match.
function(find_lines result arch stage regex)
  list(TRANSFORM ${stage} REPLACE ".+" "*.${arch}.\\0.bc" OUTPUT_VARIABLE names)
  file(GLOB bitcode ${names})
  if(NOT bitcode)
    message(FATAL_ERROR "${SOURCE} left no ${stage} bitcode for ${arch} to check.")
  endif()
  execute_process(COMMAND ${LLVM_DIS} ${bitcode} -o listing.ll COMMAND_ERROR_IS_FATAL ANY)
  file(STRINGS listing.ll lines REGEX "${regex}")
  file(REMOVE listing.ll)
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

set(environment "^@__omp_offloading_[0-9a-f]+_[0-9a-f]+_(.+)_kernel_environment = ")
set(spmd_mode "ConfigurationEnvironmentTy { i8 [01], i8 [01], i8 [23],")
set(moved_to_team "^@[^ ]*_shared[.0-9]* = .*addrspace\\(3\\)")
set(allocated "SharedMemorySmartStack|@__kmpc_alloc_shared|@malloc\\(")

string(REPLACE "," ";" archs ${ARCH})
foreach(arch IN LISTS archs)
  find_lines(lines ${arch} optimised "${environment}|${moved_to_team}|${allocated}")
  # By the last stage, AMD's team memory has lost its names.
  find_lines(strays ${arch} linked "${moved_to_team}")
  foreach(line IN LISTS lines)
    if(NOT line MATCHES "${environment}")
      list(APPEND strays "${line}")
      continue()
    endif()
    set(kernel ${CMAKE_MATCH_1})
    if(NOT line MATCHES "${spmd_mode}")
      message(FATAL_ERROR "A kernel is not SPMD.\n${kernel}, in ${SOURCE}, for ${arch}. "
                          "Compile it with -Rpass-analysis=openmp-opt to see why.")
    endif()
  endforeach()
  if(strays)
    message(FATAL_ERROR "A kernel keeps a local off the stack.\nIt is in ${SOURCE}, for ${arch}. "
                        "Compile it with -Rpass=openmp-opt -Rpass-missed=openmp-opt, and look for "
                        "OMP111 and OMP112.")
  endif()
  if(arch MATCHES "^gfx9")
    check_flat_accesses(${arch})
  endif()
  if(arch MATCHES "^gfx(90a|942)$")
    check_team_memory(${arch})
  endif()
endforeach()
