delvewick_sources(sources)
add_library(game_test_support STATIC ${sources})
target_link_libraries(game_test_support PUBLIC rules test_support)
target_precompile_headers(game_test_support REUSE_FROM test_headers)
