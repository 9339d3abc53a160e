delvewick_library(rules content dungeon)
