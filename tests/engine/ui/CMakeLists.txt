delvewick_tests(ui_tests ui)
