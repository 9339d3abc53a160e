find_package(glm CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
delvewick_library(raycaster dungeon glm::glm hwy::hwy)
