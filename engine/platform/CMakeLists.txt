find_package(PkgConfig REQUIRED)
# SDL 2.24 scales on Windows and tells Joy-Cons apart. SDL_ttf 2.20 shapes a script by its name.
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.24 SDL2_image>=2.6 SDL2_ttf>=2.20 SDL2_mixer>=2.6)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET GLOBAL harfbuzz>=2.3.1 fribidi>=1.0 libutf8proc>=2.4)
# -pthread already defines _REENTRANT; repeating it would void the precompiled header.
set_target_properties(PkgConfig::SDL PROPERTIES INTERFACE_COMPILE_OPTIONS "")
delvewick_library(platform core PkgConfig::SDL)
target_link_libraries(platform PRIVATE PkgConfig::TEXT)
# SDL.h would bring in every vector intrinsic, which takes seconds.
target_compile_definitions(platform PRIVATE SDL_DISABLE_IMMINTRIN_H)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # In a unity build g++ treats each source file as a header, and warns about its private types.
  target_compile_options(platform PRIVATE -Wno-subobject-linkage)
endif()
