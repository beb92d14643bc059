/* jsc64_map.h: read a js-c64 map asset of version 1. schemas/jsc64-map.schema.json describes it. */
#ifndef CP_JSC64_MAP_H
#define CP_JSC64_MAP_H

#include "formats/base/json.h"

enum { CP_JSC64_ROM_GLYPHS = 64, CP_JSC64_MAX_TILE_CELLS = 64 };

typedef struct {
    uint8_t chars[CP_JSC64_MAX_TILE_CELLS], colors[CP_JSC64_MAX_TILE_CELLS];
    uint8_t collision;
    json_t *properties; /* an object, or NULL */
} cp_jsc64_tile;

typedef struct {
    const char *id, *type;
    const char *sprite; /* or NULL */
    uint32_t x, y;      /* in tiles */
    json_t *properties;
} cp_jsc64_object;

typedef struct {
    bool multicolor;
    uint32_t rom_glyphs; /* 0 or 64: so many codes come before those of `glyphs` */
    cp_span glyphs;
    cp_span rom_copy; /* the ROM's glyphs, if an old export holds them */
    uint32_t tile_width, tile_height, width, height;
    CP_VEC(cp_jsc64_tile) tiles;
    uint8_t *cells;
    CP_VEC(cp_jsc64_object) objects;
} cp_jsc64_map;

bool cp_jsc64_map_read(cp_ctx *ctx, cp_file file, cp_jsc64_map *map);

#endif
