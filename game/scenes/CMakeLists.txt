delvewick_library(scenes campaign view ui scene)
delvewick_favour_build_time(scenes -Og)
delvewick_sanitize_unoptimised(scenes)
