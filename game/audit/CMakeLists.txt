delvewick_library(audit campaign view)
delvewick_favour_build_time(audit -Og)
delvewick_sanitize_unoptimised(audit)
