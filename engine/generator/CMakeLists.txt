delvewick_library(generator dungeon)
