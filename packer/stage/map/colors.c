#include "packer/stage/map/colors.h"

#include <string.h>

#include "packer/stage/graphics/shape.h"

enum { ANY_COLOR = (1 << CP_COLORS) - 1 };

/* The colours with which a glyph looks as it does now. */
static uint32_t colors_for_glyph(const cp_scheme *scheme, const uint8_t *bits, cp_tile_char as)
{
    const cp_cell look = cp_cell_draw(scheme, bits, as.screen, as.color);
    uint32_t colors = 0;
    for (unsigned color = 0; color < CP_COLORS; color++) {
        const cp_cell other = cp_cell_draw(scheme, bits, as.screen, (uint8_t)color);
        if (memcmp(&other, &look, sizeof look) == 0) colors |= 1U << color;
    }
    return colors;
}

static uint32_t colors_for(const cp_level *level, const cp_tile *tile, size_t index)
{
    const cp_tile_char as = tile->chars[index];
    if (as.glyph < level->charset->rom_count && as.glyph != ' ') return 1U << as.color;
    uint32_t colors =
        colors_for_glyph(&level->scheme, level->charset->glyphs.at[as.glyph].bits, as);
    for (size_t frame = 0; frame < tile->animation.milliseconds.count; frame++)
        colors &= colors_for_glyph(
            &level->scheme,
            tile->animation.bits + (frame * cp_tile_area(level) + index) * CP_GLYPH_BYTES, as);
    return colors;
}

static uint8_t pick(uint32_t colors, uint8_t preferred)
{
    return colors >> preferred & 1 ? preferred : cp_first_color(colors);
}

/* Narrows `colors` to those that suit all of a tile. */
static bool narrow(cp_ctx *ctx, const cp_level *level, const cp_tile *tile, const char *unit,
                   uint32_t *colors)
{
    for (uint32_t i = 0; tile->chars && i < cp_tile_area(level); i++) {
        const uint32_t own = colors_for(level, tile, i);
        if (!(own & *colors)) {
            cp_error(ctx, level->place,
                     "character %u,%u of tile %td needs the colour value %u, but the rest of the "
                     "%s needs %u",
                     i % cp_tile_columns(level), i / cp_tile_columns(level), tile - level->tiles.at,
                     tile->chars[i].color, unit, cp_first_color(*colors));
            return cp_help(ctx, "repaint it, or set 'color-per' to cell or char");
        }
        *colors &= own;
    }
    return true;
}

static bool per_tile(cp_ctx *ctx, const cp_level *level, cp_buf *out)
{
    CP_EACH (tile, level->tiles) {
        uint32_t colors = ANY_COLOR;
        if (!narrow(ctx, level, tile, "tile", &colors)) return false;
        cp_put_byte(ctx, out, pick(colors, tile->chars ? tile->chars[0].color : 0));
    }
    return true;
}

static bool per_map(cp_ctx *ctx, const cp_level *level, cp_buf *out)
{
    uint32_t colors = ANY_COLOR;
    uint8_t last = 0;
    CP_EACH (tile, level->tiles) {
        if (!narrow(ctx, level, tile, "map", &colors)) return false;
        if (tile->chars) last = tile->chars[0].color;
    }
    cp_put_byte(ctx, out, pick(colors, last));
    return true;
}

typedef struct {
    uint32_t colors;
    uint32_t copy; /* the same glyph for other colours, or 0 */
    uint8_t preferred;
} glyph_use;

typedef CP_VEC(glyph_use) glyph_uses;

/* Moves a character to the first copy of its glyph that can have one of `colors`. */
static bool settle(cp_ctx *ctx, cp_level *level, glyph_uses *uses, uint32_t colors, cp_tile_char *c)
{
    cp_charset *charset = level->charset;
    while (!uses->at || uses->count < charset->glyphs.count)
        CP_PUSH(ctx, *uses, (glyph_use){ANY_COLOR, 0, charset->glyphs.at[uses->count].color});
    for (; !(uses->at[c->glyph].colors & colors); c->glyph = uses->at[c->glyph].copy) {
        if (uses->at[c->glyph].copy) continue;
        if (c->glyph < charset->rom_count)
            return cp_error(ctx, level->place,
                            "the ROM's character %u has two colours, so 'color-per' cannot be char",
                            c->glyph);
        uses->at[c->glyph].copy = (uint32_t)uses->count;
        CP_PUSH(ctx, charset->glyphs, charset->glyphs.at[c->glyph]);
        CP_PUSH(ctx, *uses, (glyph_use){ANY_COLOR});
    }
    uses->at[c->glyph].colors &= colors;
    uses->at[c->glyph].preferred = c->color;
    return true;
}

static bool per_char(cp_ctx *ctx, cp_level *level, cp_buf *out)
{
    glyph_uses uses = {0};
    CP_EACH (tile, level->tiles) {
        cp_tile_detach(ctx, level, tile);
        for (size_t i = 0; tile->chars && i < cp_tile_area(level); i++)
            if (!settle(ctx, level, &uses, colors_for(level, tile, i), &tile->chars[i]))
                return false;
    }
    CP_EACH (use, uses) cp_put_byte(ctx, out, pick(use->colors, use->preferred));
    return true;
}

bool cp_unify_colors(cp_ctx *ctx, cp_level *level, cp_color_unit unit, cp_span *colors)
{
    if (cp_is_bitmap_mode(level->scheme.mode))
        return cp_error(ctx, level->request->place,
                        "in a bitmap project, 'color-per' must be cell");
    cp_buf out = {0};
    const bool ok = unit == CP_PER_CHAR   ? per_char(ctx, level, &out)
                    : unit == CP_PER_TILE ? per_tile(ctx, level, &out)
                                          : per_map(ctx, level, &out);
    *colors = cp_buf_span(out);
    return ok;
}
