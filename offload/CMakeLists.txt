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
  link_kernels(${source} object)
  list(APPEND objects ${object})
endforeach()
add_custom_target(prim_kernels DEPENDS ${objects})
set(PRIM_KERNEL_OBJECTS ${objects} PARENT_SCOPE)
