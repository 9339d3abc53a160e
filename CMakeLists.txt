cmake_minimum_required(VERSION 3.22)
project(Delvewick VERSION 0.1.0 LANGUAGES CXX)

option(DELVEWICK_TESTS "Build the tests" ON)
option(DELVEWICK_WERROR "Treat compiler warnings as errors" OFF)
option(DELVEWICK_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(DELVEWICK_FUZZ "Instrument everything for libFuzzer, and offer delvewick-fuzz; needs Clang" OFF)

include(tools/cmake/compiler.cmake)
include(tools/cmake/targets.cmake)
include(tools/cmake/resources.cmake)
if(WIN32)
  include(tools/cmake/windows.cmake)
endif()

# Each folder is one target, declared by the CMakeLists.txt inside it.
delvewick_add_folders(engine game tools)

include(tools/cmake/install.cmake)

if(DELVEWICK_TESTS)
  enable_testing()
  add_subdirectory(tests)
elseif(DELVEWICK_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
