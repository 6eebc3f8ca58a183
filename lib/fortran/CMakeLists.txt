set(sources types.f90 accumulators.f90 arguments.f90 call.f90 scalars.f90 checks.f90 lists.f90
            scopes.f90 context.f90 generated/arrays.f90 generated/functions.f90
            generated/courses.f90 generated/calls.F90 prim.f90)
join_modules(source prim.F90 ${sources})
# These procedures only pass their arguments on, and optimising them triples the build.
set_source_files_properties(generated/calls.F90 PROPERTIES COMPILE_OPTIONS -O0
                            Fortran_PREPROCESS ON)

# Clang has an ISO_Fortran_binding.h too, which fits flang alone; and the folder of gfortran's holds
# headers that Clang cannot read.
set(binding_dir ${CMAKE_CURRENT_BINARY_DIR}/binding)
configure_file(${PRIM_FORTRAN_BINDING_HEADER} ${binding_dir}/ISO_Fortran_binding.h COPYONLY)

set(module_dir ${CMAKE_CURRENT_BINARY_DIR}/modules)
add_library(prim-fortran SHARED ${sources} prim_glue.c)
add_library(prim::fortran ALIAS prim-fortran)
add_dependencies(prim-fortran prim.F90.joined)
prim_version_library(prim-fortran)
set_target_properties(prim-fortran PROPERTIES EXPORT_NAME fortran
  Fortran_MODULE_DIRECTORY ${module_dir} INSTALL_RPATH $ORIGIN)
target_include_directories(prim-fortran SYSTEM PRIVATE ${binding_dir})
target_include_directories(prim-fortran INTERFACE $<BUILD_INTERFACE:${module_dir}>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_LIBDIR}/prim/fortran>)
target_link_libraries(prim-fortran PUBLIC prim
  PRIVATE $<BUILD_INTERFACE:prim_settings> $<BUILD_INTERFACE:prim_fortran_settings>)

# A .mod file belongs to one compiler, so the source is installed too, for the others.
install(TARGETS prim-fortran EXPORT prim_targets)
install(DIRECTORY ${module_dir}/ DESTINATION ${CMAKE_INSTALL_LIBDIR}/prim/fortran)
install(FILES ${source} prim_glue.c DESTINATION ${CMAKE_INSTALL_DATADIR}/prim/fortran)
install(FILES ../calls/descriptions.h DESTINATION ${CMAKE_INSTALL_DATADIR}/prim/fortran/lib/calls)
file(RELATIVE_PATH pc_to_data ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_DATADIR})
install_pkg_config(prim-fortran.pc.in)
