# The baked sounds are committed, so the game itself builds without libvorbis.
find_package(PkgConfig REQUIRED)
pkg_check_modules(VORBIS IMPORTED_TARGET GLOBAL vorbisenc vorbisfile vorbis ogg)
if(VORBIS_FOUND)
  delvewick_library(sound core art PkgConfig::VORBIS)
  delvewick_program(delvewick-sound sound)
endif()
