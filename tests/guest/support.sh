# shellcheck shell=bash disable=SC2034
# Sourced by each test here. Its arguments are libprim, which $CC built, and then the offload flags.
library=$1
offload_flags=("${@:2}")
# shellcheck source=tests/build/support.sh
source "$(dirname "$0")/../build/support.sh"
here=$root/tests/guest
common=(-std=c11 -O1 -Wall -Werror -D_DEFAULT_SOURCE -I"$root/include" -L. "-Wl,--no-as-needed")
with_prim=("$here/scene.c" "$library" "-Wl,-rpath,$(dirname "$library")")
export LD_LIBRARY_PATH=$work${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
unset CUDA_VISIBLE_DEVICES

# stand_in NAME ARGUMENT...
stand_in() { gcc "${common[@]}" -shared -fPIC -Wl,-soname,"$1" -o "$1" "${@:2}"; }

stand_in_for_cuda() {
  stand_in libcuda.so.1 "$here"/stand_ins/cuda_{driver,for_libomptarget}.c
  ln -s libcuda.so.1 libcuda.so
}

# stand_in_for_plugin [ARGUMENT...]
# shellcheck disable=SC2120
stand_in_for_plugin() {
  [[ $(gcc -dumpversion) == 12* ]] || skip "the stand-in plugin is for GCC 12's libgomp"
  stand_in libgomp-plugin-nvptx.so.1 "$here/stand_ins/gomp_plugin.c" "$@"
}

# play COMPILER SOURCE [ARGUMENT...]: builds a program of scenes as ./scenes, and runs it.
play() {
  echo "$1 $2 ${*:3}"
  "$1" "${common[@]}" "$here/$2" "${with_prim[@]}" "${@:3}" -o scenes
  ./scenes
}
