find_package(nlohmann_json CONFIG REQUIRED)
delvewick_library(core nlohmann_json::nlohmann_json)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS DELVEWICK_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)
# The macros of <windows.h> must not reach the other files.
set_source_files_properties(system.cpp terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
