# shellcheck shell=bash
# Sourced by the other scripts: goes to the top of the tree, and finds the GPU and the tools.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# What install-tools takes from conda-forge.
tools=$PWD/build/tools
PATH=$PATH:$tools/lint/bin
: "${PRIM_CUDA_PATH:=$tools/cuda}"

# Prints this machine's GPUs as PRIM_OFFLOAD_ARCH names them, or nothing.
local_gpus() {
  {
    nvidia-smi --query-gpu=compute_cap --format=csv,noheader |
      sed -nE 's/^([0-9]+)\.([0-9])$/sm_\1\2/p' || true
    awk '$1 == "gfx_target_version" && $2 { printf "gfx%d%x%x\n", $2 / 10000, $2 / 100 % 100, $2 % 100 }' \
      /sys/class/kfd/kfd/topology/nodes/*/properties || true
  } 2>/dev/null | sort -u | paste -sd';'
}

# install_for_gpus ARCH
install_for_gpus() {
  scripts/install-tools offload
  if [[ $1 == *sm_* ]]; then scripts/install-tools nvidia; fi
}

# configure_for_gpus FOLDER ARCH [OPTION...]
configure_for_gpus() {
  cmake --preset gpu -B "$1" -DPRIM_OFFLOAD_ARCH="$2" -DPRIM_CUDA_PATH="$PRIM_CUDA_PATH" "${@:3}"
}
