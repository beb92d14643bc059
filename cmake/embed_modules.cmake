# Writes the object files named in OBJECTS/embedded.txt as C arrays, to OUTPUT, with what the
# first two lines of their sources under SOURCES say.
file(STRINGS ${OBJECTS}/embedded.txt modules)
set(number 0)
foreach(module IN LISTS modules)
  get_filename_component(name ${module} NAME_WLE)
  string(REGEX REPLACE "/.*" "" folder ${module})
  file(READ ${OBJECTS}/${name}.o hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND arrays "static const uint8_t m${number}[] = \"${bytes}\";\n")
  file(READ ${SOURCES}/${module} head LIMIT 512)
  string(REGEX REPLACE "[\\\"\\\\?]" "\\\\\\0" head "${head}")
  set(listing "")
  if(head MATCHES "^; ([^\r\n]*)\r?\n; Cycles: +([^\r\n]*)")
    set(listing ", \"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_2}\"")
  endif()
  string(APPEND rows
         "    {\"${name}\", \"${folder}\", {m${number}, sizeof m${number} - 1}${listing}},\n")
  math(EXPR number "${number} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"packer/cpu/modules.h\"
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
${arrays}const cp_module cp_modules[] = {\n${rows}    {0},\n};\n")
