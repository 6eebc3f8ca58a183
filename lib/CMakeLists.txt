file(GLOB host_sources CONFIGURE_DEPENDS host/*.c host/*/*.c)
file(GLOB core_sources CONFIGURE_DEPENDS calls/*.c run/*.c context/*.c locate/*.c runtime/*.c)
file(GLOB process_sources CONFIGURE_DEPENDS process/*.c)
file(GLOB driver_sources CONFIGURE_DEPENDS drivers/*.c)

# Only these files may use the wider instructions: the processor is asked before they run.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(avx2 -mavx2 -mbmi2 -mpopcnt)
  set(avx512 ${avx2} -mavx512f -mavx512vl -mavx512bw -mavx512dq -mprefer-vector-width=512)
  foreach(set avx2 avx512)
    set_source_files_properties(host/vector/${set}_32.c host/vector/${set}_64.c
                                PROPERTIES COMPILE_OPTIONS "${${set}}")
  endforeach()
else()
  list(FILTER host_sources EXCLUDE REGEX "/vector/avx[^/]*$")
endif()

# The compiler's OpenMP runtime, which is opened for a program that has none. Clang's may lie off
# the loader's path.
list(GET OpenMP_C_LIB_NAMES 0 thread_library)
if(thread_library STREQUAL gomp)
  set(thread_library libgomp.so.1)
else()
  get_filename_component(thread_library ${OpenMP_${thread_library}_LIBRARY} REALPATH)
endif()

# The tests' emulated libraries share these two.
add_library(prim_host OBJECT ${host_sources} ${process_sources})
target_link_libraries(prim_host PRIVATE prim_settings)
set_source_files_properties(host/pool.c PROPERTIES
                            COMPILE_DEFINITIONS PRIM_THREAD_LIBRARY="${thread_library}")
set_source_files_properties(${process_sources} PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
# Exact sums rely on (x + c) - c, whatever flags a site gives all of its builds.
target_compile_options(prim_host PRIVATE -fno-fast-math)
if(PRIM_SANITIZE)
  target_compile_definitions(prim_host PRIVATE PRIM_IS_SANITIZED)
endif()
set(PRIM_CORE_SOURCES ${core_sources} PARENT_SCOPE)

add_library(prim SHARED ${core_sources} $<TARGET_OBJECTS:prim_host>)
add_library(prim::prim ALIAS prim)
prim_version_library(prim)
target_include_directories(prim INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_definitions(prim PRIVATE
  PRIM_HAS_DEVICES=$<NOT:$<STREQUAL:${PRIM_OFFLOAD_KIND},none>>
  PRIM_HAS_KERNELS=$<STREQUAL:${PRIM_OFFLOAD_KIND},gpu>
  PRIM_OFFLOAD_ARCH="${PRIM_ARCH_TEXT}")
# No OpenMP runtime is linked: lib/process/neighbours.h says why.
target_link_libraries(prim PRIVATE $<BUILD_INTERFACE:prim_settings> Threads::Threads
                                   ${CMAKE_DL_LIBS} m)
# Threads' default contexts are destroyed by code in the library, so it must outlast a dlclose.
target_link_options(prim PRIVATE LINKER:-z,nodelete)
if(PRIM_SANITIZE)
  target_compile_options(prim PRIVATE -O0) # it has no loops over items, and builds far sooner
else()
  target_link_options(prim PRIVATE LINKER:-z,defs)
endif()

if(NOT PRIM_OFFLOAD_KIND STREQUAL none)
  set_source_files_properties(${PRIM_KERNEL_OBJECTS} PROPERTIES GENERATED ON EXTERNAL_OBJECT ON)
  target_sources(prim PRIVATE ${driver_sources} ${PRIM_KERNEL_OBJECTS})
  add_dependencies(prim prim_kernels)
  get_filename_component(offload_library ${PRIM_LLVM_LIBRARY_DIR}/libomptarget.so REALPATH)
  target_compile_definitions(prim PRIVATE PRIM_OFFLOAD_LIBRARY="${offload_library}")
endif()

# Programs with kernels for NVIDIA take this in through prim's link flags.
if(PRIM_OFFLOAD_ARCH MATCHES sm_)
  add_library(prim-divert STATIC divert/wrappers.c)
  target_link_libraries(prim-divert PRIVATE $<BUILD_INTERFACE:prim_settings>)
  set_target_properties(prim-divert PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
