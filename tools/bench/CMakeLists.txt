find_package(benchmark CONFIG QUIET)
if(NOT benchmark_FOUND)
  message(STATUS "Google Benchmark was not found, so delvewick-bench will not be built")
  return()
endif()

# Objects rather than an archive, from which the linker would drop the cases that register themselves.
delvewick_sources(sources)
add_library(bench OBJECT ${sources})
target_link_libraries(bench PUBLIC designer benchmark::benchmark)
delvewick_program(delvewick-bench bench)
