delvewick_library(generator level_file looks metrics proof puzzles)
