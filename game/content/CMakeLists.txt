delvewick_library(content core dungeon)
