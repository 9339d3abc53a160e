delvewick_library(campaign rules generator)
delvewick_favour_build_time(campaign -O1)
