delvewick_tests(generator_tests generator campaign)
# Optimised, because the long sweep runs these for every level.
set_source_files_properties(figures.cpp pattern_audit.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
