find_package(nlohmann_json CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
# Its flags would void the precompiled header, so only the files that need them get them.
set_target_properties(PkgConfig::UTF8PROC PROPERTIES INTERFACE_COMPILE_OPTIONS "")
pkg_check_modules(PHYSFS REQUIRED IMPORTED_TARGET GLOBAL physfs>=3.0)
delvewick_library(core nlohmann_json::nlohmann_json PkgConfig::UTF8PROC PkgConfig::PHYSFS)
# RapidJSON is header-only, so the host's copy works for any target. A link to just its folder keeps the
# host's other headers away from a cross-compiler.
find_path(RAPIDJSON_HEADERS rapidjson/reader.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${RAPIDJSON_HEADERS}/rapidjson ${CMAKE_CURRENT_BINARY_DIR}/include/rapidjson SYMBOLIC)
target_include_directories(core SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
set_source_files_properties(case_folding.cpp seed.cpp utf8.cpp PROPERTIES
  COMPILE_OPTIONS "${UTF8PROC_CFLAGS_OTHER}" SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS DELVEWICK_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)
# The macros of <windows.h> must not reach the other files.
set_source_files_properties(system.cpp terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
if(DELVEWICK_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  target_compile_options(core PRIVATE -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/unsanitized.txt)
endif()
