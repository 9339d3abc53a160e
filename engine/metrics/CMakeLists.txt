delvewick_library(metrics dungeon)
