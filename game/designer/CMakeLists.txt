find_package(PkgConfig REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET GLOBAL imgui)
delvewick_library(designer scenes importers PkgConfig::IMGUI)
delvewick_favour_build_time(designer)
# Its files all lean on the same heavy headers, so as one unit it builds in a fraction of the time.
set_target_properties(designer PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
