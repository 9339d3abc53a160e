find_package(glm 0.9.9 CONFIG REQUIRED)
find_package(hwy 1.0.3 CONFIG REQUIRED)
delvewick_library(raycaster dungeon glm::glm hwy::hwy)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ would pack a ray's scalars into vectors through memory, and each such load stalls on the stores.
  target_compile_options(raycaster PRIVATE -fno-tree-slp-vectorize)
endif()
target_compile_options(raycaster PRIVATE $<$<CONFIG:Release>:-O3>)
