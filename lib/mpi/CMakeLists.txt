file(GLOB sources CONFIGURE_DEPENDS *.c)

# The checks of arguments need only what libprim exports, so they are compiled in again.
add_library(prim-mpi SHARED ${sources} ../run/checks.c)
add_library(prim::mpi ALIAS prim-mpi)
prim_version_library(prim-mpi)
set_target_properties(prim-mpi PROPERTIES EXPORT_NAME mpi
  INSTALL_RPATH $ORIGIN INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(prim-mpi PUBLIC prim $<BUILD_INTERFACE:MPI::MPI_C>
                      PRIVATE $<BUILD_INTERFACE:prim_settings> Threads::Threads)
target_compile_definitions(prim-mpi PRIVATE PRIM_HAS_KERNELS=0)
# MPI keeps a callback into the library, so it must outlast a dlclose.
target_link_options(prim-mpi PRIVATE LINKER:-z,nodelete)

# The installed target names the very MPI that it was built with, so find_package(prim) seeks none.
target_include_directories(prim-mpi SYSTEM INTERFACE "$<INSTALL_INTERFACE:${MPI_C_INCLUDE_DIRS}>")
target_link_libraries(prim-mpi INTERFACE "$<INSTALL_INTERFACE:${MPI_C_LIBRARIES}>")
install(TARGETS prim-mpi EXPORT prim_targets)

set(pc_mpi_cflags ${MPI_C_INCLUDE_DIRS})
list(TRANSFORM pc_mpi_cflags PREPEND "-isystem ")
list(JOIN pc_mpi_cflags " " pc_mpi_cflags)
list(JOIN MPI_C_LIBRARIES " " pc_mpi_libs)
install_pkg_config(prim-mpi.pc.in)

if(PRIM_MPI_FORTRAN)
  add_subdirectory(fortran)
endif()
