delvewick_library(maps dungeon)
delvewick_favour_build_time(maps -O1)
