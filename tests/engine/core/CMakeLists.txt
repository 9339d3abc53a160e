delvewick_tests(core_tests core)
