find_package(glm 0.9.9 CONFIG REQUIRED)
find_package(hwy 1.0.3 CONFIG REQUIRED)
delvewick_library(raycaster dungeon glm::glm hwy::hwy)
