# What find_package(c64pack) gives: the target c64pack::c64pack, the paths c64pack_LIBRARY and
# c64pack_INCLUDE_DIR, and the function c64pack_add.
if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "c64pack needs CMake 3.20 or later")
endif()
cmake_policy(VERSION 3.20)

get_filename_component(c64pack_PREFIX "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(c64pack_PREFIX "${c64pack_PREFIX}/../../.." ABSOLUTE)
set(c64pack_LIBRARY "${c64pack_PREFIX}/share/c64pack/lib/c64pack.lib")
set(c64pack_INCLUDE_DIR "${c64pack_PREFIX}/share/c64pack/include")
if(NOT TARGET c64pack::c64pack)
  add_executable(c64pack::c64pack IMPORTED)
  set_property(TARGET c64pack::c64pack PROPERTY IMPORTED_LOCATION "${c64pack_PREFIX}/bin/c64pack")
  if(CMAKE_HOST_WIN32)
    set_property(TARGET c64pack::c64pack APPEND_STRING PROPERTY IMPORTED_LOCATION .exe)
  endif()
endif()

# c64pack_add(COMMAND SOURCE OUTPUT [TARGET name] [PLANES name...] [OPTIONS word...]
#             [DEPENDS file...])
#
# Adds a rule for `c64pack COMMAND SOURCE -o OUTPUT`, which runs again when any file that it read
# changes. With PLANES, OUTPUT is a stage's prefix, and the rule makes OUTPUT.PLANE.bin for each.
function(c64pack_add command source output)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" TARGET "PLANES;OPTIONS;DEPENDS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "c64pack_add: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(NOT command STREQUAL "table") # whose source is a formula's name
    cmake_path(ABSOLUTE_PATH source)
    list(APPEND arg_DEPENDS "${source}")
  endif()
  cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  set(files "${output}")
  if(arg_PLANES)
    list(TRANSFORM arg_PLANES PREPEND "${output}." OUTPUT_VARIABLE files)
    list(TRANSFORM files APPEND .bin)
    list(APPEND files "${output}.meta.json")
  endif()
  list(GET files 0 first)
  add_custom_command(
    OUTPUT ${files}
    COMMAND ${CMAKE_COMMAND} -E env "C64PACK_CACHE=${CMAKE_BINARY_DIR}/c64pack-cache"
            $<TARGET_FILE:c64pack::c64pack> ${command} "${source}" -o "${output}" --quiet
            --depfile "${output}.d" ${arg_OPTIONS}
    COMMAND ${CMAKE_COMMAND} "-DDEPFILE=${output}.d" "-DOUTPUT=${first}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/retarget-depfile.cmake"
    DEPENDS c64pack::c64pack ${arg_DEPENDS}
    DEPFILE "${output}.d"
    VERBATIM)
  if(arg_TARGET)
    add_custom_target(${arg_TARGET} ALL DEPENDS ${files})
  endif()
endfunction()
