delvewick_tests(maps_tests maps)
