find_package(glm CONFIG REQUIRED)
delvewick_library(art core platform glm::glm)
delvewick_program(delvewick-art art)
