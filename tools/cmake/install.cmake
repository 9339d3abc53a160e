# An installation is a prefix on Linux and one plain folder on Windows. Either may be moved afterwards.
set(programs delvewick delvewick-level delvewick-sim)
if(WIN32)
  set(program_folder .)
  set(resource_folder .)
  set(guide_folder .)
else()
  # Not GNUInstallDirs: the programs look in ../share/delvewick and nowhere else.
  set(program_folder bin)
  set(resource_folder share/delvewick)
  set(guide_folder share/doc/delvewick)
endif()

install(TARGETS ${programs} DESTINATION ${program_folder})
install(DIRECTORY assets levels ${DELVEWICK_SHARE}/fonts DESTINATION ${resource_folder}
        REGEX "/assets/source$" EXCLUDE)
install(DIRECTORY docs DESTINATION ${guide_folder})
install(FILES README.md CHANGELOG.md DESTINATION ${guide_folder})

if(WIN32)
  foreach(program IN LISTS programs)
    delvewick_windows_resources(${program})
  endforeach()
  install(FILES ${DELVEWICK_DLL} DESTINATION ${program_folder})
  set_target_properties(delvewick PROPERTIES WIN32_EXECUTABLE ON)
  return()
endif()

install(FILES tools/packaging/delvewick.desktop DESTINATION share/applications)
install(FILES ${DELVEWICK_ICON_PICTURE} DESTINATION share/icons/hicolor/128x128/apps RENAME delvewick.png)

# A manual page is made from its program's --help, so the two cannot disagree.
foreach(program IN LISTS programs)
  set(page ${PROJECT_BINARY_DIR}/${program}.6)
  install(CODE "execute_process(
    COMMAND \"${PROJECT_SOURCE_DIR}/tools/packaging/manual-page\" \"$<TARGET_FILE:${program}>\"
    OUTPUT_FILE \"${page}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${page} DESTINATION share/man/man6)
endforeach()
