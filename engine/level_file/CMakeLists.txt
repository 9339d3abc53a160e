delvewick_library(level_file dungeon)
