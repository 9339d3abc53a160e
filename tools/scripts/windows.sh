# shellcheck shell=bash
# Building for Windows, and running the result under Wine. Sourced after common.sh.
# shellcheck disable=SC2154 # common.sh sets root and the lists of packages

windows_libraries=${XDG_CACHE_HOME:-$HOME/.cache}/delvewick/windows

# build_windows [TARGET...]
build_windows() {
  install_missing "${windows_packages[@]}"
  "$root/tools/packaging/windows-libraries" "$windows_libraries"
  configure windows -DWINDOWS_LIBRARIES:PATH="$windows_libraries"
  build windows "$@"
}

# start_wine FOLDER: makes a new Windows there, apart from any that the user has. End it with stop_wine.
start_wine() {
  install_missing "${wine_packages[@]}"
  export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  # Wine reads file names in the locale's encoding. A needless change would make ccache miss.
  [[ $(locale charmap 2>/dev/null) == UTF-8 ]] || export LC_ALL=C.UTF-8
  mkdir -p "$WINEPREFIX"
  own_wine=$WINEPREFIX
  # Started here and kept, so that Wine's own processes never hold a test's output open.
  wineserver --persistent >/dev/null 2>&1
  timeout 600 wine wineboot --init >"$WINEPREFIX/boot.log" 2>&1 ||
    fail "Wine did not start: $(<"$WINEPREFIX/boot.log")"
}

# Ends only what start_wine started.
stop_wine() {
  [[ -n ${own_wine:-} ]] || return 0
  WINEPREFIX=$own_wine wineserver --kill || true
  WINEPREFIX=$own_wine wineserver --wait
}
