delvewick_tests(sim_tests sim rapidcheck)
