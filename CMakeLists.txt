cmake_minimum_required(VERSION 3.20)
project(c64pack VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Asset pipeline and media packer for Commodore 64 games")

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(C64PACK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(C64PACK_STATIC "Link the command statically, where the libraries allow it" ON)
option(C64PACK_WERROR "Make compiler warnings errors" OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
                    $<$<BOOL:${C64PACK_WERROR}>:-Werror>)
set(STRICT_WARNINGS -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wwrite-strings -Wcast-qual -Wformat=2 -Wundef -Wvla)
if(MINGW)
  # GCC would check formats against Microsoft's printf, but _XOPEN_SOURCE selects MinGW's own.
  # MinGW's isfinite() converts to float in a branch that is never taken.
  list(APPEND STRICT_WARNINGS -Wno-format -Wno-float-conversion)
endif()
if(C64PACK_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET libpng jansson zlib expat libzstd)
include(cmake/stb.cmake)

include(cmake/runtime.cmake)
include(cmake/templates.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS formats/*.c packer/*.c)
file(GLOB cli_sources CONFIGURE_DEPENDS packer/cli/*.c)
list(REMOVE_ITEM library_sources ${cli_sources})

# The cache must not hand one version's results to another.
set(fingerprint ${PROJECT_BINARY_DIR}/fingerprint.c)
file(GLOB_RECURSE library_headers CONFIGURE_DEPENDS formats/*.h packer/*.h)
add_custom_command(
  OUTPUT ${fingerprint}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${fingerprint}
          -P ${PROJECT_SOURCE_DIR}/cmake/fingerprint.cmake
  DEPENDS ${library_sources} ${library_headers} ${EMBEDDED_MODULES}
  VERBATIM)

add_library(libc64pack STATIC ${library_sources} ${EMBEDDED_MODULES} ${EMBEDDED_TEMPLATES}
                              ${fingerprint})
set_target_properties(libc64pack PROPERTIES OUTPUT_NAME c64pack)
target_include_directories(libc64pack PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(libc64pack PRIVATE ${STRICT_WARNINGS})
target_link_libraries(libc64pack PUBLIC PkgConfig::LIBRARIES stb_image Threads::Threads m)
add_dependencies(libc64pack runtime)

add_executable(c64pack ${cli_sources})
target_compile_definitions(c64pack PRIVATE CP_VERSION="${PROJECT_VERSION}")
target_compile_options(c64pack PRIVATE ${STRICT_WARNINGS})
target_link_libraries(c64pack PRIVATE libc64pack)
include(cmake/linking.cmake)
include(cmake/install.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
