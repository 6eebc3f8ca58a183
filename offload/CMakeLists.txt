# The kernels. Each source file is linked to device code by itself, so that files build in parallel
# and a change rebuilds one of them. The results are plain objects, in PRIM_KERNEL_OBJECTS.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
set(PRIM_KERNEL_SOURCES ${sources} PARENT_SCOPE)
if(PRIM_OFFLOAD_KIND STREQUAL none)
  return()
elseif(PRIM_OFFLOAD_KIND STREQUAL cpu)
  set(sources ${CMAKE_CURRENT_SOURCE_DIR}/probe.c)
endif()

foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_library(prim_offload_${name} OBJECT ${source})
  target_link_libraries(prim_offload_${name} PRIVATE prim_settings)
  # Optimised in every build type: unoptimised kernels are not SPMD.
  target_compile_options(prim_offload_${name} PRIVATE
                         ${PRIM_OFFLOAD_COMPILE_FLAGS} -O3 -g0 -fopenmp-offload-mandatory)

  # -save-temps keeps each architecture's bitcode, assembly and image there.
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(
    OUTPUT ${folder}/${name}.o
    COMMAND ${CMAKE_C_COMPILER} -r $<TARGET_OBJECTS:prim_offload_${name}> -o ${name}.o
            ${PRIM_OFFLOAD_LINK_FLAGS} -save-temps -Wno-unused-command-line-argument
    DEPENDS prim_offload_${name} $<TARGET_OBJECTS:prim_offload_${name}>
    WORKING_DIRECTORY ${folder}
    COMMENT "Linking the kernels of ${name}.c"
    VERBATIM)
  list(APPEND objects ${folder}/${name}.o)
endforeach()
add_custom_target(prim_kernels DEPENDS ${objects})
set(PRIM_KERNEL_OBJECTS ${objects} PARENT_SCOPE)
