# Turns PRIM_OFFLOAD_ARCH into
#   PRIM_OFFLOAD_KIND            none, cpu or gpu
#   PRIM_OFFLOAD_COMPILE_FLAGS   for any source file with kernels, the library's or a user's
#   PRIM_OFFLOAD_LINK_FLAGS      for the link that makes their device code
#   PRIM_DIVERT_FLAGS            for a program's link, beside lib/divert
#   PRIM_CLANG_MISREADS_STRUCTS  if so, only prim's own kernels can be built
#   PRIM_OWN_KERNEL_FLAGS        which then need these, though no region with shared locals may have them
#   PRIM_LLVM_LIBRARY_DIR        where libomptarget lies
#   PRIM_LLVM_DIS                the compiler's llvm-dis; and likewise _OBJDUMP and _READOBJ
if(PRIM_OFFLOAD_ARCH MATCHES "^(none|cpu)$")
  set(PRIM_OFFLOAD_KIND ${PRIM_OFFLOAD_ARCH})
else()
  set(PRIM_OFFLOAD_KIND gpu)
endif()
string(REPLACE ";" "," PRIM_ARCH_TEXT "${PRIM_OFFLOAD_ARCH}")
if(PRIM_OFFLOAD_KIND STREQUAL none)
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/AskClang.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/CheckToolchain.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Kernels.cmake)

check_compiler()
find_offload_runtime(PRIM_LLVM_LIBRARY_DIR)

# A misspelt directive is otherwise only a warning.
set(PRIM_OFFLOAD_COMPILE_FLAGS -fopenmp -Werror=extra-tokens)
set(PRIM_OFFLOAD_LINK_FLAGS -fopenmp -L${PRIM_LLVM_LIBRARY_DIR})
if(PRIM_OFFLOAD_KIND STREQUAL cpu)
  ask_clang(triple -print-target-triple)
  set(targets -fopenmp-targets=${triple})
  # A relocatable link names no libraries, and the CPU devices' code needs this one.
  list(APPEND PRIM_OFFLOAD_LINK_FLAGS -Xoffload-linker -lomp)
else()
  check_architectures()
  check_cuda_path()
  misreads_struct_arguments(PRIM_CLANG_MISREADS_STRUCTS)
  if(PRIM_CLANG_MISREADS_STRUCTS)
    # prim's own files leave the OpenMP optimiser to the link, by when all their calls are inlined,
    # and so must keep their locals on the stack themselves. Nothing makes a user's functions safe.
    message(STATUS "This Clang misreads struct arguments, so programs cannot use prim's templates")
    set(PRIM_OWN_KERNEL_FLAGS -Xclang=-mllvm -Xclang=-openmp-opt-disable -Xclang=-fopenmp-cuda-mode
                              -DPRIM_HAS_CUDA_MODE)
  elseif(PRIM_OFFLOAD_ARCH MATCHES sm_ AND CMAKE_C_COMPILER_VERSION MATCHES "^(2[1-9]|[3-9].)")
    list(APPEND PRIM_OFFLOAD_COMPILE_FLAGS -DPRIM_SOUND_CLANG=${CMAKE_MATCH_1})
  endif()
  find_llvm_tool(PRIM_LLVM_DIS llvm-dis)
  find_llvm_tool(PRIM_LLVM_OBJDUMP llvm-objdump)
  find_llvm_tool(PRIM_LLVM_READOBJ llvm-readobj)
  find_device_runtime(device_runtime)
  set(targets --offload-arch=${PRIM_ARCH_TEXT} -foffload-lto -nogpulib -Wno-unknown-cuda-version)
  if(PRIM_CUDA_PATH AND PRIM_OFFLOAD_ARCH MATCHES sm_)
    list(APPEND targets --cuda-path=${PRIM_CUDA_PATH})
  endif()
  list(APPEND PRIM_OFFLOAD_COMPILE_FLAGS
       -fopenmp-assume-no-thread-state -fopenmp-assume-no-nested-parallelism)
  list(APPEND PRIM_OFFLOAD_LINK_FLAGS -O3 ${device_runtime})
  # By default the OpenMP optimiser gives up on a file with many barriers, without a word. Its
  # kernels then keep the runtime's state, a second copy of their code, and an unknown team size.
  list(APPEND PRIM_OFFLOAD_LINK_FLAGS -Wl,--offload-opt=-openmp-opt-max-iterations=100000)
endif()
list(APPEND PRIM_OFFLOAD_COMPILE_FLAGS ${targets})
list(APPEND PRIM_OFFLOAD_LINK_FLAGS ${targets})
check_by_building()

# The library may come before the objects that need it, so a symbol of its own draws it in.
set(PRIM_DIVERT_FLAGS
    -Wl,--wrap=__tgt_register_lib,--wrap=__tgt_target_kernel,-u,prim_regions_are_diverted)
