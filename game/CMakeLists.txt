delvewick_program(delvewick designer)
delvewick_favour_build_time(delvewick -Og)
