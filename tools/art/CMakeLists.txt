delvewick_library(art core platform)
