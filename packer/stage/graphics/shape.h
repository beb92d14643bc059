/* shape.h: a cell as one bit mask for each colour, on which the modes' rules are a few logical
 * operations. A mask has the layout of a glyph, with the first row in its top byte. */
#ifndef CP_SHAPE_H
#define CP_SHAPE_H

#include "packer/stage/graphics/cell.h"

/* The right pixel of every multicolour pair, which is also the pair's low bit. */
#define CP_LOW_BITS UINT64_C(0x5555555555555555)

enum { CP_OWN_COLORS = 0xff }; /* those that a cell can have for itself in chars-mc */

typedef struct {
    uint64_t mask[CP_COLORS + 1]; /* the last is CP_CLEAR's */
    uint32_t colors;              /* a bit for each colour that is there, without CP_CLEAR */
    uint32_t split;               /* those that fill only half of some pair */
    uint32_t uses;                /* how many cells look like this */
} cp_shape;

static inline unsigned cp_count_colors(uint32_t colors)
{
    return (unsigned)__builtin_popcount(colors);
}

/* `colors` is not empty. */
static inline uint8_t cp_first_color(uint32_t colors)
{
    return (uint8_t)__builtin_ctz(colors);
}

cp_shape cp_shape_of(const cp_cell *cell);
/* The pixels that show `color`, the clear ones included if it is the background. */
uint64_t cp_shape_mask(const cp_shape *shape, const cp_scheme *scheme, uint8_t color);
/* The colours that show, the background included if some pixel is clear. */
uint32_t cp_shape_colors(const cp_shape *shape, const cp_scheme *scheme);
/* The scheme's own colours. */
uint32_t cp_scheme_colors(const cp_scheme *scheme);
/* Whether the scheme can show the cell, given a free choice of its bytes. */
bool cp_shape_fits(const cp_shape *shape, const cp_scheme *scheme);

/* Spelled out, so that compilers make it one load. */
static inline uint64_t cp_glyph_read(const uint8_t *b)
{
    return (uint64_t)b[0] << 56 | (uint64_t)b[1] << 48 | (uint64_t)b[2] << 40 |
           (uint64_t)b[3] << 32 | (uint64_t)b[4] << 24 | (uint64_t)b[5] << 16 |
           (uint64_t)b[6] << 8 | b[7];
}

void cp_glyph_write(uint8_t *bytes, uint64_t glyph);

#endif
