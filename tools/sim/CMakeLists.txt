delvewick_library(sim campaign)
delvewick_program(delvewick-sim sim)
