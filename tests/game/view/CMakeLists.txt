delvewick_tests(view_tests view)
