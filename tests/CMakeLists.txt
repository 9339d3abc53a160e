find_package(GTest CONFIG QUIET)
find_package(rapidcheck CONFIG QUIET)
if(NOT TARGET GTest::gmock OR NOT (rapidcheck_FOUND OR WIN32))
  message(STATUS "GoogleMock or RapidCheck was not found, so the tests will not be built")
  return()
endif()

if(WIN32)
  # Wine hides links, so source_root() ends in the build's share folder. These make it look like the checkout.
  foreach(folder docs engine game tests tools)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${DELVEWICK_SHARE}/${folder} SYMBOLIC)
  endforeach()
endif()

# Test code builds several times faster unoptimised; the libraries it calls stay optimised.
# A Windows object file has 10 MB for the names of its functions, too little if none is inlined.
add_compile_options($<IF:$<BOOL:${WIN32}>,-Og,-O0>)

delvewick_header_holder(test_headers <gtest/gtest.h> <gmock/gmock.h>)
target_link_libraries(test_headers PRIVATE GTest::gmock)

# Only what the tests run.
add_custom_target(test_programs)

# delvewick_tests(NAME LIBRARY...): this folder as one test program.
function(delvewick_tests name)
  delvewick_sources(sources)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE test_support GTest::gmock_main ${ARGN})
  target_precompile_headers(${name} REUSE_FROM test_headers)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  if(WIN32)
    delvewick_windows_resources(${name})
  endif()
  add_dependencies(test_programs ${name})
  add_test(NAME ${name} COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${DELVEWICK_TEST_LAUNCHER}
                                $<TARGET_FILE:${name}> --gtest_brief=1)
endfunction()

add_subdirectory(support)
delvewick_add_folders(engine game tools)
if(NOT WIN32)
  add_subdirectory(fuzz)
endif()
