delvewick_library(dungeon core)
# Its loops over the four directions are quicker unrolled.
target_compile_options(dungeon PRIVATE $<$<CONFIG:Release>:-O3>)
