delvewick_library(maps dungeon)
