delvewick_library(proof dungeon)
# Its loops over the four directions are quicker unrolled.
target_compile_options(proof PRIVATE $<$<CONFIG:Release>:-O3>)
