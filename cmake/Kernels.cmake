# link_kernels(SOURCE RESULT): makes a plain object of one source file and its device code, checks
# its kernels, and sets RESULT to the object's path. Each architecture's bitcode, assembly and image
# stay beside it.
function(link_kernels source result)
  get_filename_component(name ${source} NAME_WE)
  add_library(prim_offload_${name} OBJECT EXCLUDE_FROM_ALL ${source})
  target_link_libraries(prim_offload_${name} PRIVATE prim_settings)
  # Optimised in every build type: unoptimised kernels are not SPMD. From -O2 up, the OpenMP optimiser
  # goes over each inlined kernel again, for most of a large file's time. The link is -O3 either way.
  set(level $<IF:$<BOOL:${PRIM_QUICK_KERNELS}>,-O1,-O3>)
  target_compile_options(prim_offload_${name} PRIVATE
                         ${PRIM_OFFLOAD_COMPILE_FLAGS} ${PRIM_OWN_KERNEL_FLAGS} ${level} -g0
                         -fopenmp-offload-mandatory)
  target_compile_definitions(prim_offload_${name} PRIVATE PRIM_CHECKED_KERNELS)

  set(check "")
  if(PRIM_OFFLOAD_KIND STREQUAL gpu)
    set(check COMMAND ${CMAKE_COMMAND} -DSOURCE=${source} -DARCH=${PRIM_ARCH_TEXT}
              -DWERROR=${PRIM_WERROR} -DLLVM_DIS=${PRIM_LLVM_DIS} -DLLVM_OBJDUMP=${PRIM_LLVM_OBJDUMP}
              -DLLVM_READOBJ=${PRIM_LLVM_READOBJ} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckKernels.cmake)
  endif()
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(
    OUTPUT ${folder}/${name}.o
    COMMAND ${CMAKE_C_COMPILER} -r $<TARGET_OBJECTS:prim_offload_${name}> -o ${name}.o
            ${PRIM_OFFLOAD_LINK_FLAGS} -save-temps -Wno-unused-command-line-argument
    ${check}
    DEPENDS prim_offload_${name} $<TARGET_OBJECTS:prim_offload_${name}>
    WORKING_DIRECTORY ${folder}
    COMMENT "Linking the kernels of ${name}.c"
    VERBATIM)
  set(${result} ${folder}/${name}.o PARENT_SCOPE)
endfunction()
