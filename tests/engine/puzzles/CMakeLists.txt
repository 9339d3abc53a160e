delvewick_tests(puzzles_tests puzzles proof level_file maps)
