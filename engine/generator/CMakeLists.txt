delvewick_library(generator level_file metrics proof)
