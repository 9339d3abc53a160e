delvewick_sources(sources)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC dungeon GTest::gmock)
target_precompile_headers(test_support REUSE_FROM test_headers)
