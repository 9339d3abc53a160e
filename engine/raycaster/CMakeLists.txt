find_package(glm CONFIG REQUIRED)
find_package(hwy 1.0.3 CONFIG REQUIRED)
delvewick_library(raycaster dungeon glm::glm hwy::hwy)
