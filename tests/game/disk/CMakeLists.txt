# A program of its own, because the linker sends all of its reading and writing through failing_disk.cpp.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  delvewick_tests(disk_tests scenes)
  target_sources(disk_tests PRIVATE ../scenes/player.cpp)
  target_link_options(disk_tests PRIVATE LINKER:--wrap=fopen,--wrap=fwrite,--wrap=fflush,--wrap=fsync,--wrap=fclose)
endif()
