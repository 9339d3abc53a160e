delvewick_library(bots campaign)
