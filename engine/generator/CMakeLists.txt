delvewick_library(generator level_file looks metrics proof puzzles)
# Its loops over the four directions are quicker unrolled.
target_compile_options(generator PRIVATE $<$<CONFIG:Release>:-O3>)
