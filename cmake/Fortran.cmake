# Settles PRIM_FORTRAN and, if it is on, gives
#   PRIM_FORTRAN_BINDING_HEADER   the Fortran compiler's ISO_Fortran_binding.h
#   prim_fortran_settings         how all of the project's own Fortran is compiled
#   join_modules                  which makes one source file of several
if(NOT DEFINED PRIM_FORTRAN)
  if(PROJECT_IS_TOP_LEVEL) # an enclosing project enables the languages that it uses
    include(CheckLanguage)
    check_language(Fortran)
  endif()
  # Two compilers' sanitizers cannot share a program.
  if(CMAKE_Fortran_COMPILER AND NOT PRIM_SANITIZE)
    set(has_fortran ON)
  endif()
endif()
option(PRIM_FORTRAN "Build the Fortran module (on if a Fortran compiler is found)" ${has_fortran})
if(NOT PRIM_FORTRAN)
  return()
endif()
enable_language(Fortran)
set(CMAKE_Fortran_PREPROCESS OFF)
if(CMAKE_Fortran_COMPILER_ID STREQUAL LLVMFlang) # CMake 3.25 does not know this of it
  set(CMAKE_Fortran_LINKER_WRAPPER_FLAG -Wl,)
  set(CMAKE_Fortran_LINKER_WRAPPER_FLAG_SEP ,)
endif()

get_filename_component(fortran_compiler ${CMAKE_Fortran_COMPILER} REALPATH)
get_filename_component(fortran_bin ${fortran_compiler} DIRECTORY)
find_file(PRIM_FORTRAN_BINDING_HEADER ISO_Fortran_binding.h NO_DEFAULT_PATH
          PATHS ${fortran_bin}/../include/flang ${fortran_bin}/../opt/compiler/include # ifx
                ${CMAKE_Fortran_IMPLICIT_LINK_DIRECTORIES}
          PATH_SUFFIXES include)
if(CMAKE_Fortran_COMPILER_ID STREQUAL GNU AND CMAKE_Fortran_COMPILER_VERSION VERSION_LESS 12)
  set(obstacle "it needs gfortran 12 or later, not ${CMAKE_Fortran_COMPILER_VERSION}")
elseif(NOT PRIM_FORTRAN_BINDING_HEADER)
  set(obstacle "set PRIM_FORTRAN_BINDING_HEADER to ${fortran_compiler}'s ISO_Fortran_binding.h")
endif()
if(obstacle AND has_fortran)
  message(STATUS "The Fortran module is left out: ${obstacle}")
  set_property(CACHE PRIM_FORTRAN PROPERTY VALUE OFF)
  return()
elseif(obstacle)
  message(FATAL_ERROR "The Fortran module cannot be built: ${obstacle}")
endif()

add_library(prim_fortran_settings INTERFACE)
# gfortran takes an array that an assignment allocates for an uninitialised one.
set(gfortran_flags -std=f2018 -pedantic -Wall -Wextra -Wno-compare-reals -Wno-uninitialized
                   -Wno-maybe-uninitialized -ffp-contract=off $<$<BOOL:${PRIM_WERROR}>:-Werror>)
target_compile_options(prim_fortran_settings INTERFACE
                       "$<$<COMPILE_LANG_AND_ID:Fortran,GNU>:${gfortran_flags}>")
if(CMAKE_Fortran_COMPILER_ID STREQUAL LLVMFlang AND CMAKE_Fortran_COMPILER_VERSION VERSION_LESS 20)
  target_compile_options(prim_fortran_settings INTERFACE
                         "$<$<COMPILE_LANGUAGE:Fortran>:SHELL:-mmlir -allow-assumed-rank>")
endif()

# join_modules(VARIABLE FILE_NAME SOURCE...): each source follows those whose modules it uses. They
# are installed as one file, so that users need not know the order.
function(join_modules variable file_name)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/joined)
  set(joined ${CMAKE_CURRENT_BINARY_DIR}/joined/${file_name})
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  add_custom_command(OUTPUT ${joined} COMMAND ${CMAKE_COMMAND} -E cat ${ARGN} > ${joined}
                     DEPENDS ${ARGN})
  add_custom_target(${file_name}.joined ALL DEPENDS ${joined})
  set(${variable} ${joined} PARENT_SCOPE)
endfunction()
