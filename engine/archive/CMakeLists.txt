find_package(PkgConfig REQUIRED)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET GLOBAL minizip>=1.1 zlib>=1.2.9)
delvewick_library(archive core)
target_link_libraries(archive PRIVATE PkgConfig::MINIZIP)
