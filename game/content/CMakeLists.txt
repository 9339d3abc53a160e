delvewick_library(content core dungeon looks story)
delvewick_favour_build_time(content -O1)
