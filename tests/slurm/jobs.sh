# shellcheck shell=bash
# Sourced by the tests that run under one_node.
# shellcheck source=tests/build/support.sh
source "$(dirname "$0")/../build/support.sh"
trap - EXIT # A job may still be writing here. one_node removes the folder once nothing runs.
unset OMP_NUM_THREADS

# run_job SBATCH_ARGUMENT...: sets $state to how the job ended. sbatch --wait looks far less often.
run_job() {
  local id
  id=$(sbatch --parsable "$@")
  while [[ $(squeue --noheader) ]]; do sleep 0.2; done
  # shellcheck disable=SC2034
  state=$(squeue --noheader --states=all --jobs="$id" --format=%T)
}

# expect FILE PATTERN
expect() { grep -qE "$2" "$1" || fail "no '$2' in $1: $(<"$1")"; }
