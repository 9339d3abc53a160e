add_library(scene INTERFACE)
target_link_libraries(scene INTERFACE platform)
