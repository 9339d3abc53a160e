delvewick_library(content core dungeon)
delvewick_favour_build_time(content -O1)
