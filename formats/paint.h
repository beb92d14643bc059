/* paint.h: the files of the C64's own paint programs: Koala, Art Studio and Advanced Art Studio. */
#ifndef CP_PAINT_H
#define CP_PAINT_H

#include "formats/base/bytes.h"

enum { CP_PAINT_CELLS = 1000, CP_PAINT_BITMAP_SIZE = 8000 };

typedef struct {
    bool multicolor;
    uint8_t *bitmap, *screen;
    uint8_t *color;             /* only if multicolour; the high nibbles are 0 */
    uint8_t background, border; /* a file without a border gives its background for both */
} cp_painting;

/* Tells the format by the length, since extensions and load addresses vary. Says nothing, and
 * returns false if the length is none of theirs. */
bool cp_paint_parse(cp_ctx *ctx, cp_span content, cp_painting *painting);
/* A Koala file, or for hires an Art Studio one. */
cp_span cp_paint_write(cp_ctx *ctx, const cp_painting *painting);

#endif
