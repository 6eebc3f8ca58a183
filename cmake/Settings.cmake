# prim_settings: how all of the project's own C is compiled.
add_library(prim_settings INTERFACE)
target_include_directories(prim_settings INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR})
target_compile_definitions(prim_settings INTERFACE _POSIX_C_SOURCE=200809L)

# A fused multiply-add would change histogram edges and floating sums between processors.
target_compile_options(prim_settings INTERFACE
  "$<$<COMPILE_LANGUAGE:C>:-ffp-contract=off;-Wall;-Wextra;-Wpedantic;-Wshadow;-Wconversion>"
  "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes;-Wundef;-Wvla>"
  "$<$<COMPILE_LANGUAGE:C>:-Wno-unused-parameter;$<$<BOOL:${PRIM_WERROR}>:-Werror>>")

# Where gcc's offload compilers are installed, it would run them for any target region.
foreach(language C CXX Fortran)
  add_compile_options($<$<COMPILE_LANG_AND_ID:${language},GNU>:-foffload=disable>)
  add_link_options($<$<LINK_LANG_AND_ID:${language},GNU>:-foffload=disable>)
endforeach()

if(PRIM_SANITIZE)
  add_compile_options(-fsanitize=${PRIM_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${PRIM_SANITIZE})
endif()
