# Writes the files under SOURCES that the file NAMES lists as C, to OUTPUT.
file(READ ${NAMES} names)
foreach(name IN LISTS names)
  file(SIZE ${SOURCES}/${name} size)
  file(READ ${SOURCES}/${name} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND rows "    {\"${name}\", {(const uint8_t *)\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"packer/build/starter.h\"
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
const cp_file cp_templates[] = {\n${rows}    {0},\n};\n")
