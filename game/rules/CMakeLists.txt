delvewick_library(rules content dungeon)
delvewick_favour_build_time(rules -O1)
