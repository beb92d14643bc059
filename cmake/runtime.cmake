# Assembles runtime/ into modules, for embedding and for c64pack.lib. Sets EMBEDDED_MODULES.
find_program(CA65 ca65 REQUIRED)
find_program(AR65 ar65 REQUIRED)

set(runtime_dir ${PROJECT_SOURCE_DIR}/runtime)
set(object_dir ${PROJECT_BINARY_DIR}/runtime)
file(MAKE_DIRECTORY ${object_dir})
file(GLOB_RECURSE modules CONFIGURE_DEPENDS RELATIVE ${runtime_dir} ${runtime_dir}/*.s)
file(GLOB_RECURSE includes CONFIGURE_DEPENDS ${runtime_dir}/*.inc)

foreach(module IN LISTS modules)
  get_filename_component(name ${module} NAME_WLE)
  set(object ${object_dir}/${name}.o)
  add_custom_command(
    OUTPUT ${object}
    COMMAND ${CA65} --cpu 6502X -I include -I . -o ${object} ${module}
    WORKING_DIRECTORY ${runtime_dir}
    DEPENDS ${runtime_dir}/${module} ${includes}
    COMMENT "Assembling ${module}"
    VERBATIM)
  # The C wrappers are only for cc65, and boot code, loaders and viewers only for c64pack itself.
  if(NOT module MATCHES "^c/")
    list(APPEND embedded_objects ${object})
    string(APPEND embedded_list "${module}\n")
  endif()
  if(NOT module MATCHES "^(headers|loader|sfx|view)/")
    list(APPEND library_objects ${name}.o)
  endif()
endforeach()

set(EMBEDDED_MODULES ${PROJECT_BINARY_DIR}/embedded_modules.c)
file(CONFIGURE OUTPUT ${object_dir}/embedded.txt CONTENT "${embedded_list}")
add_custom_command(
  OUTPUT ${EMBEDDED_MODULES}
  COMMAND ${CMAKE_COMMAND} -DSOURCES=${runtime_dir} -DOBJECTS=${object_dir} -DOUTPUT=${EMBEDDED_MODULES}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_modules.cmake
  DEPENDS ${embedded_objects} ${object_dir}/embedded.txt cmake/embed_modules.cmake
  VERBATIM)

set(RUNTIME_LIBRARY ${PROJECT_BINARY_DIR}/c64pack.lib)
list(TRANSFORM library_objects PREPEND ${object_dir}/ OUTPUT_VARIABLE library_paths)
add_custom_command(
  OUTPUT ${RUNTIME_LIBRARY}
  COMMAND ${CMAKE_COMMAND} -E rm -f ${RUNTIME_LIBRARY}
  COMMAND ${AR65} r ${RUNTIME_LIBRARY} ${library_objects}
  WORKING_DIRECTORY ${object_dir}
  DEPENDS ${library_paths}
  VERBATIM)
# `c64pack library` looks for the headers beside the library.
file(CREATE_LINK ${runtime_dir}/include ${PROJECT_BINARY_DIR}/include SYMBOLIC)
add_custom_target(runtime ALL DEPENDS ${RUNTIME_LIBRARY} ${EMBEDDED_MODULES})
