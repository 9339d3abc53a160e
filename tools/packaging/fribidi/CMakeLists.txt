# FriBidi has no CMake build. It is a DLL because its licence, the LGPL, asks that users can replace it.
cmake_minimum_required(VERSION 3.22)
project(fribidi LANGUAGES C)

file(GLOB sources ${SOURCE}/lib/*.c)
add_library(fribidi SHARED ${sources})
target_include_directories(fribidi PRIVATE ${SOURCE}/lib)
target_compile_definitions(fribidi PRIVATE DONT_HAVE_FRIBIDI_CONFIG_H HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE)
target_link_options(fribidi PRIVATE -static-libgcc -s)

file(GLOB headers ${SOURCE}/lib/fribidi*.h)
install(TARGETS fribidi)
install(FILES ${headers} DESTINATION include/fribidi)
