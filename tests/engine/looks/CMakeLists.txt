delvewick_tests(looks_tests looks)
