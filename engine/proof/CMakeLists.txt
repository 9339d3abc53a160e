delvewick_library(proof dungeon)
