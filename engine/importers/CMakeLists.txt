delvewick_library(importers dungeon)
