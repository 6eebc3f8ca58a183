# Refuses, with the remedy, a toolchain that cannot make what PRIM_OFFLOAD_ARCH asks for. Several of
# these faults would otherwise give a library that runs on the host without a word.
string(CONCAT toolchain_advice
       "Configure a fresh build folder with a Clang from 19 on that was built for offload. On "
       "Debian 12, install clang-19 clang-tools-19 lld-19 llvm-19 libomp-19-dev, and use "
       "-DCMAKE_C_COMPILER=clang-19. For a host-only build, use -DPRIM_OFFLOAD_ARCH=none.")
string(CONCAT cuda_advice
       "Use CUDA 12.6's tools, which 'scripts/install-tools nvidia' gets, or a later toolkit if the "
       "GPU needs one: set -DPRIM_CUDA_PATH to it. CUDA 13 needs libomptarget 21 or later. The driver "
       "may be newer.")

function(check_compiler)
  if(NOT CMAKE_C_COMPILER_ID STREQUAL Clang OR CMAKE_C_COMPILER_VERSION VERSION_LESS 19)
    message(FATAL_ERROR
      "PRIM_OFFLOAD_ARCH=${PRIM_ARCH_TEXT} needs Clang 19 or later, but the C compiler is "
      "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}. ${toolchain_advice}")
  endif()
endfunction()

function(check_architectures)
  if(NOT PRIM_OFFLOAD_ARCH)
    message(FATAL_ERROR "PRIM_OFFLOAD_ARCH is empty. For a host-only build, set it to none.")
  endif()
  foreach(arch IN LISTS PRIM_OFFLOAD_ARCH)
    if(NOT arch MATCHES "^(sm_[0-9]+|gfx[0-9a-f]+)$")
      message(FATAL_ERROR
        "PRIM_OFFLOAD_ARCH has the unknown architecture '${arch}'. It takes none, cpu, or GPUs such "
        "as sm_90 and gfx942, with no suffix, and with semicolons between them.")
    elseif(arch MATCHES "^sm_[1-6].$")
      message(FATAL_ERROR
        "prim cannot run on ${arch}: its teams wait for one another with the ordered loads and "
        "fences that came with sm_70 (Volta).")
    elseif(arch MATCHES "^gfx[67]..$")
      message(FATAL_ERROR
        "prim cannot run on ${arch}: its warps exchange words with ds_bpermute, which came with gfx8.")
    endif()
    execute_process(COMMAND ${CMAKE_C_COMPILER} "-###" -fopenmp --offload-arch=${arch} -nogpulib
                            -nogpuinc -x c -S -emit-llvm /dev/null
                    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
      message(FATAL_ERROR
        "PRIM_OFFLOAD_ARCH has the unknown architecture '${arch}'. If that is a GPU's name, it needs "
        "a later Clang than ${CMAKE_C_COMPILER_VERSION}.")
    endif()
  endforeach()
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
      "PRIM_CUDA_PATH has no include folder, so Clang would ignore it: it is ${PRIM_CUDA_PATH}. "
      "Clang reads CUDA_VERSION from include/cuda.h. ${cuda_advice}")
  endif()
endfunction()

# For NVIDIA, the OpenMP optimiser of Clang 21.1 and 22.1 takes a struct that is passed by value to
# lie on the stack, address space 5. The inliner then drops the copy, wherever the struct lies.
function(misreads_struct_arguments result)
  set(${result} OFF PARENT_SCOPE)
  if(NOT PRIM_OFFLOAD_ARCH MATCHES "sm_[0-9]+")
    return()
  endif()
  set(source ${PROJECT_BINARY_DIR}/CMakeFiles/struct_argument.c)
  file(WRITE ${source} [[
typedef struct { char a, b; } pair;
static char pick(pair p) { return p.a ? p.a : p.b; }
void trial(pair *in, char *out) {
#pragma omp target is_device_ptr(in, out)
  *out = pick(*in);
}
]])
  ask_clang(code -O2 -fopenmp --offload-arch=${CMAKE_MATCH_0} -foffload-lto -nogpulib -nogpuinc
            --offload-device-only -S -emit-llvm ${source} -o -)
  if(NOT code OR code MATCHES "to ptr addrspace\\(5\\)")
    set(${result} ON PARENT_SCOPE)
  endif()
endfunction()

# libomptarget sees no GPU if it cannot tell which one an image is for. llvm-readobj knows the same
# versions of NVIDIA's ELF ABI.
function(check_nvidia_images folder)
  file(GLOB images ${folder}/*.sm_*.img)
  foreach(image IN LISTS images)
    execute_process(COMMAND ${PRIM_LLVM_READOBJ} --file-header ${image} OUTPUT_VARIABLE header
                    COMMAND_ERROR_IS_FATAL ANY)
    if(NOT header MATCHES "EF_CUDA_SM[0-9]")
      message(FATAL_ERROR
        "This CUDA's ptxas writes images that this libomptarget cannot load: programs would see no "
        "GPU. ${cuda_advice}")
    endif()
  endforeach()
endfunction()

# lib/drivers/regions.c launches NVIDIA's kernels itself, from Clang's lists of their arguments.
function(check_argument_lists source)
  ask_clang(code ${PRIM_OFFLOAD_COMPILE_FLAGS} --offload-host-only -fno-discard-value-names -S
            -emit-llvm ${source} -o -)
  if(PRIM_OFFLOAD_ARCH MATCHES sm_ AND NOT code MATCHES "%kernel_args, i32 0, i32 0\n *store i32 3,")
    message(FATAL_ERROR
      "Clang ${CMAKE_C_COMPILER_VERSION} passes a kernel's arguments in a way that prim cannot read. "
      "Use an earlier one.")
  endif()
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
  check_argument_lists(${folder}/trial.c)
  message(CHECK_PASS works)
  set(PRIM_CHECKED_FLAGS "${flags}" CACHE INTERNAL "")
endfunction()
