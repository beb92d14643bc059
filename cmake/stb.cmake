# Defines the target stb_image. Debian ships it compiled; other systems have only the header.
add_library(stb_image INTERFACE)
pkg_check_modules(STB QUIET IMPORTED_TARGET stb)
if(STB_LIBRARIES)
  target_link_libraries(stb_image INTERFACE PkgConfig::STB)
  return()
endif()

find_path(STB_IMAGE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
file(CONFIGURE OUTPUT stb_image.c CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
add_library(stb_image_code STATIC ${PROJECT_BINARY_DIR}/stb_image.c)
target_include_directories(stb_image_code SYSTEM PUBLIC ${STB_IMAGE_DIR})
target_link_libraries(stb_image INTERFACE stb_image_code)
