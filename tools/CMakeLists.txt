add_executable(prim-info prim-info.c self_test.c)
target_link_libraries(prim-info PRIVATE prim::prim prim_settings)
target_compile_definitions(prim-info PRIVATE _GNU_SOURCE) # for sched_getaffinity

file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(prim-info PROPERTIES INSTALL_RPATH $ORIGIN/${to_library})
install(TARGETS prim-info)
