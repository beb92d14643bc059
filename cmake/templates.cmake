# Embeds templates/ for `c64pack init`. Sets EMBEDDED_TEMPLATES.
set(template_dir ${PROJECT_SOURCE_DIR}/templates)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${template_dir} ${template_dir}/*)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/templates.txt CONTENT "${templates}")
list(TRANSFORM templates PREPEND ${template_dir}/)

set(EMBEDDED_TEMPLATES ${PROJECT_BINARY_DIR}/embedded_templates.c)
add_custom_command(
  OUTPUT ${EMBEDDED_TEMPLATES}
  COMMAND ${CMAKE_COMMAND} -DSOURCES=${template_dir} -DNAMES=${PROJECT_BINARY_DIR}/templates.txt
          -DOUTPUT=${EMBEDDED_TEMPLATES} -P ${PROJECT_SOURCE_DIR}/cmake/embed_templates.cmake
  DEPENDS ${templates} ${PROJECT_BINARY_DIR}/templates.txt cmake/embed_templates.cmake
  VERBATIM)
