/* cell.h: the VIC-II's graphics modes, and 8x8 cells drawn in them. */
#ifndef CP_CELL_H
#define CP_CELL_H

#include "packer/stage/graphics/palette.h"

typedef enum {
    CP_MODE_KOALA,
    CP_MODE_HIRES,
    CP_MODE_CHARS_HIRES,
    CP_MODE_CHARS_MC, /* with hires cells mixed in */
    CP_MODE_CHARS_ECM,
    CP_MODE_COUNT
} cp_mode;

/* By cp_mode, NULL-ended. */
extern const char *const cp_mode_names[CP_MODE_COUNT + 1];

enum {
    CP_CELL_SIDE = 8,
    CP_CELL_PIXELS = 64,
    CP_GLYPH_BYTES = 8,
    CP_SCHEME_COLORS = 4,
    CP_MULTICOLOR_BIT = 8, /* of a character's colour */
    CP_ECM_GLYPHS = 64,
};

/* What all cells of a picture have in common. */
typedef struct {
    cp_mode mode;
    uint8_t color[CP_SCHEME_COLORS]; /* $d021 up: the background, then the shared colours */
} cp_scheme;

/* Colour numbers, row by row. A pixel of CP_CLEAR shows the background. */
typedef struct {
    uint8_t pixel[CP_CELL_PIXELS];
} cp_cell;

static inline bool cp_is_bitmap_mode(cp_mode mode)
{
    return mode <= CP_MODE_HIRES;
}

/* How many glyphs a character mode has. */
static inline size_t cp_code_count(cp_mode mode)
{
    return mode == CP_MODE_CHARS_ECM ? CP_ECM_GLYPHS : 256;
}

/* How many of a scheme's colours the mode uses. */
size_t cp_scheme_size(cp_mode mode);

/* The cell whose top left pixel is x,y. It must lie within the picture. */
cp_cell cp_cell_get(const cp_picture *picture, uint32_t x, uint32_t y);
void cp_cell_put(cp_picture *picture, uint32_t x, uint32_t y, const cp_cell *cell);

/* What the VIC-II shows for eight bytes of bitmap or glyph, with these bytes in screen and colour
 * RAM. Of a character's screen byte only ECM's two top bits matter. */
cp_cell cp_cell_draw(const cp_scheme *scheme, const uint8_t *bits, uint8_t screen, uint8_t color);

/* Adds the meta file's "mode", "background" and "shared_colors", as far as the mode has them, and
 * the constants background, d022 to d024, and the mode's d011 and d016. */
void cp_scheme_report(cp_ctx *ctx, const cp_scheme *scheme, cp_asset *asset);

#endif
