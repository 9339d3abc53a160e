delvewick_library(puzzles dungeon)
