# The baked sounds are committed, so the game itself builds without libsndfile.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SNDFILE IMPORTED_TARGET GLOBAL sndfile)
if(SNDFILE_FOUND)
  delvewick_library(sound core art PkgConfig::SNDFILE)
  delvewick_program(delvewick-sound sound)
endif()
