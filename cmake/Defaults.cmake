# CMake's own switches. They are shared with any project that encloses prim, and are then its to set.
if(NOT PROJECT_IS_TOP_LEVEL)
  set(BUILD_TESTING OFF)
  return()
endif()

option(BUILD_TESTING "Build the tests" ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(DEFINED BUILD_SHARED_LIBS AND NOT BUILD_SHARED_LIBS)
  message(FATAL_ERROR
    "prim is built only as a shared library: from an archive, its device code and OpenMP runtime "
    "would depend on how each program is linked. Configure with -DBUILD_SHARED_LIBS=ON.")
endif()
