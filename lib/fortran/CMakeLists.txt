# Each module follows those that it uses. They are compiled, and installed, as one file.
set(modules types call arguments scalars array_lists
  context memory scratch reduce scan histogram sort merge compact unique pad keyed search segmented
  permute exact_sum prim)
list(TRANSFORM modules REPLACE "(.+)" "${CMAKE_CURRENT_SOURCE_DIR}/\\1.f90")
set(source ${CMAKE_CURRENT_BINARY_DIR}/prim.f90)
add_custom_command(OUTPUT ${source} COMMAND ${CMAKE_COMMAND} -E cat ${modules} > ${source}
                   DEPENDS ${modules})
if(CMAKE_Fortran_COMPILER_ID STREQUAL LLVMFlang AND CMAKE_Fortran_COMPILER_VERSION VERSION_LESS 20)
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "-mmlir;-allow-assumed-rank")
endif()

# Clang has an ISO_Fortran_binding.h too, which fits flang alone; and the folder of gfortran's holds
# headers that Clang cannot read.
set(binding_dir ${CMAKE_CURRENT_BINARY_DIR}/binding)
configure_file(${PRIM_FORTRAN_BINDING_HEADER} ${binding_dir}/ISO_Fortran_binding.h COPYONLY)

set(module_dir ${CMAKE_CURRENT_BINARY_DIR}/modules)
add_library(prim-fortran SHARED ${source} prim_glue.c)
add_library(prim::fortran ALIAS prim-fortran)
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
file(RELATIVE_PATH pc_to_data ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_DATADIR})
install_pkg_config(prim-fortran.pc.in)
