delvewick_library(view raycaster looks platform)
