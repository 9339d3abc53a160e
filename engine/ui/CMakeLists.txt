delvewick_library(ui platform)
