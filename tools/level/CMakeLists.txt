delvewick_library(level_tool campaign generator importers maps platform view)
delvewick_sanitize_unoptimised(level_tool)
delvewick_program(delvewick-level level_tool)
