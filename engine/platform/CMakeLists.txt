find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_image SDL2_ttf SDL2_mixer)
# -pthread already defines _REENTRANT; repeating it would void the precompiled header.
set_target_properties(PkgConfig::SDL PROPERTIES INTERFACE_COMPILE_OPTIONS "")
delvewick_library(platform core PkgConfig::SDL)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ takes a source file for a header once it is included, and warns of its private types.
  target_compile_options(platform PRIVATE -Wno-subobject-linkage)
endif()
