find_package(PkgConfig REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET GLOBAL imgui)
delvewick_library(designer scenes PkgConfig::IMGUI)
delvewick_favour_build_time(designer)
