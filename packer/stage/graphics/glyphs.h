/* glyphs.h: code cells as characters of one scheme, with as few glyphs as can be found. */
#ifndef CP_GLYPHS_H
#define CP_GLYPHS_H

#include "packer/stage/graphics/shape.h"
#include "packer/stage/graphics/solve.h"

/* One way to draw a cell. */
typedef struct {
    uint64_t glyph;
    uint8_t color, bank;
    bool found;
} cp_coding;

/* Finds the colour and bank with which `glyph` draws the shape, if there are any. */
cp_coding cp_coding_with(const cp_shape *shape, const cp_scheme *scheme, uint64_t glyph);
/* The glyphs of `charset`, 256 at most, that draw the shape in some scheme or other, as a byte for
 * each one's number. */
cp_span cp_suitable_glyphs(cp_ctx *ctx, const cp_shape *shape, cp_span charset);
/* The first coding with one of those glyphs that lies within `charset`; one that needs no trick is
 * preferred. */
cp_coding cp_coding_from(const cp_shape *shape, const cp_scheme *scheme, cp_span charset,
                         cp_span suitable);
/* Whether any pixel shows the coding's colour. */
bool cp_coding_shows_color(const cp_coding *coding, cp_mode mode);

/* Codes each shape that fits the scheme, and returns the number of different glyphs. It tries
 * harder while that is above `limit`. For `plain` see cp_solve_opts. */
size_t cp_code_shapes(const cp_shape *shapes, size_t count, const cp_scheme *scheme, size_t limit,
                      bool plain, cp_coding *codings);

#endif
