# Dear ImGui has no build of its own. This one gives Windows what Debian's libimgui-dev gives Linux.
cmake_minimum_required(VERSION 3.22)
project(imgui LANGUAGES CXX)

file(GLOB sources ${SOURCE}/imgui*.cpp)
list(FILTER sources EXCLUDE REGEX imgui_demo)
add_library(imgui STATIC ${sources} ${SOURCE}/misc/cpp/imgui_stdlib.cpp ${SOURCE}/backends/imgui_impl_sdl.cpp)
target_include_directories(imgui PRIVATE ${SOURCE} ${CMAKE_INSTALL_PREFIX}/include/SDL2)

file(GLOB headers ${SOURCE}/*.h)
install(TARGETS imgui)
install(FILES ${headers} ${SOURCE}/misc/cpp/imgui_stdlib.h DESTINATION include/imgui)
install(FILES ${SOURCE}/backends/imgui_impl_sdl.h DESTINATION include/imgui/backends)
