delvewick_library(campaign rules)
