# shellcheck shell=bash
# Sourced by the tests of Fortran compilers that did not build prim.
# shellcheck source=tests/package/support.sh
source "$(dirname "$0")/support.sh"

# run_fortran_suite BINDING_HEADER COMPILER [FLAG...]: builds the installed source of the module, and
# the example and the Fortran suite with it.
run_fortran_suite() {
  local source suite=$root/tests/fortran tests=()
  install_for_caller
  source=$(pkg-config --variable=sourcedir prim-fortran) || skip "the module is not installed"
  cp "$1" . && shift
  gcc -c -I. "$source/prim_glue.c" "${flags[@]}"
  "$@" -c "$source/prim.F90"

  # A compiler reads the module once for each file.
  cat "$root"/examples/fortran/{example,lines,pdb,atoms,cell_list}.f90 >example.f90
  "$@" example.f90 prim.o prim_glue.o "${flags[@]}"
  run_example ./a.out

  for file in "$suite"/*.f90; do [[ $file == */support.f90 ]] || tests+=("$file"); done
  cat "$suite/support.f90" "${tests[@]}" >suite.f90
  "$@" -I"$suite" suite.f90 prim.o prim_glue.o "${flags[@]}"
  ./a.out host
  if "$prefix/bin/prim-info" | grep '^devices: *[1-9]' >/dev/null; then ./a.out device; fi
}
