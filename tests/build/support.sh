# shellcheck shell=bash
# Sourced by each script that is a test. It then runs in an empty folder, with the source tree in $root.
set -euo pipefail
# shellcheck disable=SC2034
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

skip() {
  echo "skipped: $*"
  exit 77
}

# expect_failure WORDS COMMAND...: the command fails, and says the words, however they are wrapped.
expect_failure() {
  local words=$1 output
  shift
  if output=$("$@" 2>&1); then fail "this succeeded: $*"; fi
  [[ $(tr -s ' \n' ' ' <<<"$output") == *"$words"* ]] || fail "no '$words' in: $output"
}
