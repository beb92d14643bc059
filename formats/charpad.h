/* charpad.h: read a CharPad project (.ctm) of version 5 to 9. */
#ifndef CP_CHARPAD_H
#define CP_CHARPAD_H

#include "formats/base/bytes.h"

typedef enum {
    CP_CHARPAD_TEXT_HIRES,
    CP_CHARPAD_TEXT_MULTICOLOR,
    CP_CHARPAD_TEXT_ECM,
    CP_CHARPAD_BITMAP_HIRES,
    CP_CHARPAD_BITMAP_MULTICOLOR,
} cp_charpad_mode;

typedef enum { CP_CHARPAD_GLOBAL, CP_CHARPAD_PER_TILE, CP_CHARPAD_PER_CHAR } cp_charpad_method;

/* What goes to colour RAM and, in the bitmap modes, to screen RAM. */
typedef struct {
    uint8_t color, screen;
} cp_charpad_color;

typedef struct {
    const uint8_t *bits;
    uint8_t material;
    cp_charpad_color color; /* the project's, unless the method is per character */
} cp_charpad_char;

typedef struct {
    uint16_t *chars;        /* row by row */
    cp_charpad_color color; /* only if the method is per tile */
    uint8_t tag;
    const char *name; /* "" if it has none; not always UTF-8 */
} cp_charpad_tile;

/* Every character and tile number in it exists. In ECM a character's number is its screen code. */
typedef struct {
    uint8_t version;
    cp_charpad_mode mode;
    cp_charpad_method method;
    uint8_t backgrounds[4];          /* $d021 up */
    uint32_t char_count, tile_count; /* no tiles: the map holds characters */
    cp_charpad_char *chars;
    cp_charpad_tile *tiles;
    uint32_t tile_width, tile_height, width, height;
    uint16_t *map;
} cp_charpad;

bool cp_is_charpad(cp_span content);
bool cp_charpad_read(cp_ctx *ctx, cp_file file, cp_charpad *project);

#endif
