delvewick_library(campaign rules generator)
