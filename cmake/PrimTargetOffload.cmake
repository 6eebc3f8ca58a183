# prim_target_offload(TARGET): compiles the target's C and C++ files for the devices that prim was built
# for. A target needs it if it includes prim's templates or has target regions of its own.
#
# It reads properties of prim::prim, so it serves in prim's build tree and once installed.
function(prim_target_offload target)
  get_target_property(compile_flags prim::prim PRIM_OFFLOAD_COMPILE_FLAGS)
  get_target_property(link_flags prim::prim PRIM_OFFLOAD_LINK_FLAGS)
  get_target_property(clang_version prim::prim PRIM_OFFLOAD_CLANG_VERSION)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  set(fitting "")
  foreach(language C CXX)
    set(compiler "${CMAKE_${language}_COMPILER_ID} ${CMAKE_${language}_COMPILER_VERSION}")
    if(language IN_LIST languages AND (NOT clang_version OR compiler MATCHES "^Clang ${clang_version}\\."))
      list(APPEND fitting ${language})
    endif()
  endforeach()
  if(NOT fitting)
    message(FATAL_ERROR
      "prim_target_offload(${target}) needs Clang ${clang_version}, which built prim's device code, "
      "but the C compiler is ${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}. Configure a fresh "
      "build folder with -DCMAKE_C_COMPILER=clang-${clang_version}, and for C++ "
      "-DCMAKE_CXX_COMPILER=clang++-${clang_version}. The built-in calls need no "
      "offload flags, and work from any compiler.")
  endif()
  list(JOIN fitting , fitting)
  set(can_offload $<COMPILE_LANGUAGE:${fitting}>)
  target_compile_options(${target} PRIVATE "$<${can_offload}:${compile_flags}>")
  if(compile_flags MATCHES --offload-arch) # the templates' kernels must be optimised
    set(is_optimised $<CONFIG:Release,RelWithDebInfo,MinSizeRel>)
    target_compile_options(${target} PRIVATE $<$<AND:${can_offload},$<NOT:${is_optimised}>>:-O2>)
  endif()
  # An archive's device code is made by the link that takes it in. Without the flags, that link
  # would succeed and the program would crash.
  get_target_property(type ${target} TYPE)
  if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
    target_link_options(${target} INTERFACE ${link_flags})
  else()
    target_link_options(${target} PRIVATE ${link_flags})
  endif()
  # This lets prim queue the templates' kernels. The property serves either form of linking.
  if(TARGET prim::divert)
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES prim::divert)
    if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
      set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES prim::divert)
    endif()
  endif()
  # libomptarget 19 can lose the kernels of a library that is unloaded and loaded again, and aborts.
  if(type MATCHES "^(SHARED|MODULE)_LIBRARY$" AND link_flags MATCHES "offload-arch|openmp-targets")
    target_link_options(${target} PRIVATE LINKER:-z,nodelete)
  endif()
endfunction()
