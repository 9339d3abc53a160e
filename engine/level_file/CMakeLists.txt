delvewick_library(level_file dungeon)
delvewick_favour_build_time(level_file -O1)
