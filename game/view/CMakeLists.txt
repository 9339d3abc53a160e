delvewick_library(view raycaster looks platform)
delvewick_favour_build_time(view -O1)
