/* Writes a level's `info` plane. runtime/include/cp_map.inc names its fields. */
#include "packer/stage/graphics/shape.h"
#include "packer/stage/map/planes.h"

enum { D016_MULTICOLOR = 0x10, D011_ECM = 0x40, COPY_ROM_GLYPHS = 1 };

typedef struct {
    cp_ctx *ctx;
    cp_asset *asset;
    cp_buf bytes;
} writer;

static void put_address(writer *w, const char *plane, uint32_t offset)
{
    CP_PUSH(
        w->ctx, w->asset->fixups,
        (cp_fixup){CP_FIXUP_WORD, "info", (uint32_t)w->bytes.size, NULL, plane, (int32_t)offset,
                   cp_format(w->ctx, "the map's info plane (info=none drops it) points to its %s",
                             plane)});
    cp_put_le(w->ctx, &w->bytes, 0, 2);
}

static void put_address_or_zero(writer *w, const char *plane)
{
    if (cp_asset_plane(w->asset, plane))
        put_address(w, plane, 0);
    else
        cp_put_le(w->ctx, &w->bytes, 0, 2);
}

/* Eight low bytes and eight high bytes of i * step, for i below count. */
static void put_multiples(writer *w, size_t count, size_t step)
{
    for (unsigned shift = 0; shift <= 8; shift += 8)
        for (size_t i = 0; i < CP_MAX_TILE_SIDE; i++)
            cp_put_byte(w->ctx, &w->bytes, i < count ? (uint32_t)(i * step >> shift) : 0);
}

/* A character that shows nothing but the background. */
static cp_tile_char find_blank(cp_ctx *ctx, const cp_level *level, uint8_t color, bool is_fixed)
{
    cp_charset *charset = level->charset;
    if (charset->rom_count) return (cp_tile_char){' ', color};
    CP_EACH (glyph, charset->glyphs)
        if (!glyph->animated && !cp_glyph_read(glyph->bits))
            return (cp_tile_char){(uint32_t)(glyph - charset->glyphs.at), color};
    const uint8_t background = level->scheme.color[0];
    const bool can_hide =
        !is_fixed && (level->scheme.mode != CP_MODE_CHARS_MC || background < CP_MULTICOLOR_BIT);
    if (can_hide || charset->glyphs.count >= cp_code_limit(level))
        return (cp_tile_char){0, background};
    CP_PUSH(ctx, charset->glyphs, (cp_glyph){0});
    return (cp_tile_char){(uint32_t)charset->glyphs.count - 1, color};
}

void cp_add_info(cp_ctx *ctx, const cp_level *level, uint8_t color, cp_asset *asset)
{
    writer w = {ctx, asset};
    const uint32_t columns = cp_tile_columns(level), rows = cp_tile_rows(level);
    const cp_mode mode = level->scheme.mode;
    const cp_tile_char blank = find_blank(ctx, level, color, !cp_asset_plane(asset, "color"));
    put_address(&w, "map", 0);
    put_address(&w, "tiles", 0);
    put_address_or_zero(&w, "color");
    put_address(&w, "materials", 0);
    put_address(&w, "charset", 0);
    cp_put_le(ctx, &w.bytes, level->width, 2);
    cp_put_le(ctx, &w.bytes, level->height, 2);
    cp_put_le(ctx, &w.bytes, level->tiles.count, 2);
    cp_put_byte(ctx, &w.bytes, columns);
    cp_put_byte(ctx, &w.bytes, rows);
    cp_put_byte(ctx, &w.bytes,
                mode == CP_MODE_CHARS_MC    ? D016_MULTICOLOR
                : mode == CP_MODE_CHARS_ECM ? D011_ECM
                                            : 0);
    cp_put(ctx, &w.bytes, level->scheme.color, sizeof level->scheme.color);
    cp_put_byte(ctx, &w.bytes, color);
    cp_put_byte(ctx, &w.bytes, blank.glyph);
    cp_put_byte(ctx, &w.bytes, blank.color);
    cp_put_le(ctx, &w.bytes, level->charset->rom_count ? COPY_ROM_GLYPHS : 0, 2);
    put_address_or_zero(&w, "objects");
    put_address_or_zero(&w, "anims");
    cp_put_le(ctx, &w.bytes, level->width * columns, 2);
    cp_put_le(ctx, &w.bytes, level->height * rows, 2);
    put_multiples(&w, columns, level->tiles.count);
    put_multiples(&w, rows, columns * level->tiles.count);
    for (uint32_t row = 0; row < level->height; row++) put_address(&w, "map", row * level->width);
    CP_PUSH(ctx, asset->planes, (cp_plane){"info", CP_PLANE_DATA, cp_buf_span(w.bytes)});
}
