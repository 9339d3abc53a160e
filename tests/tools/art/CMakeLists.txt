delvewick_tests(art_tests art)
