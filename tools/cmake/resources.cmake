# The build folder is laid out like an installation, so programs find their files the same way in both.
set(DELVEWICK_SHARE ${PROJECT_BINARY_DIR}/share/delvewick)
file(MAKE_DIRECTORY ${DELVEWICK_SHARE}/fonts)
foreach(folder assets levels)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${DELVEWICK_SHARE}/${folder} SYMBOLIC)
endforeach()

foreach(font LinBiolinum_R.otf LinBiolinum_RB.otf)
  find_file(DELVEWICK_FONT_${font} ${font} REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES opentype/linux-libertine linux-libertine libertine OTF)
  configure_file(${DELVEWICK_FONT_${font}} ${DELVEWICK_SHARE}/fonts/${font} COPYONLY)
endforeach()

set(DELVEWICK_ICON_PICTURE ${PROJECT_SOURCE_DIR}/assets/art/ui/window_icon.png)
