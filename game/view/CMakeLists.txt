delvewick_library(view raycaster platform)
