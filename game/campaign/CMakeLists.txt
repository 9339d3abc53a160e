delvewick_library(campaign rules generator archive)
delvewick_favour_build_time(campaign -O1)
