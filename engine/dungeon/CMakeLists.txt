delvewick_library(dungeon core)
