# Writes a hash of the sources under ROOT, as C, to OUTPUT.
file(GLOB_RECURSE sources ${ROOT}/formats/* ${ROOT}/packer/* ${ROOT}/runtime/*)
foreach(source IN LISTS sources)
  file(SHA1 ${source} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA1 hash "${hashes}")
file(WRITE ${OUTPUT} "#include \"packer/build/cache.h\"\nconst char cp_fingerprint[] = \"${hash}\";\n")
