# How the command is linked on each system. Sets IS_STATIC.
if(WIN32)
  enable_language(RC)
  file(CONFIGURE OUTPUT manifest.rc CONTENT "1 24 \"${PROJECT_SOURCE_DIR}/cmake/windows.manifest\"\n")
  target_sources(c64pack PRIVATE ${PROJECT_BINARY_DIR}/manifest.rc)
  # The main thread runs the same jobs as the others, so it needs as much stack.
  target_link_options(c64pack PRIVATE LINKER:--stack,8388608)
endif()

# Loading the shared libraries takes longer than packing a small file does.
set(IS_STATIC OFF)
if(NOT C64PACK_STATIC OR C64PACK_SANITIZE OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux"
   OR CMAKE_C_FLAGS MATCHES "-fsanitize")
  return()
endif()

include(CheckCSourceCompiles)
set(static_libraries ${STB_STATIC_LDFLAGS} ${LIBRARIES_STATIC_LDFLAGS})
set(CMAKE_REQUIRED_LINK_OPTIONS -static-pie)
set(CMAKE_REQUIRED_LIBRARIES ${static_libraries})
# The string makes this fail where code is not position-independent by default.
check_c_source_compiles("#include <stdio.h>\nint main(void) { return puts(\"text\"); }"
                        HAVE_STATIC_LIBRARIES)
unset(CMAKE_REQUIRED_LINK_OPTIONS)
unset(CMAKE_REQUIRED_LIBRARIES)
if(NOT HAVE_STATIC_LIBRARIES)
  return()
endif()

# The library's own interface names the shared objects, so its archive is linked as a plain file.
set(IS_STATIC ON)
add_dependencies(c64pack libc64pack)
target_include_directories(c64pack PRIVATE $<TARGET_PROPERTY:libc64pack,INTERFACE_INCLUDE_DIRECTORIES>)
set_target_properties(c64pack PROPERTIES LINK_LIBRARIES "$<TARGET_FILE:libc64pack>")
target_link_libraries(c64pack PRIVATE $<TARGET_NAME_IF_EXISTS:stb_image_code> ${static_libraries}
                                      Threads::Threads m)
target_link_options(c64pack PRIVATE -static-pie)
