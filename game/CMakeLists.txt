delvewick_program(delvewick designer)
