delvewick_library(content core dungeon looks)
delvewick_favour_build_time(content -O1)
