# shellcheck shell=bash
# Sourced by the scripts in tools/. Their own messages go to standard error, and they leave the
# working directory alone, so that paths among the game's arguments still mean what was typed.

root=$(dirname "$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")")
# shellcheck source=tools/scripts/packages.sh
source "$root/tools/scripts/packages.sh"

# configure PRESET [CMAKE FLAG...]
configure() {
  cmake -S "$root" --preset "$@" --log-level=WARNING >&2
}

# build PRESET [TARGET...]
build() {
  local preset=$1
  shift
  [[ -f $root/build/$preset/build.ninja ]] || configure "$preset"
  cmake --build "$root/build/$preset" --parallel "$(nproc)" --target "${@:-all}" >&2
}

fail() {
  echo "$*" >&2
  exit 1
}

# Prints the comment at the head of the script, and ends it: as a success only if help was asked for.
usage() {
  local text
  text=$(sed -nE '2,/^[^#]/s/^# ?//p' "$0")
  [[ ${1:-} =~ ^(-h|--help)$ ]] && echo "$text" && exit 0
  echo "$text" >&2
  exit 2
}
