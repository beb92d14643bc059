#include "packer/stage/map/compact.h"

#include <math.h>
#include <string.h>

#include "formats/base/table.h"

enum { MAX_ROOMS = 4096, MAX_ROOM_TILES = 4 << 20 };

cp_level *cp_level_part(cp_ctx *ctx, const cp_level *level, uint32_t column, uint32_t row,
                        uint32_t width, uint32_t height)
{
    cp_level *part = CP_NEW(ctx, cp_level, 1);
    *part = *level;
    part->width = CP_MIN(width, level->width - column);
    part->height = CP_MIN(height, level->height - row);
    part->origin_x += (int32_t)column;
    part->origin_y += (int32_t)row;
    part->objects = (__typeof__(part->objects)){0};
    uint16_t *out = part->cells = CP_NEW(ctx, uint16_t, cp_cell_count(part));
    for (size_t layer = 0; layer < level->layer_count; layer++)
        for (size_t y = row; y < row + part->height; y++, out += part->width)
            memcpy(out, level->cells + (layer * level->height + y) * level->width + column,
                   part->width * sizeof *out);
    part->tiles = (__typeof__(part->tiles)){0};
    CP_EACH (tile, level->tiles) CP_PUSH(ctx, part->tiles, *tile);
    return part;
}

static uint32_t room_at(double pixel, double room_size, uint32_t count)
{
    return (uint32_t)CP_MIN(CP_MAX(floor(pixel / room_size), 0), count - 1);
}

static void move_into(cp_ctx *ctx, cp_level *room, cp_tiled_object object, cp_tiled_point origin)
{
    object.at = (cp_tiled_point){object.at.x - origin.x, object.at.y - origin.y};
    object.corner = (cp_tiled_point){object.corner.x - origin.x, object.corner.y - origin.y};
    CP_EACH (point, object.points)
        *point = (cp_tiled_point){point->x - origin.x, point->y - origin.y};
    CP_PUSH(ctx, room->objects, object);
}

bool cp_cut_rooms(cp_ctx *ctx, const cp_level *level, uint32_t width, uint32_t height,
                  cp_levels *rooms)
{
    const uint32_t columns = (level->width + width - 1) / width;
    const uint32_t rows = (level->height + height - 1) / height;
    const uint64_t count = (uint64_t)columns * rows;
    if (!count) return cp_error(ctx, level->place, "the map is empty, so it has no rooms");
    if (count > MAX_ROOMS || count * level->tiles.count > MAX_ROOM_TILES)
        return cp_error(ctx, level->request->place,
                        "that makes %llu rooms; with this many tiles the limit is %zu",
                        (unsigned long long)count,
                        CP_MIN(MAX_ROOM_TILES / level->tiles.count, MAX_ROOMS));
    const size_t first = rooms->count;
    for (uint32_t i = 0; i < count; i++) {
        cp_level *room =
            cp_level_part(ctx, level, i % columns * width, i / columns * height, width, height);
        room->name = cp_format(ctx, "%s_%u", level->name, i);
        room->room_columns = columns;
        room->room_rows = rows;
        CP_PUSH(ctx, *rooms, room);
    }
    const cp_tiled_point size = {(double)width * level->cell_width,
                                 (double)height * level->cell_height};
    CP_EACH (object, level->objects) {
        const uint32_t column = room_at(object->corner.x + object->width / 2, size.x, columns);
        const uint32_t row = room_at(object->corner.y + object->height / 2, size.y, rows);
        move_into(ctx, rooms->at[first + row * columns + column], *object,
                  (cp_tiled_point){column * size.x, row * size.y});
    }
    return true;
}

static void renumber_cells(cp_level *level, uint16_t *numbers)
{
    for (size_t i = 0; i < cp_cell_count(level); i++) level->cells[i] = numbers[level->cells[i]];
    cp_free(numbers);
}

void cp_drop_unused_tiles(cp_ctx *ctx, cp_level *level, bool renumber)
{
    uint16_t *numbers = CP_NEW(ctx, uint16_t, level->tiles.count);
    for (size_t i = 0; i < cp_cell_count(level); i++) numbers[level->cells[i]] = 1;
    const bool keeps_all = cp_level_has(level, "all-tiles") && !cp_is_only_shown(level);
    size_t end = 0;
    for (size_t i = 0; i < level->tiles.count; i++) {
        const cp_tile tile = level->tiles.at[i];
        level->tiles.at[i] = (cp_tile){.source_id = -1};
        if (!numbers[i] && !(tile.name && !cp_is_only_shown(level)) && !(keeps_all && tile.chars))
            continue;
        numbers[i] = (uint16_t)(renumber ? end : i);
        level->tiles.at[numbers[i]] = tile;
        end = numbers[i] + 1U;
    }
    level->tiles.count = end;
    renumber_cells(level, numbers);
}

void cp_merge_tiles(cp_ctx *ctx, cp_level *level)
{
    uint16_t *numbers = CP_NEW(ctx, uint16_t, level->tiles.count);
    cp_table seen = {0};
    size_t count = 0;
    for (size_t i = 0; i < level->tiles.count; i++) {
        const cp_tile tile = level->tiles.at[i];
        cp_buf key = {0};
        cp_print(ctx, &key, "%u %u %s", tile.material, tile.tag, tile.name ? tile.name : "");
        for (size_t j = 0; j < cp_tile_area(level); j++) {
            const cp_tile_char *c = &tile.chars[j];
            cp_put_le(ctx, &key, (uint64_t)c->glyph << 16 | (unsigned)c->color << 8 | c->screen, 6);
        }
        numbers[i] = (uint16_t)cp_table_add(ctx, &seen, cp_buf_span(key), count);
        if (numbers[i] == count) level->tiles.at[count++] = tile;
        level->tiles.at[numbers[i]].is_empty |= tile.is_empty;
    }
    level->tiles.count = count;
    renumber_cells(level, numbers);
}

typedef struct {
    cp_charset *charset;
    bool merge;
    cp_table by_address, by_look;
} gatherer;

static uint32_t adopt(cp_ctx *ctx, gatherer *g, const cp_glyph *glyph)
{
    const size_t next = g->charset->glyphs.count;
    /* Levels may share their old set, so a glyph that is not merged is known by its address. */
    const bool by_look = g->merge && !glyph->animated;
    const cp_span look = {glyph->bits, sizeof glyph->bits + sizeof glyph->material};
    const cp_span address = {(const uint8_t *)&glyph, sizeof(const cp_glyph *)};
    const size_t code = by_look
                            ? cp_table_add(ctx, &g->by_look, look, next)
                            : cp_table_add(ctx, &g->by_address,
                                           (cp_span){cp_copy(ctx, address), address.size}, next);
    if (code == next) CP_PUSH(ctx, g->charset->glyphs, *glyph);
    return (uint32_t)code;
}

static void gather(cp_ctx *ctx, gatherer *g, cp_level *level)
{
    const cp_charset *old = level->charset;
    const size_t area = cp_tile_area(level);
    uint32_t *codes = CP_NEW(ctx, uint32_t, old->glyphs.count);
    CP_EACH (tile, level->tiles)
        for (size_t i = 0; tile->chars && i < area; i++) codes[tile->chars[i].glyph] = 1;
    for (uint32_t i = 0; i < old->glyphs.count; i++)
        codes[i] = i < old->rom_count ? i : codes[i] ? adopt(ctx, g, &old->glyphs.at[i]) : 0;
    CP_EACH (tile, level->tiles) {
        cp_tile_detach(ctx, level, tile);
        for (size_t i = 0; tile->chars && i < area; i++)
            tile->chars[i].glyph = codes[tile->chars[i].glyph];
    }
    g->charset->has_materials |= old->has_materials;
    level->charset = g->charset;
    cp_free(codes);
}

void cp_gather_glyphs(cp_ctx *ctx, cp_level *const *levels, size_t count, bool merge)
{
    gatherer g = {CP_NEW(ctx, cp_charset, 1), merge};
    for (size_t i = 0; i < count && !g.charset->rom_count; i++) {
        const cp_charset *old = levels[i]->charset;
        g.charset->rom_count = old->rom_count;
        g.charset->rom_known = old->rom_known;
        for (size_t j = 0; j < old->rom_count; j++)
            CP_PUSH(ctx, g.charset->glyphs, old->glyphs.at[j]);
    }
    for (size_t i = 0; i < count; i++) gather(ctx, &g, levels[i]);
}
