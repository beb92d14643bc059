/* petscii.h: Unicode text in the C64's two character codes. */
#ifndef CP_PETSCII_H
#define CP_PETSCII_H

#include "formats/base/text.h"

typedef struct {
    bool screen_codes; /* else PETSCII */
    bool mixed_case;   /* for the ROM's second set; else both cases become capitals */
} cp_petscii_opts;

/* Appends one line of UTF-8. {NUMBER} stands for that byte. A character that the C64 lacks is an
 * error at `place`. */
bool cp_petscii_encode(cp_ctx *ctx, cp_span line, cp_petscii_opts opts, cp_place place,
                       cp_buf *out);

#endif
