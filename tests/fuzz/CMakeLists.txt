find_package(nlohmann_json CONFIG REQUIRED)

# The single readers are named one by one, because their libraries would triple the instrumented build.
file(GLOB target_sources CONFIGURE_DEPENDS targets/*.cpp)
set(borrowed_sources
    game/scenes/settings/bindings.cpp game/scenes/settings/settings.cpp game/scenes/words/phrases.cpp
    tools/sim/party_file.cpp tools/sound/score_reader.cpp
    tests/game/support/any_command.cpp tests/support/test_files.cpp)
list(TRANSFORM borrowed_sources PREPEND ${PROJECT_SOURCE_DIR}/)
set(mutator_sources json_mutator.cpp line_mutator.cpp zip_mutator.cpp)
add_library(fuzz_targets STATIC ${target_sources} ${borrowed_sources} ${mutator_sources})
target_link_libraries(fuzz_targets PUBLIC campaign importers maps art nlohmann_json::nlohmann_json)
set_source_files_properties(${borrowed_sources} ${mutator_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(DELVEWICK_FUZZ)
  # Under the sanitizers these take minutes to optimise, and little of a run is spent in them.
  foreach(library art campaign fuzz_targets)
    target_compile_options(${library} PRIVATE -O0)
    set_target_properties(${library} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
  set_source_files_properties(${mutator_sources} PROPERTIES COMPILE_OPTIONS "-fno-sanitize=all;-Wno-unused-command-line-argument")
  add_executable(delvewick-fuzz main.cpp)
  target_link_libraries(delvewick-fuzz PRIVATE fuzz_targets)
  target_link_options(delvewick-fuzz PRIVATE -fsanitize=fuzzer)
  set_target_properties(delvewick-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
else()
  target_precompile_headers(fuzz_targets REUSE_FROM test_headers)
  target_link_libraries(fuzz_targets PUBLIC GTest::gmock)
  # Compiled, though it cannot be linked without libFuzzer.
  add_library(fuzz_entry OBJECT main.cpp)
  target_link_libraries(fuzz_entry PRIVATE fuzz_targets)
  add_executable(fuzz_tests seeds_test.cpp)
  target_link_libraries(fuzz_tests PRIVATE fuzz_targets GTest::gmock_main)
  target_precompile_headers(fuzz_tests REUSE_FROM test_headers)
  set_target_properties(fuzz_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  add_dependencies(test_programs fuzz_tests)
  add_test(NAME fuzz_tests COMMAND fuzz_tests --gtest_brief=1)
endif()
