# Writes the object files named in OBJECTS/embedded.txt as C arrays, to OUTPUT.
file(STRINGS ${OBJECTS}/embedded.txt modules)
set(number 0)
foreach(module IN LISTS modules)
  get_filename_component(name ${module} NAME_WLE)
  string(REGEX REPLACE "/.*" "" folder ${module})
  file(READ ${OBJECTS}/${name}.o hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND arrays "static const uint8_t m${number}[] = \"${bytes}\";\n")
  string(APPEND rows "    {\"${name}\", \"${folder}\", {m${number}, sizeof m${number} - 1}},\n")
  math(EXPR number "${number} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"packer/cpu/modules.h\"
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
${arrays}const cp_module cp_modules[] = {\n${rows}    {0},\n};\n")
