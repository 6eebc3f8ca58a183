# What users' builds get: the installed library, its CMake package and pkg-config file, and the
# offload flags for their own targets.
include(${CMAKE_CURRENT_LIST_DIR}/PrimTargetOffload.cmake)

if(PRIM_OFFLOAD_KIND STREQUAL none)
  set(user_compile_flags -fopenmp)
  set(user_link_flags -fopenmp)
  set(clang_version "")
else()
  set(user_compile_flags ${PRIM_OFFLOAD_COMPILE_FLAGS})
  set(user_link_flags ${PRIM_OFFLOAD_LINK_FLAGS} -Wl,-rpath,${PRIM_LLVM_LIBRARY_DIR})
  string(REGEX MATCH "^[0-9]+" clang_version ${CMAKE_C_COMPILER_VERSION})
endif()
set_target_properties(prim PROPERTIES
  PRIM_OFFLOAD_COMPILE_FLAGS "${user_compile_flags}"
  PRIM_OFFLOAD_LINK_FLAGS "${user_link_flags}"
  PRIM_OFFLOAD_CLANG_VERSION "${clang_version}")
set_property(TARGET prim PROPERTY EXPORT_PROPERTIES
             PRIM_OFFLOAD_COMPILE_FLAGS PRIM_OFFLOAD_LINK_FLAGS PRIM_OFFLOAD_CLANG_VERSION)

install(TARGETS prim EXPORT prim_targets)
if(TARGET prim-divert)
  set_target_properties(prim-divert PROPERTIES EXPORT_NAME divert)
  target_link_options(prim-divert INTERFACE ${PRIM_DIVERT_FLAGS})
  add_library(prim::divert ALIAS prim-divert)
  install(TARGETS prim-divert EXPORT prim_targets)
  list(APPEND user_link_flags ${PRIM_DIVERT_FLAGS} -L\${libdir} -lprim-divert)
endif()
install(DIRECTORY include/prim TYPE INCLUDE)

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/prim)
write_basic_package_version_file(primConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT prim_targets NAMESPACE prim:: FILE primTargets.cmake DESTINATION ${package_dir})
install(FILES cmake/primConfig.cmake cmake/PrimTargetOffload.cmake
              ${PROJECT_BINARY_DIR}/primConfigVersion.cmake DESTINATION ${package_dir})

# install_pkg_config(TEMPLATE): NAME.pc.in may use @pc_libdir@ and @pc_includedir@, which are
# relative to the file itself, so that an installation can be moved.
function(install_pkg_config template)
  foreach(folder lib include)
    string(TOUPPER ${folder} upper)
    file(RELATIVE_PATH path ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_${upper}DIR})
    set(pc_${folder}dir "\${pcfiledir}/${path}")
  endforeach()
  get_filename_component(name ${template} NAME_WLE)
  configure_file(${template} ${name} @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

list(JOIN user_compile_flags " " pc_offload_cflags)
list(JOIN user_link_flags " " pc_offload_libs)
install_pkg_config(cmake/prim.pc.in)
