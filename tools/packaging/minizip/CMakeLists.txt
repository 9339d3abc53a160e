# minizip's own build needs autotools. It uses Debian's build of zlib for MinGW.
cmake_minimum_required(VERSION 3.22)
project(minizip LANGUAGES C)

add_library(minizip STATIC ${SOURCE}/ioapi.c ${SOURCE}/unzip.c ${SOURCE}/zip.c)
target_compile_definitions(minizip PRIVATE NOCRYPT NOUNCRYPT)

install(TARGETS minizip)
install(FILES ${SOURCE}/ioapi.h ${SOURCE}/unzip.h ${SOURCE}/zip.h DESTINATION include/minizip)
