find_package(PkgConfig REQUIRED)
# ImGui changes its interface with every release, and 1.91 that of its clipboard and textures.
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET GLOBAL imgui>=1.86)
if(IMGUI_VERSION VERSION_GREATER_EQUAL 1.91)
  message(FATAL_ERROR "Dear ImGui 1.86 to 1.90 is needed, and this system has ${IMGUI_VERSION}")
endif()
delvewick_library(designer scenes audit bots importers maps PkgConfig::IMGUI)
# SDL.h would bring in every vector intrinsic, which takes seconds.
target_compile_definitions(designer PRIVATE SDL_DISABLE_IMMINTRIN_H)
delvewick_favour_build_time(designer -Og)
delvewick_sanitize_unoptimised(designer)
