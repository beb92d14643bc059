/* Shows a level: as a picture, or through a viewer on the C64. */
#include <string.h>

#include "packer/stage/map/compact.h"
#include "packer/stage/map/planes.h"

enum {
    MAX_PREVIEW_PIXELS = 1 << 28,
    MAX_PREVIEW_SIDE = 1000000, /* libpng writes no more */
    SCREEN_COLUMNS = 40,
    SCREEN_ROWS = 25,
    SCREEN_CELLS = SCREEN_COLUMNS * SCREEN_ROWS,
    MAX_VIEWED_BYTES = 36 << 10, /* leaves room for the viewer and the packed program */
};

static cp_tile_char char_at(const cp_level *level, uint32_t column, uint32_t row)
{
    const uint32_t columns = cp_tile_columns(level), rows = cp_tile_rows(level);
    const cp_tile *tile =
        &level->tiles.at[level->cells[row / rows * level->width + column / columns]];
    return tile->chars[row % rows * columns + column % columns];
}

bool cp_add_preview(cp_ctx *ctx, const cp_level *level, cp_asset *asset)
{
    static const uint8_t box[CP_GLYPH_BYTES] = {0xfc, 0xcc, 0xcc, 0xcc, 0xcc, 0xcc, 0xfc, 0};
    const uint64_t width = (uint64_t)level->width * level->cell_width;
    const uint64_t height = (uint64_t)level->height * level->cell_height;
    if (CP_MAX(width, height) > MAX_PREVIEW_SIDE || width * height > MAX_PREVIEW_PIXELS || !width ||
        !height)
        return level->request->purpose != CP_FOR_FILES ||
               cp_error(ctx, level->place,
                        "the map has %llux%llu pixels; a picture has 1 to %d, and %d a side",
                        (unsigned long long)width, (unsigned long long)height, MAX_PREVIEW_PIXELS,
                        MAX_PREVIEW_SIDE);
    asset->preview = cp_picture_new(ctx, &level->palette, (uint32_t)width, (uint32_t)height);
    const cp_charset *charset = level->charset;
    /* The last look of each glyph, which is nearly always the next one too. */
    struct look {
        uint32_t colors;
        cp_cell cell;
    } *looks = CP_NEW(ctx, struct look, charset->glyphs.count);
    bool lacks_rom = false;
    for (uint32_t row = 0; row < height / CP_CELL_SIDE; row++)
        for (uint32_t column = 0; column < width / CP_CELL_SIDE; column++) {
            const cp_tile_char c = char_at(level, column, row);
            const uint32_t colors = 1U << 16 | (uint32_t)c.screen << 8 | c.color;
            const bool unknown =
                c.glyph < charset->rom_count && !charset->rom_known && c.glyph != ' ';
            const uint8_t *bits = unknown ? box : charset->glyphs.at[c.glyph].bits;
            if (looks[c.glyph].colors != colors)
                looks[c.glyph] =
                    (struct look){colors, cp_cell_draw(&level->scheme, bits, c.screen, c.color)};
            cp_cell_put(&asset->preview, column * CP_CELL_SIDE, row * CP_CELL_SIDE,
                        &looks[c.glyph].cell);
            lacks_rom |= unknown;
        }
    if (lacks_rom) {
        cp_warning(ctx, level->place,
                   "the picture shows boxes for the characters of the C64's ROM");
        cp_help(ctx, "name a character ROM file with the option 'rom'");
    }
    return true;
}

static void say_part(cp_ctx *ctx, const cp_level *level, uint32_t columns, uint32_t rows)
{
    if (columns < level->width * cp_tile_columns(level) ||
        rows < level->height * cp_tile_rows(level))
        cp_warning(ctx, level->place, "the viewer has room for only the top left %ux%u characters",
                   columns, rows);
}

/* The top left screen, for the viewer of pictures. */
static void add_bitmap(cp_ctx *ctx, const cp_level *level, cp_asset *asset)
{
    const uint32_t columns = CP_MIN(level->width * cp_tile_columns(level), SCREEN_COLUMNS);
    const uint32_t rows = CP_MIN(level->height * cp_tile_rows(level), SCREEN_ROWS);
    uint8_t *bitmap = CP_NEW(ctx, uint8_t, SCREEN_CELLS * CP_GLYPH_BYTES);
    uint8_t *screen = CP_NEW(ctx, uint8_t, SCREEN_CELLS),
            *color = CP_NEW(ctx, uint8_t, SCREEN_CELLS);
    for (uint32_t i = 0; i < rows * SCREEN_COLUMNS; i++) {
        if (i % SCREEN_COLUMNS >= columns) continue;
        const cp_tile_char c = char_at(level, i % SCREEN_COLUMNS, i / SCREEN_COLUMNS);
        memcpy(bitmap + i * CP_GLYPH_BYTES, level->charset->glyphs.at[c.glyph].bits,
               CP_GLYPH_BYTES);
        screen[i] = c.screen;
        color[i] = c.color;
    }
    CP_PUSH(ctx, asset->planes,
            (cp_plane){"bitmap", CP_PLANE_BITMAP, {bitmap, SCREEN_CELLS * CP_GLYPH_BYTES}});
    CP_PUSH(ctx, asset->planes, (cp_plane){"screen", CP_PLANE_SCREEN, {screen, SCREEN_CELLS}});
    CP_PUSH(ctx, asset->planes, (cp_plane){"color", CP_PLANE_DATA, {color, SCREEN_CELLS}});
    static const char *const registers[] = {"border", "background", "d022", "d023", "d024"};
    for (size_t i = 0; i < CP_COUNT(registers); i++)
        if (cp_symbol_value(&asset->constants, registers[i]) < 0)
            cp_asset_constant(ctx, asset, registers[i], 0);
    asset->viewer = "view-picture";
    say_part(ctx, level, columns, rows);
}

/* The same pixels in tiles of one character. */
static cp_level *as_single_chars(cp_ctx *ctx, const cp_level *level)
{
    cp_level *flat = cp_level_part(ctx, level, 0, 0, 0, 0);
    flat->width = CP_MIN(level->width * cp_tile_columns(level), CP_BYTE_VALUES);
    flat->height = CP_MIN(level->height * cp_tile_rows(level), CP_BYTE_VALUES);
    flat->cell_width = flat->cell_height = CP_CELL_SIDE;
    flat->cells = CP_NEW(ctx, uint16_t, cp_cell_count(flat));
    flat->tiles.count = 0;
    cp_tile_char *chars = CP_NEW(ctx, cp_tile_char, cp_cell_count(flat));
    for (uint32_t i = 0; i < cp_cell_count(flat); i++) {
        chars[i] = char_at(level, i % flat->width, i / flat->width);
        flat->cells[i] = (uint16_t)i;
        CP_PUSH(ctx, flat->tiles, (cp_tile){&chars[i], .source_id = -1});
    }
    return flat;
}

static bool fits(const cp_level *part)
{
    const size_t bytes =
        cp_cell_count(part) + 2 * (part->height + part->tiles.count * cp_tile_area(part));
    return !cp_runtime_obstacle(part) && bytes <= MAX_VIEWED_BYTES &&
           part->charset->glyphs.count <= cp_code_limit(part);
}

/* Shrinks the level towards its top left screen until the viewer can take it. */
static cp_level *part_that_fits(cp_ctx *ctx, const cp_level *level)
{
    const uint32_t least_width = (SCREEN_COLUMNS - 1) / cp_tile_columns(level) + 1;
    const uint32_t least_height = (SCREEN_ROWS - 1) / cp_tile_rows(level) + 1;
    for (uint32_t width = level->width, height = level->height;;) {
        cp_level *part = cp_level_part(ctx, level, 0, 0, width, height);
        cp_drop_unused_tiles(ctx, part, true);
        cp_gather_glyphs(ctx, &part, 1, true);
        cp_merge_tiles(ctx, part);
        if (fits(part) || (width <= least_width && height <= least_height)) return part;
        cp_free(part->cells);
        if ((uint64_t)width * least_height > (uint64_t)height * least_width)
            width = CP_MAX(width * 3 / 4, least_width);
        else
            height = CP_MAX(height * 3 / 4, least_height);
    }
}

bool cp_add_for_viewer(cp_ctx *ctx, const cp_level *level, cp_asset *asset)
{
    if (!cp_cell_count(level)) return cp_error(ctx, level->place, "the map is empty");
    if (cp_is_bitmap_mode(level->scheme.mode)) {
        add_bitmap(ctx, level, asset);
        return true;
    }
    const bool has_large_tiles =
        cp_tile_columns(level) > CP_MAX_TILE_SIDE || cp_tile_rows(level) > CP_MAX_TILE_SIDE;
    cp_level *part = part_that_fits(ctx, has_large_tiles ? as_single_chars(ctx, level) : level);
    if (!cp_add_level_planes(ctx, part, asset) || !cp_add_charset(ctx, part, NULL, asset))
        return false;
    say_part(ctx, level, part->width * cp_tile_columns(part), part->height * cp_tile_rows(part));
    return true;
}
