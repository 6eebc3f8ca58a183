# What sites install prim with: a module file, and CPack's archive and Debian package.
set(module_dir ${CMAKE_INSTALL_DATADIR}/modulefiles/prim)
foreach(folder PREFIX FULL_BINDIR FULL_LIBDIR)
  file(RELATIVE_PATH to_${folder} ${CMAKE_INSTALL_FULL_DATADIR}/modulefiles/prim
       ${CMAKE_INSTALL_${folder}})
endforeach()
configure_file(modulefile.in ${PROJECT_VERSION} @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${PROJECT_VERSION} DESTINATION ${module_dir})

string(REPLACE ";" "-" devices "${PRIM_OFFLOAD_ARCH}")
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME prim-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR}-${devices})
set(CPACK_PACKAGE_DESCRIPTION
    "Reduce, scan, histogram, sort and compaction. Built for these devices: ${PRIM_ARCH_TEXT}.")
if(NOT CPACK_PACKAGE_CONTACT)
  set(CPACK_PACKAGE_CONTACT "The prim developers")
endif()
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# prim opens its OpenMP runtime when it needs it, so dpkg-shlibdeps does not see that.
if(gomp IN_LIST OpenMP_C_LIB_NAMES)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libgomp1)
else()
  string(REGEX MATCH "^[0-9]+" clang_version ${CMAKE_C_COMPILER_VERSION})
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libomp5-${clang_version})
endif()
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON) # which also has dpkg run ldconfig
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git" "^${PROJECT_SOURCE_DIR}/build/" "^${PROJECT_BINARY_DIR}/")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
