# What a Windows program needs: its DLL, manifest, icon and version.
enable_language(RC)
set(DELVEWICK_PACKAGING ${PROJECT_SOURCE_DIR}/tools/packaging)

# The one library that is not linked in goes beside every program.
set(DELVEWICK_DLL ${WINDOWS_LIBRARIES}/bin/libfribidi.dll)
foreach(folder bin test-bin)
  configure_file(${DELVEWICK_DLL} ${PROJECT_BINARY_DIR}/${folder}/libfribidi.dll COPYONLY)
endforeach()

find_program(IMAGEMAGICK NAMES magick convert REQUIRED)
set(DELVEWICK_ICON ${PROJECT_BINARY_DIR}/delvewick.ico)
add_custom_command(OUTPUT ${DELVEWICK_ICON} DEPENDS ${DELVEWICK_ICON_PICTURE}
  COMMAND ${IMAGEMAGICK} ${DELVEWICK_ICON_PICTURE} -define icon:auto-resize=128,64,48,32,24,16 ${DELVEWICK_ICON})
add_custom_target(windows_icon DEPENDS ${DELVEWICK_ICON})

function(delvewick_windows_resources name)
  set(script ${PROJECT_BINARY_DIR}/resources/${name}.rc)
  configure_file(${DELVEWICK_PACKAGING}/program.rc.in ${script} @ONLY)
  # A target of its own, which keeps the program's flags and include folders from the resource compiler.
  add_library(${name}_resources OBJECT ${script})
  add_dependencies(${name}_resources windows_icon)
  set_source_files_properties(${script} PROPERTIES
    OBJECT_DEPENDS "${DELVEWICK_ICON};${DELVEWICK_PACKAGING}/program.manifest")
  target_sources(${name} PRIVATE $<TARGET_OBJECTS:${name}_resources>)
endfunction()
