# Refuses, with the remedy, a toolchain that cannot make what PRIM_OFFLOAD_ARCH asks for. Several of
# these faults would otherwise give a library that runs on the host without a word.
string(CONCAT toolchain_advice
       "On Debian, install clang-19 clang-tools-19 lld-19 llvm-19 libomp-19-dev, and configure a "
       "fresh build folder with -DCMAKE_C_COMPILER=clang-19. For a host-only build, use "
       "-DPRIM_OFFLOAD_ARCH=none.")
string(CONCAT cuda_advice
       "Use CUDA 12.6's tools: set -DPRIM_CUDA_PATH to a CUDA 12.6 toolkit, or to a folder with "
       "conda-forge's cuda-nvcc-tools=12.6, which 'scripts/install-tools nvidia' makes. The driver "
       "may be newer.")

function(check_compiler)
  if(NOT CMAKE_C_COMPILER_ID STREQUAL Clang OR CMAKE_C_COMPILER_VERSION VERSION_LESS 19)
    message(FATAL_ERROR
      "PRIM_OFFLOAD_ARCH=${PRIM_ARCH_TEXT} needs Clang 19, but the C compiler is "
      "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}. ${toolchain_advice}")
  endif()
endfunction()

function(check_runtime)
  if(NOT EXISTS ${PRIM_LLVM_LIBRARY_DIR}/libomptarget.so)
    message(FATAL_ERROR
      "This Clang has no offload runtime: ${PRIM_LLVM_LIBRARY_DIR}/libomptarget.so is missing. "
      "${toolchain_advice}")
  endif()
endfunction()

function(check_architectures)
  file(GLOB known ${PRIM_LLVM_LIBRARY_DIR}/libomptarget-*.bc)
  list(TRANSFORM known REPLACE ".*-([^-]+)\\.bc$" "\\1")
  if(NOT known)
    message(FATAL_ERROR
      "This Clang has no runtime for any GPU in ${PRIM_LLVM_LIBRARY_DIR}. ${toolchain_advice}")
  endif()
  list(JOIN known " " names)
  set(unknown ${PRIM_OFFLOAD_ARCH})
  list(REMOVE_ITEM unknown ${known})
  if(unknown OR NOT PRIM_OFFLOAD_ARCH)
    message(FATAL_ERROR
      "PRIM_OFFLOAD_ARCH has the unknown architecture '${unknown}'. It takes none, cpu, or some of "
      "these with semicolons between them: ${names}")
  endif()
endfunction()

# Clang passes over a --cuda-path that lacks any of these, and takes the system's CUDA instead.
function(check_cuda_path)
  if(NOT PRIM_CUDA_PATH OR NOT PRIM_OFFLOAD_ARCH MATCHES sm_)
    return()
  endif()
  foreach(part bin/ptxas bin/nvlink nvvm/libdevice)
    if(NOT EXISTS ${PRIM_CUDA_PATH}/${part})
      message(FATAL_ERROR
        "PRIM_CUDA_PATH has no ${part}: it is ${PRIM_CUDA_PATH}. ${cuda_advice}")
    endif()
  endforeach()
  if(NOT IS_DIRECTORY ${PRIM_CUDA_PATH}/include)
    message(FATAL_ERROR
      "PRIM_CUDA_PATH has no include folder, so Clang would ignore it. An empty one will do: mkdir "
      "${PRIM_CUDA_PATH}/include")
  endif()
endfunction()

# Before LLVM 21, libomptarget reads version 7 of NVIDIA's ELF ABI, and sees no GPU in any other.
function(check_nvidia_images folder)
  file(GLOB images ${folder}/*.sm_*.img)
  foreach(image IN LISTS images)
    file(READ ${image} version OFFSET 8 LIMIT 1 HEX)
    math(EXPR version 0x${version})
    if(NOT version EQUAL 7 AND CMAKE_C_COMPILER_VERSION VERSION_LESS 21)
      message(FATAL_ERROR
        "This CUDA's ptxas writes version ${version} of NVIDIA's ELF ABI, which this libomptarget "
        "cannot load: programs would see no GPU. ${cuda_advice}")
    endif()
  endforeach()
endfunction()

# Builds one target region with the real flags, once for each choice of them.
function(check_by_building)
  set(flags ${PRIM_OFFLOAD_COMPILE_FLAGS} ${PRIM_OFFLOAD_LINK_FLAGS})
  if(flags STREQUAL PRIM_CHECKED_FLAGS)
    return()
  endif()
  message(CHECK_START "Building a kernel for ${PRIM_ARCH_TEXT}")
  set(folder ${PROJECT_BINARY_DIR}/CMakeFiles/offload_trial)
  file(REMOVE_RECURSE ${folder})
  file(WRITE ${folder}/trial.c
       "void trial(int *x) {\n#pragma omp target is_device_ptr(x)\n*x = 1;\n}\n")
  set(compile ${PRIM_OFFLOAD_COMPILE_FLAGS} -O1 -fPIC -c trial.c)
  set(link ${PRIM_OFFLOAD_LINK_FLAGS} -shared -save-temps trial.o -o trial.so)
  foreach(step compile link)
    execute_process(COMMAND ${CMAKE_C_COMPILER} ${${step}} WORKING_DIRECTORY ${folder}
                    RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(failed AND output MATCHES "ptxas|nvlink|CUDA")
      message(FATAL_ERROR
        "Clang cannot ${step} a kernel for NVIDIA. ${cuda_advice}\n${output}")
    elseif(failed)
      message(FATAL_ERROR
        "Clang cannot ${step} a kernel for ${PRIM_ARCH_TEXT}. ${toolchain_advice}\n${output}")
    endif()
  endforeach()
  check_nvidia_images(${folder})
  message(CHECK_PASS works)
  set(PRIM_CHECKED_FLAGS "${flags}" CACHE INTERNAL "")
endfunction()
