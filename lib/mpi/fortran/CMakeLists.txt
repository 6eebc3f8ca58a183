set(sources call.f90 generated/courses.f90 generated/calls.F90 prim_mpi.f90)
join_modules(source prim_mpi.F90 ${sources})
set_source_files_properties(generated/calls.F90 PROPERTIES COMPILE_OPTIONS -O0
                            Fortran_PREPROCESS ON)

set(module_dir ${CMAKE_CURRENT_BINARY_DIR}/modules)
add_library(prim-mpi-fortran SHARED ${sources} prim_mpi_glue.c)
add_library(prim::mpi_fortran ALIAS prim-mpi-fortran)
prim_version_library(prim-mpi-fortran)
set_target_properties(prim-mpi-fortran PROPERTIES EXPORT_NAME mpi_fortran
  Fortran_MODULE_DIRECTORY ${module_dir} INSTALL_RPATH $ORIGIN INSTALL_RPATH_USE_LINK_PATH ON)
target_include_directories(prim-mpi-fortran INTERFACE $<BUILD_INTERFACE:${module_dir}>)
target_link_libraries(prim-mpi-fortran PUBLIC prim-fortran prim-mpi
  PRIVATE $<BUILD_INTERFACE:MPI::MPI_Fortran> $<BUILD_INTERFACE:prim_settings>
          $<BUILD_INTERFACE:prim_fortran_settings>)

install(TARGETS prim-mpi-fortran EXPORT prim_targets)
install(DIRECTORY ${module_dir}/ DESTINATION ${CMAKE_INSTALL_LIBDIR}/prim/fortran)
install(FILES ${source} prim_mpi_glue.c DESTINATION ${CMAKE_INSTALL_DATADIR}/prim/fortran)
install_pkg_config(prim-mpi-fortran.pc.in)
