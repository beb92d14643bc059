/* level.h: a level as every source gives it, and as the planes are made from it. */
#ifndef CP_LEVEL_H
#define CP_LEVEL_H

#include "formats/tiled/tiled.h"
#include "packer/stage/graphics/cell.h"
#include "packer/stage/stage.h"

enum {
    CP_BYTE_VALUES = 256,
    CP_MAX_TILES = 65536,
    CP_MAX_TILE_SIDE = 8, /* in characters; CharPad's may be larger */
};

typedef struct {
    uint8_t bits[CP_GLYPH_BYTES];
    uint8_t material, color; /* as CharPad gives them to a character */
    bool animated;           /* rewritten at run time, so never merged with a look-alike */
} cp_glyph;

typedef struct {
    CP_VEC(cp_glyph) glyphs;
    uint32_t rom_count; /* so many of the first are copied from the ROM at run time */
    bool rom_known;     /* their bits are there all the same, for the preview */
    bool has_materials;
} cp_charset;

typedef struct {
    uint32_t glyph;
    uint8_t color;  /* for colour RAM */
    uint8_t screen; /* a bitmap's screen byte, or the top bits of an ECM screen code */
} cp_tile_char;

typedef struct {
    CP_VEC(uint32_t) milliseconds; /* of each frame; a still tile has none */
    uint8_t *bits;                 /* for each frame, a glyph for each character of the tile */
} cp_tile_animation;

typedef struct {
    cp_tile_char *chars; /* row by row; NULL for a number that no tile has */
    uint8_t material, tag;
    const char *name; /* or NULL */
    bool is_empty;    /* stands for cells that hold no tile */
    cp_tile_animation animation;
    int64_t source_id; /* its number in the source, or -1 */
} cp_tile;

typedef struct {
    cp_request *request;
    const cp_settings *settings;
    cp_place place; /* the source file */
    const char *name;

    uint32_t width, height, layer_count;
    uint16_t *cells;                  /* tile numbers: layer after layer, row by row */
    uint32_t cell_width, cell_height; /* in pixels */
    int32_t origin_x, origin_y;       /* of the top left cell, in the source's cells */

    bool has_graphics;    /* without, tiles have only materials and names */
    bool tiles_are_chars; /* tile n is just character n */
    CP_VEC(cp_tile) tiles;
    cp_charset *charset; /* perhaps shared with other levels */
    cp_scheme scheme;
    cp_palette palette;
    bool palette_matched;

    CP_VEC(cp_tiled_object) objects;
    cp_tiled_properties *properties;
    uint32_t room_columns, room_rows; /* of the map that this room is cut from, or 0 */
} cp_level;

typedef CP_VEC(cp_level *) cp_levels;

static inline uint32_t cp_tile_columns(const cp_level *level)
{
    return level->cell_width / CP_CELL_SIDE;
}

static inline uint32_t cp_tile_rows(const cp_level *level)
{
    return level->cell_height / CP_CELL_SIDE;
}

static inline uint32_t cp_tile_area(const cp_level *level)
{
    return cp_tile_columns(level) * cp_tile_rows(level);
}

/* Gives a tile its own characters to change, since rooms start with those of the whole map. */
static inline void cp_tile_detach(cp_ctx *ctx, const cp_level *level, cp_tile *tile)
{
    const cp_span chars = {(const uint8_t *)tile->chars, cp_tile_area(level) * sizeof *tile->chars};
    if (tile->chars) tile->chars = cp_copy(ctx, chars);
}

static inline size_t cp_cell_count(const cp_level *level)
{
    return (size_t)level->width * level->height * level->layer_count;
}

static inline size_t cp_code_limit(const cp_level *level)
{
    return level->scheme.mode == CP_MODE_CHARS_ECM ? CP_ECM_GLYPHS : CP_BYTE_VALUES;
}

static inline bool cp_level_has(const cp_level *level, const char *option)
{
    return cp_get(level->settings, option) != NULL;
}

/* Whether the user gets only a picture or a viewer, so that numbers and layout do not matter. In
 * a list without code, a level stays as a game would get it if the viewer can show it so. */
static inline bool cp_is_only_shown(const cp_level *level)
{
    const cp_request *request = level->request;
    if (request->purpose != CP_FOR_VIEWER)
        return request->purpose == CP_FOR_FILES && request->wants_preview;
    return !request->place.line || cp_is_bitmap_mode(level->scheme.mode) ||
           cp_level_has(level, "wide") || cp_level_has(level, "tile-order") ||
           cp_level_has(level, "color-per");
}

#endif
