# shellcheck shell=bash disable=SC2034
# Sourced by each test here. Its argument is prim's build folder, which was made with $CC.
build=$(realpath "$1")
# shellcheck source=tests/build/support.sh
source "$(dirname "$0")/../build/support.sh"
callers=$root/tests/package/callers
warnings=(-Wall -Wextra -Wpedantic -Werror)

need() {
  for program; do command -v "$program" >/dev/null || skip "there is no $program"; done
}

# Installs prim, and then moves it to $prefix.
install_prim() {
  cmake --install "$build" --prefix "$work/installed" >/dev/null
  prefix=$work/moved
  mv installed "$prefix"
}

# use_prefix PREFIX: sets what a user of pkg-config sets.
use_prefix() {
  export PKG_CONFIG_PATH=$1/$LIBDIR/pkgconfig
  export LD_LIBRARY_PATH=$1/$LIBDIR${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
}

# Installs prim, and sets $flags for calling it.
install_for_caller() {
  install_prim
  use_prefix "$prefix"
  read -ra flags < <(pkg-config --cflags --libs prim)
}

# manual_block PAGE WORDS: prints the page's block that has the words.
manual_block() {
  python3 -B "$root/tests/docs/print_block.py" "$root/$1" "$2"
}

# Makes user/, a project around the cell-list example.
copy_user_project() {
  cp -r "$root/tests/package/user" .
  cp -r "$root"/examples/{common,particles,fortran} "$callers" user
}

# run_example PROGRAM
run_example() {
  "$1" "$root/examples/tests/four_atoms.pdb" | tee output
  grep -q 'Correct: 3 cells are occupied' output || fail "$1 gave a wrong cell list"
}

# Builds and runs the example with the Makefile, and the prim that pkg-config finds.
make_example() {
  copy_user_project
  make -s -C user
  run_example user/cell_list
}
