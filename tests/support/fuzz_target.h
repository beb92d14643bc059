/* fuzz_target.h: feed any bytes to one of c64pack's readers, for the fuzzer and the seeded test. */
#ifndef CP_FUZZ_TARGET_H
#define CP_FUZZ_TARGET_H

#include "formats/base/bytes.h"

/* `target` is one of these:
 *   STAGE [OPTION=VALUE...]  that stage's source
 *   list [MEDIUM]            a list, for its symbols or for that medium
 *   named LIST [MEDIUM]      a file that the list names, such as a tileset; it is written to its
 * path stream, image, sfx, picture, palette The path gives the extension, and the folder of the
 * files that the content names. Returns whether the content was accepted, and aborts if it was
 * refused without a message or because of an internal fault. */
bool fuzz_target(const char *target, cp_file file);

#endif
