# Where this Clang keeps its parts. They move between versions and packagers, so it is asked.

# ask_clang(RESULT ARGUMENT...): what it prints, or nothing if it fails.
function(ask_clang result)
  execute_process(COMMAND ${CMAKE_C_COMPILER} ${ARGN} RESULT_VARIABLE failed
                  OUTPUT_VARIABLE answer ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(failed)
    set(answer "")
  endif()
  set(${result} "${answer}" PARENT_SCOPE)
endfunction()

function(find_llvm_tool result name)
  ask_clang(path -print-prog-name=${name})
  if(NOT IS_ABSOLUTE "${path}")
    message(FATAL_ERROR "This Clang has no ${name}, to check kernels. ${toolchain_advice}")
  endif()
  set(${result} ${path} PARENT_SCOPE)
endfunction()

# Clang links from LLVM's lib folder without searching it for -print-file-name, which finds
# lib/TRIPLE. That answer may also be a system's link to another LLVM's, so it comes second.
function(find_offload_runtime folder)
  ask_clang(resources -print-resource-dir)
  get_filename_component(library ${resources}/../../libomptarget.so ABSOLUTE)
  if(NOT EXISTS ${library})
    ask_clang(library -print-file-name=libomptarget.so)
  endif()
  if(NOT IS_ABSOLUTE "${library}")
    message(FATAL_ERROR "This Clang has no offload runtime, libomptarget.so. ${toolchain_advice}")
  endif()
  get_filename_component(library ${library} DIRECTORY)
  get_filename_component(library ${library} REALPATH)
  set(${folder} ${library} PARENT_SCOPE)
endfunction()

# The flags that link OpenMP's runtime for GPUs. It is an archive for each vendor, or one for all.
function(find_device_runtime flags)
  set(result "")
  foreach(arch IN LISTS PRIM_OFFLOAD_ARCH)
    set(triple amdgcn-amd-amdhsa)
    if(arch MATCHES ^sm_)
      set(triple nvptx64-nvidia-cuda)
    endif()
    ask_clang(own --target=${triple} -print-file-name=libompdevice.a)
    if(IS_ABSOLUTE "${own}")
      list(APPEND result -Wl,--device-linker=-lompdevice)
    elseif(EXISTS ${PRIM_LLVM_LIBRARY_DIR}/libomptarget.devicertl.a)
      list(APPEND result -lomptarget.devicertl)
    else()
      message(FATAL_ERROR
        "This Clang has no OpenMP runtime for ${arch}: neither libompdevice.a nor "
        "libomptarget.devicertl.a. From LLVM 21 on, it is built only if LLVM_RUNTIME_TARGETS has "
        "${triple}. ${toolchain_advice}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES result)
  set(${flags} ${result} PARENT_SCOPE)
endfunction()
