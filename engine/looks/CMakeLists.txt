delvewick_library(looks dungeon)
delvewick_favour_build_time(looks -O1)
