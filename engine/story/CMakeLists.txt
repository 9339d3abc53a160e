delvewick_library(story level_file proof)
delvewick_favour_build_time(story -O1)
