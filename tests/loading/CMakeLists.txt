# prim in a process that loads and unloads it, alone and beside another offload library.
add_executable(prim_plugin_host plugin_host.c)
target_link_libraries(prim_plugin_host PRIVATE prim_settings Threads::Threads ${CMAKE_DL_LIBS})

foreach(plugin prim_plugin other_plugin)
  add_library(${plugin} MODULE ${plugin}.c)
  target_link_libraries(${plugin} PRIVATE prim_settings OpenMP::OpenMP_C)
  target_compile_definitions(${plugin} PRIVATE
                             EXPECTS_DEVICE=$<NOT:$<STREQUAL:${PRIM_OFFLOAD_KIND},none>>)
  add_dependencies(prim_plugin_host ${plugin})
endforeach()
target_link_libraries(prim_plugin PRIVATE prim::prim)
prim_target_offload(prim_plugin)

# With the bare flags, dlclose really unloads it.
target_compile_options(other_plugin PRIVATE ${PRIM_OFFLOAD_COMPILE_FLAGS})
target_link_options(other_plugin PRIVATE ${PRIM_OFFLOAD_LINK_FLAGS})

if(PRIM_OFFLOAD_KIND STREQUAL gpu AND NOT PRIM_TEST_ON_GPU)
  return()
endif()

function(add_loading_test name)
  add_test(NAME loading.${name} COMMAND prim_plugin_host $<TARGET_FILE:prim_plugin>
                                        $<TARGET_FILE:other_plugin> ${ARGN})
  set_tests_properties(loading.${name} PROPERTIES LABELS loading TIMEOUT 120)
endfunction()

add_loading_test(again_and_again +a a -a +a a -a +a -a +a a -a)
add_loading_test(before_another_library +a a +b b a -b a -a +a a)
add_loading_test(after_another_library +b b +a a b -a b +a a -b a)
