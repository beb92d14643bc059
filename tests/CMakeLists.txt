pkg_check_modules(CHECK IMPORTED_TARGET check)
# The distribution's interpreter is the one that has the packages from scripts/setup.
find_program(PYTHON python3 HINTS /usr/bin)

# The command builds without these, but the tests must not seem to pass.
if(NOT CHECK_FOUND OR NOT PYTHON)
  message(WARNING "The tests need Check and Python. To do without, set -DBUILD_TESTING=OFF.")
  add_test(NAME check_and_python_are_installed COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC libc64pack)

add_library(test_main OBJECT unit/main.c)
target_link_libraries(test_main PUBLIC test_support PkgConfig::CHECK)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source IN LISTS unit_tests)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_main)
  add_test(NAME unit/${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

file(GLOB e2e_tests CONFIGURE_DEPENDS e2e/test_*.py)
if(C64PACK_SANITIZE)
  # These compile and package the command anew, which shows a sanitizer nothing.
  list(FILTER e2e_tests EXCLUDE REGEX "/test_(clone|install)\\.py$")
endif()
foreach(source IN LISTS e2e_tests)
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME e2e/${name} COMMAND ${PYTHON} -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
  set_tests_properties(e2e/${name} PROPERTIES ENVIRONMENT C64PACK_BUILD=${PROJECT_BINARY_DIR})
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scripts/benchmarks/*.c)
foreach(source IN LISTS benchmarks)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE test_support)
endforeach()

add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.c)
target_link_libraries(fuzzer PRIVATE test_support -fsanitize=fuzzer)
