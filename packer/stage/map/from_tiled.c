#include "packer/stage/map/flatten.h"
#include "packer/stage/map/materials.h"
#include "packer/stage/map/sources.h"

static bool check_layer_options(cp_ctx *ctx, const cp_tiled_map *map, const cp_level *level)
{
    cp_strings names = {0};
    CP_EACH (layer, map->layers) CP_PUSH(ctx, names, layer->name);
    CP_PUSH(ctx, names, NULL);
    CP_EACH (setting, *level->settings) {
        const char *option = setting->option->name;
        bool found = !cp_equal(option, "hide") && !cp_equal(option, "collision");
        CP_EACH (layer, map->layers) found = found || cp_equal(layer->name, setting->text);
        if (found) continue;
        cp_error(ctx, level->request->place, "%s: the map has no tile or image layer named '%s'",
                 option, setting->text);
        cp_suggest(ctx, setting->text, names.at);
        return false;
    }
    return true;
}

static bool copy_layer(cp_ctx *ctx, const cp_tiled_layer *layer, const cp_level *level,
                       uint16_t *cells, uint32_t *highest)
{
    for (uint32_t i = 0; i < level->width * level->height; i++) {
        const uint32_t gid = layer->cells[i] & CP_TILED_GID;
        if (gid > UINT16_MAX)
            return cp_error(ctx, layer->place,
                            "cell %u,%u of layer '%s' has the gid %u, which two bytes cannot hold",
                            i % level->width, i / level->width, layer->name, gid);
        cells[i] = (uint16_t)gid;
        *highest = CP_MAX(*highest, gid);
    }
    return true;
}

/* Without graphics, every tile layer is kept, and a tile's number is its gid. */
static bool copy_gids(cp_ctx *ctx, const cp_tiled_map *map, const cp_names *materials,
                      cp_level *level)
{
    level->layer_count = 0;
    CP_EACH (layer, map->layers) level->layer_count += layer->cells != NULL;
    uint16_t *cells = level->cells = CP_NEW(ctx, uint16_t, cp_cell_count(level));
    uint32_t highest = 0;
    CP_EACH (layer, map->layers) {
        if (!layer->cells) continue;
        if (!copy_layer(ctx, layer, level, cells, &highest)) return false;
        cells += level->width * level->height;
    }
    for (uint32_t gid = 0; gid <= highest; gid++) {
        const cp_tiled_tileset *set = cp_tiled_tileset_of(map, gid);
        const cp_tiled_tile *source = set ? cp_tiled_tile_in(set, gid - set->first_gid) : NULL;
        cp_tile tile = {.is_empty = !gid, .source_id = gid};
        if (source) tile.name = json_string_value(cp_tiled_property(source->properties, "symbol"));
        if (!cp_tile_material(ctx, materials, source, &tile.material)) return false;
        CP_PUSH(ctx, level->tiles, tile);
    }
    return true;
}

static bool is_tile_side(uint32_t pixels)
{
    return pixels % CP_CELL_SIDE == 0 && pixels <= CP_MAX_TILE_SIDE * CP_CELL_SIDE;
}

bool cp_level_from_tiled(cp_ctx *ctx, const cp_names *materials, cp_drawing *drawing)
{
    const cp_tiled_map *map = drawing->map;
    cp_level *level = drawing->level;
    level->width = map->width;
    level->height = map->height;
    level->cell_width = map->tile_width;
    level->cell_height = map->tile_height;
    level->origin_x = map->origin_x;
    level->origin_y = map->origin_y;
    level->properties = map->properties;
    CP_EACH (object, map->objects) CP_PUSH(ctx, level->objects, *object);
    if (!check_layer_options(ctx, map, level)) return false;
    if (!level->has_graphics) return copy_gids(ctx, map, materials, level);
    if (is_tile_side(map->tile_width) && is_tile_side(map->tile_height))
        return cp_flatten_layers(ctx, materials, drawing);
    cp_error(ctx, level->place, "the tiles are %ux%u pixels; each side must be 8, 16, 24 ... or 64",
             map->tile_width, map->tile_height);
    return cp_help(ctx, "the option 'no-graphics' takes any size, and gives the cells and objects");
}

static const cp_tiled_tile *described(const cp_tiled_map *map, size_t id)
{
    const cp_tiled_tileset *set = cp_tiled_tileset_of(map, (uint32_t)id + 1);
    return set ? cp_tiled_tile_in(set, (uint32_t)id + 1 - set->first_gid) : NULL;
}

/* owners[id] is 1 + the index of the tile that has the id. */
static size_t claim_ids(const cp_level *level, uint32_t *owners)
{
    size_t end = 0;
    for (uint32_t i = 0; i < level->tiles.count; i++) {
        const cp_tile *tile = &level->tiles.at[i];
        if (tile->source_id < 0) continue;
        /* Where a collision layer makes two of one tile, the plain one keeps the id. */
        uint32_t *owner = &owners[tile->source_id];
        if (!*owner || tile->material < level->tiles.at[*owner - 1].material) *owner = i + 1;
        end = CP_MAX(end, (size_t)tile->source_id + 1);
    }
    return end;
}

/* Looks upwards from `start`, and within a byte as long as that has room. An id whose tile has a
 * class or properties may mean something to the game, so it is taken last. */
static size_t free_id(const cp_tiled_map *map, const uint32_t *owners, size_t start)
{
    for (int pass = 0; pass < 2 && start <= CP_BYTE_VALUES; pass++)
        for (size_t i = 0; i < CP_BYTE_VALUES; i++) {
            const size_t id = (start + i) % CP_BYTE_VALUES;
            if (!owners[id] && (pass || !described(map, id))) return id;
        }
    size_t id = start;
    while (owners[id % CP_MAX_TILES]) id++;
    return id % CP_MAX_TILES;
}

bool cp_restore_tiled_ids(cp_ctx *ctx, const cp_tiled_map *map, cp_level *level)
{
    CP_EACH (tile, level->tiles)
        if (tile->source_id >= CP_MAX_TILES) {
            cp_error(ctx, level->place, "tile %lld cannot keep its id: two bytes do not hold it",
                     (long long)tile->source_id);
            return cp_help(ctx, "the option 'optimize' numbers the tiles anew");
        }
    uint32_t *owners = CP_NEW(ctx, uint32_t, CP_MAX_TILES);
    uint16_t *ids = CP_NEW(ctx, uint16_t, level->tiles.count);
    size_t end = claim_ids(level, owners);
    for (uint32_t i = 0; i < level->tiles.count; i++) {
        cp_tile *tile = &level->tiles.at[i];
        const bool has_id = tile->source_id >= 0 && owners[tile->source_id] == i + 1;
        ids[i] = (uint16_t)(has_id ? (size_t)tile->source_id : free_id(map, owners, end));
        owners[ids[i]] = i + 1;
        end = CP_MAX(end, ids[i] + 1U);
    }
    const cp_tile *tiles = level->tiles.at;
    level->tiles = (__typeof__(level->tiles)){0};
    for (size_t id = 0; id < end; id++)
        CP_PUSH(ctx, level->tiles, owners[id] ? tiles[owners[id] - 1] : (cp_tile){.source_id = -1});
    for (size_t i = 0; i < cp_cell_count(level); i++) level->cells[i] = ids[level->cells[i]];
    cp_free(owners);
    return true;
}
