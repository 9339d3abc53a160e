delvewick_library(maps looks)
delvewick_favour_build_time(maps -O1)
