# shellcheck shell=bash
# Sourced by the scripts in tools/. Their own messages go to standard error, and they leave the
# working directory alone, so that paths among the game's arguments still mean what was typed.

root=$(dirname "$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")")
# shellcheck source=tools/scripts/packages.sh
source "$root/tools/scripts/packages.sh"

# build PRESET [TARGET]
build() {
  local folder=$root/build/$1
  install_missing "${build_packages[@]}"
  [[ -f $folder/build.ninja ]] || cmake -S "$root" --preset "$1" >&2
  cmake --build "$folder" --parallel "$(nproc)" --target "${2:-all}" >&2
}
