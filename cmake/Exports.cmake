# prim_version_library(TARGET): gives a shared library its version, and the same to its symbols.
# Nothing is exported but prim's own names: the last two patterns are gfortran's and flang's for
# what a module holds. Templates compile the library's structures into a program, so the loader
# must refuse a library of another minor version.
set(PRIM_SYMBOL_VERSION PRIM_${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
set(PRIM_VERSION_SCRIPT ${PROJECT_BINARY_DIR}/exports.map)
file(CONFIGURE OUTPUT ${PRIM_VERSION_SCRIPT}
     CONTENT "${PRIM_SYMBOL_VERSION} { global: prim_*; __prim_*; _QMprim*; local: *; };\n")

function(prim_version_library target)
  set_target_properties(${target} PROPERTIES VERSION ${PROJECT_VERSION}
                        SOVERSION ${PROJECT_VERSION_MAJOR} LINK_DEPENDS ${PRIM_VERSION_SCRIPT})
  target_link_options(${target} PRIVATE LINKER:--version-script=${PRIM_VERSION_SCRIPT})
endfunction()
