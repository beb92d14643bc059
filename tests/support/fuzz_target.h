/* fuzz_target.h: feed any bytes to one of c64pack's readers, for the fuzzer and the seeded test. */
#ifndef CP_FUZZ_TARGET_H
#define CP_FUZZ_TARGET_H

#include "formats/base/bytes.h"

/* `target` is a stage, "list", "stream", "image" or "sfx". The path gives the extension, and the
 * folder of the files that the content names. Returns whether the content was accepted, and aborts
 * if it was refused without a message or because of an internal fault. Nothing is written. */
bool fuzz_target(const char *target, cp_file file);

#endif
