# Dear ImGui has no build of its own. Its backends are left out: game/designer/imgui_adapter.cpp is ours.
cmake_minimum_required(VERSION 3.22)
project(imgui LANGUAGES CXX)

file(GLOB sources ${SOURCE}/imgui*.cpp)
list(FILTER sources EXCLUDE REGEX imgui_demo)
add_library(imgui STATIC ${sources} ${SOURCE}/misc/cpp/imgui_stdlib.cpp)
target_include_directories(imgui PRIVATE ${SOURCE})

file(GLOB headers ${SOURCE}/*.h)
install(TARGETS imgui)
install(FILES ${headers} ${SOURCE}/misc/cpp/imgui_stdlib.h DESTINATION include/imgui)
