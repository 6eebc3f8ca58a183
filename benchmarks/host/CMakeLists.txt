# prim_host_bench: the host back end beside vqsort, IPS4o, TBB, libstdc++ and the C library.
enable_language(CXX)
find_package(benchmark REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(TBB REQUIRED)
find_library(PRIM_HWY_LIBRARY hwy REQUIRED)
find_library(PRIM_HWY_CONTRIB_LIBRARY hwy_contrib REQUIRED)
find_path(PRIM_IPS4O_PATH ips4o.hpp REQUIRED DOC "The folder that holds ips4o.hpp")

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.c)
add_executable(prim_host_bench ${sources})
target_compile_features(prim_host_bench PRIVATE cxx_std_17)
target_include_directories(prim_host_bench SYSTEM PRIVATE ${PRIM_IPS4O_PATH})
target_link_libraries(prim_host_bench PRIVATE
  prim::prim prim_settings benchmark::benchmark OpenMP::OpenMP_CXX TBB::tbb atomic
  ${PRIM_HWY_CONTRIB_LIBRARY} ${PRIM_HWY_LIBRARY})

# The loops that stand in for a user's own get all that this processor has.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag("-march=native -mprefer-vector-width=512" PRIM_CAN_TUNE_PEERS)
if(PRIM_CAN_TUNE_PEERS)
  set_source_files_properties(streams.cpp PROPERTIES
                              COMPILE_OPTIONS "-march=native;-mprefer-vector-width=512")
endif()

if(PRIM_FORTRAN)
  add_executable(prim_intrinsics_bench intrinsics/fields.c intrinsics/intrinsics.f90)
  target_link_libraries(prim_intrinsics_bench PRIVATE prim::prim prim_settings m)
  set_target_properties(prim_intrinsics_bench PROPERTIES LINKER_LANGUAGE C)
  if(PRIM_CAN_TUNE_PEERS AND CMAKE_Fortran_COMPILER_ID STREQUAL GNU)
    set_source_files_properties(intrinsics/intrinsics.f90 PROPERTIES COMPILE_OPTIONS -march=native)
  endif()
endif()

if(BUILD_TESTING)
  add_test(NAME host_benchmarks COMMAND prim_host_bench --benchmark_filter=/10/)
endif()
