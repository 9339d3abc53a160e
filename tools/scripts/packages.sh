# shellcheck shell=bash
# What each job needs from Debian or Ubuntu, and how to get it. Sourced by the other scripts.

# shellcheck disable=SC2034 # read by the scripts that source this file
{
  game_packages=(g++ cmake ninja-build pkgconf libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev
    libharfbuzz-dev libfribidi-dev libutf8proc-dev libglm-dev nlohmann-json3-dev libhwy-dev libimgui-dev libcli11-dev
    rapidjson-dev libphysfs-dev libminizip-dev zlib1g-dev libfmt-dev libexpected-dev fonts-linuxlibertine)
  # delvewick-sound and delvewick-bench are built only where these are found.
  tool_packages=(libsndfile1-dev libbenchmark-dev)
  test_packages=(libgmock-dev librapidcheck-dev fonts-noto-cjk fonts-noto-core)
  window_packages=(xvfb xauth xdotool imagemagick)
  sanitize_packages=(clang-19 libclang-rt-19-dev llvm-19 mold)
  fuzz_packages=(clang-19 libclang-rt-19-dev llvm-19)
  lint_packages=(clang-format-19 clang-22 clang-tidy-22 shellcheck)
  deb_packages=(dpkg-dev)
  # The libraries that are only headers, zlib and the fonts, are taken from the system as they are.
  windows_packages=(g++-mingw-w64-x86-64-posix cmake ninja-build pkgconf dpkg-dev imagemagick libglm-dev
    nlohmann-json3-dev rapidjson-dev libcli11-dev libexpected-dev libz-mingw-w64-dev fonts-linuxlibertine)
  wine_packages=(wine wine64)
  libcxx_packages=(clang-19 libc++-19-dev)
  clean_system_packages=(debootstrap git)
}

install_missing() {
  local package missing=() as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of: $*" >&2
    return
  fi
  for package in "$@"; do
    [[ " ${missing[*]} " != *" $package "* ]] || continue
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    command -v sudo >/dev/null || {
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 2
    }
    as_root=(sudo)
  fi
  # One unreachable source should not stop packages that come from the others.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
