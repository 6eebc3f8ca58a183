# Included by CheckKernels.cmake. Reads an AMD image for two faults that only cost time. They depend
# on the compiler's version, so they are warnings unless WERROR is set.

# Their tables have the size that their methods need, or they launch too few teams for it to matter.
set(large_kernels exact_doubles exact_terms exact_products sweep_32 sweep_64 open_rounds place_top)
set(kernel_name "__omp_offloading_[0-9a-f]+_[0-9a-f]+_([A-Za-z0-9_]+)_l[0-9]+")

function(complain text)
  if(WERROR)
    message(FATAL_ERROR "${text}")
  endif()
  message(WARNING "${text}")
endfunction()

# The lines of a tool's output that match.
function(read_image result arch regex)
  file(GLOB image *.${arch}.img)
  execute_process(COMMAND ${ARGN} ${image} OUTPUT_FILE listing.txt COMMAND_ERROR_IS_FATAL ANY)
  file(STRINGS listing.txt lines REGEX "${regex}")
  file(REMOVE listing.txt)
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# A flat access may reach any memory, so it waits for team memory's accesses, and they for it. A few
# remain where the compiler takes a pointer apart.
function(check_flat_accesses arch)
  read_image(lines ${arch} ">:$|^\t(flat|global)_" ${LLVM_OBJDUMP} --disassemble)
  string(REGEX MATCHALL "<${kernel_name}>:[^<]*" kernels "${lines}")
  string(REGEX REPLACE ";\t" "\t" kernels "${kernels}")
  foreach(code IN LISTS kernels)
    string(REGEX MATCHALL "\tflat_" flat "${code}")
    string(REGEX MATCHALL "\t(flat|global)_" all "${code}")
    list(LENGTH flat n_flat)
    list(LENGTH all n_all)
    math(EXPR most "2 + ${n_all} / 8")
    if(n_flat GREATER most AND code MATCHES "${kernel_name}")
      complain("A kernel reaches device memory by flat accesses.\n${CMAKE_MATCH_1}, in ${SOURCE}, \
has ${n_flat} of ${n_all} for ${arch}. Pass its pointers through prim_not_flat.")
    endif()
  endforeach()
endfunction()

# A processor has 64 KiB, and should hold two teams at least.
function(check_team_memory arch)
  read_image(lines ${arch} "\\.(group_segment_fixed_size|symbol):" ${LLVM_READOBJ} --notes)
  foreach(line IN LISTS lines)
    if(line MATCHES "fixed_size: *([0-9]+)")
      set(bytes ${CMAKE_MATCH_1})
    elseif(bytes GREATER 32768 AND line MATCHES "${kernel_name}")
      string(REGEX REPLACE "_launch$" "" kernel ${CMAKE_MATCH_1})
      if(NOT kernel IN_LIST large_kernels)
        complain("A kernel takes over 32 KiB of team memory.\n${kernel}, in ${SOURCE}, takes \
${bytes} bytes for ${arch}. Give that GPU a smaller shape in include/prim/device/tuning.h.")
      endif()
    endif()
  endforeach()
endfunction()
