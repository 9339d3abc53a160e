delvewick_library(sim bots)
delvewick_program(delvewick-sim sim)
