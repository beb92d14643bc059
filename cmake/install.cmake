# The installed tree and its packages. The command finds share/c64pack from its own place in bin,
# so those two names are fixed and the tree can be moved.
install(TARGETS c64pack DESTINATION bin)
install(FILES ${RUNTIME_LIBRARY} DESTINATION share/c64pack/lib)
install(DIRECTORY runtime/include schemas DESTINATION share/c64pack)
install(DIRECTORY runtime/ DESTINATION share/c64pack/sources)
# The manual's links are relative, so all that they lead to goes with it.
install(DIRECTORY docs samples schemas DESTINATION share/doc/c64pack
        REGEX "/samples/[^/]+/(build|\\.c64pack-cache|[^/]+\\.(prg|d64|crt))$" EXCLUDE)
install(FILES README.md ARCHITECTURE.md CHANGELOG.md CONTRIBUTING.md LICENSE
        DESTINATION share/doc/c64pack)
install(FILES LICENSE DESTINATION share/doc/c64pack RENAME copyright)

# A static command holds other people's code, whose notices go with it.
if(IS_STATIC)
  foreach(library libc6 libexpat1 libjansson libpng libstb libzstd zlib1g)
    install(FILES /usr/share/doc/${library}-dev/copyright DESTINATION share/doc/c64pack/notices
            RENAME ${library} OPTIONAL)
  endforeach()
endif()

# Installs what the command writes when given the further arguments.
function(install_written_file destination name)
  set(file ${PROJECT_BINARY_DIR}/written/${name})
  add_custom_command(TARGET c64pack POST_BUILD COMMAND c64pack ${ARGN} -o ${file} VERBATIM)
  install(FILES ${file} DESTINATION ${destination})
endfunction()

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  install_written_file(share/man/man1 c64pack.1 manual)
  install_written_file(share/bash-completion/completions c64pack completion bash)
  install_written_file(share/zsh/site-functions _c64pack completion zsh)
  install_written_file(share/fish/vendor_completions.d c64pack.fish completion fish)
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(c64pack-config-version.cmake COMPATIBILITY SameMajorVersion
                                 ARCH_INDEPENDENT)
install(DIRECTORY cmake/package/ DESTINATION share/cmake/c64pack)
install(FILES ${PROJECT_BINARY_DIR}/c64pack-config-version.cmake DESTINATION share/cmake/c64pack)

set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
  # Debian's zsh looks in a folder of its own.
  install(FILES ${PROJECT_BINARY_DIR}/written/_c64pack DESTINATION share/zsh/vendor-completions
          OPTIONAL)
endif()
set(CPACK_PACKAGE_CONTACT "The c64pack authors")
set(CPACK_PACKAGE_DESCRIPTION "Converts pictures, sprites, maps and music, packs them, and builds
programs, disks and cartridges, with the 6502 code that loads and shows them.")
set(CPACK_PACKAGE_FILE_NAME c64pack-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cc65, make, vice")
if(NOT IS_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
