find_package(fmt 9 CONFIG REQUIRED)
find_package(tl-expected 1.0 CONFIG REQUIRED)
include_directories(${PROJECT_SOURCE_DIR})

# Adds every direct subfolder that declares a target.
function(delvewick_add_folders)
  foreach(parent IN LISTS ARGN)
    file(GLOB declarations CONFIGURE_DEPENDS ${parent}/CMakeLists.txt ${parent}/*/CMakeLists.txt)
    foreach(declaration IN LISTS declarations)
      cmake_path(GET declaration PARENT_PATH folder)
      add_subdirectory(${folder})
    endforeach()
  endforeach()
endfunction()

set(DELVEWICK_COMMON_HEADERS
    <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
    <variant> <vector> <fmt/core.h> <tl/expected.hpp>)

# A target that only holds a precompiled header, for others to reuse.
function(delvewick_header_holder name)
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE fmt::fmt tl::expected)
  target_precompile_headers(${name} PRIVATE ${DELVEWICK_COMMON_HEADERS} ${ARGN})
endfunction()
delvewick_header_holder(common_headers)
if(DELVEWICK_SANITIZE)
  delvewick_header_holder(unoptimised_headers)
  target_compile_options(unoptimised_headers PRIVATE -O0)
endif()

# The sources in and below the current folder, its main.cpp aside.
function(delvewick_sources result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# delvewick_library(NAME LIBRARY...): this folder as a static library that uses the given ones.
function(delvewick_library name)
  delvewick_sources(sources)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC fmt::fmt tl::expected ${ARGN})
  target_precompile_headers(${name} REUSE_FROM common_headers)
endfunction()

# For code outside the frame and the generator, which builds much sooner at this lower level of optimisation.
function(delvewick_favour_build_time name level)
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:${level}>)
endfunction()

# For a library in which the tests spend less time than it would take to optimise with the sanitizers' checks.
function(delvewick_sanitize_unoptimised name)
  if(DELVEWICK_SANITIZE)
    target_compile_options(${name} PRIVATE -O0)
    set_target_properties(${name} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM unoptimised_headers)
    add_dependencies(${name} unoptimised_headers)
  endif()
endfunction()

# delvewick_program(NAME LIBRARY...): this folder's main.cpp as a program in bin/.
function(delvewick_program name)
  find_package(CLI11 2.1 CONFIG REQUIRED)
  add_executable(${name} main.cpp)
  target_link_libraries(${name} PRIVATE CLI11::CLI11 ${ARGN})
  # A main.cpp only parses flags, and CLI11 is slow to optimise. Yet -O0 would slow the whole program: the
  # linker keeps the first copy of each function of std::string and the like, which is this file's.
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  if(DELVEWICK_SANITIZE)
    target_compile_options(${name} PRIVATE -O0)
  endif()
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(NOT TARGET programs)
    add_custom_target(programs)
  endif()
  add_dependencies(programs ${name})
endfunction()
