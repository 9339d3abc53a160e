delvewick_library(ui platform)
delvewick_favour_build_time(ui -O1)
