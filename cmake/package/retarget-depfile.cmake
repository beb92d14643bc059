# Makes OUTPUT the one target in DEPFILE. Ninja distrusts a depfile that names outputs which the
# rule has not declared, such as a save disk.
file(READ "${DEPFILE}" rules)
set(inputs "")
if(rules MATCHES ":( \\\\\n([^\n]+\n)+)")
  string(REPLACE "$(strip =)" "=" inputs "${CMAKE_MATCH_1}")
  string(REPLACE "\\:" ":" inputs "${inputs}")
endif()
string(REGEX REPLACE "([ #])" "\\\\\\1" target "${OUTPUT}")
file(WRITE "${DEPFILE}" "${target}:${inputs}\n")
