/* stored.h: what a medium finds in an image that c64pack made, for `ls` and `extract`. */
#ifndef CP_STORED_H
#define CP_STORED_H

#include "formats/base/text.h"

typedef struct {
    uint16_t id;
    cp_span bytes; /* from its first record to at least its last; empty if on another disk */
} cp_stored_load;

typedef struct {
    const char *medium; /* its name in cp_media */
    const char *title;  /* or NULL */
    cp_span names;      /* as cp_script has them; may be empty */
    CP_VEC(cp_stored_load) loads;
    CP_VEC(cp_span) rom_banks; /* those of the entries that stay in ROM */
    const char *summary;       /* lines on the use of banks or blocks, or NULL */
} cp_stored;

#endif
