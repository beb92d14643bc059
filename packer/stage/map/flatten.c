#include "packer/stage/map/flatten.h"

#include <math.h>

#include "packer/stage/map/materials.h"
#include "packer/stage/map/stack.h"

enum { MAX_LOOKUPS = 1 << 28, MAX_OFFSET = 1 << 28, RECENT_STAMPS = 1024, RECENT_BITS = 12 };

/* From `first` to `last` cells away lie those whose tiles may reach into a cell. */
typedef struct {
    int64_t first, last;
} reach;

typedef struct {
    const cp_tiled_layer *layer;
    bool drawn;
    uint8_t material; /* not 0 in a collision layer */
    int32_t x, y;     /* its offset */
    reach columns, rows;
    uint32_t image_stamp;
} layer_plan;

typedef struct {
    cp_ctx *ctx;
    const cp_tiled_map *map;
    const cp_level *level;
    const cp_names *materials;
    cp_painter painter;
    CP_VEC(layer_plan) plans;
    cp_table gids; /* to stamps */
    struct {
        uint32_t gid, stamp;
    } recent[RECENT_STAMPS];
    uint32_t recent_cells[1 << RECENT_BITS];
    CP_VEC(cp_piece) pieces; /* of the cell in hand */
    cp_table stacks;         /* to tiles */
} flattener;

/* The stamp of a gid that a tileset covers. It has no frames until load_frames. */
static bool find_stamp(flattener *f, uint32_t gid, uint32_t *stamp)
{
    __typeof__(&f->recent[0]) recent = &f->recent[gid % RECENT_STAMPS];
    size_t index = recent->stamp;
    const cp_span key = {(const uint8_t *)&gid, sizeof gid};
    if (recent->gid != gid && !cp_table_find(&f->gids, key, &index)) {
        cp_stamp added = {cp_tiled_tileset_of(f->map, gid), .gid = gid};
        if (added.tileset)
            added.tile = cp_tiled_tile_in(added.tileset, gid - added.tileset->first_gid);
        if (!cp_tile_material(f->ctx, f->materials, added.tile, &added.material)) return false;
        index = cp_table_add(f->ctx, &f->gids, (cp_span){cp_copy(f->ctx, key), key.size},
                             f->painter.stamps.count);
        CP_PUSH(f->ctx, f->painter.stamps, added);
    }
    recent->gid = gid;
    *stamp = recent->stamp = (uint32_t)index;
    return true;
}

/* `user` says what needs the tile. */
static bool load_frames(flattener *f, cp_stamp *stamp, cp_place place, const char *user)
{
    const cp_tiled_tileset *set = stamp->tileset;
    if (!set)
        return cp_error(f->ctx, place, "%s has the gid %u, which is in no tileset", user,
                        stamp->gid);
    const size_t count = stamp->tile ? stamp->tile->frames.count : 0;
    const bool moves = count > 1 && !cp_level_has(f->level, "still") && !cp_is_only_shown(f->level);
    for (size_t i = 0; i < (moves ? count : 1); i++) {
        const uint32_t id = count ? stamp->tile->frames.at[i].tile : stamp->gid - set->first_gid;
        cp_art art;
        if (!cp_art_of_tile(&f->painter.store, set, id, &art)) return false;
        if (!art.image)
            return cp_error(f->ctx, place, "%s needs tile %u, which tileset '%s' does not have",
                            user, id, set->name);
        if (set->scales_to_grid &&
            (art.width != f->map->tile_width || art.height != f->map->tile_height))
            return cp_error(f->ctx, set->place,
                            "tileset '%s' scales its tiles to the grid; "
                            "characters cannot be scaled",
                            set->name);
        CP_PUSH(f->ctx, stamp->frames, art);
        if (moves) stamp->period += stamp->tile->frames.at[i].milliseconds;
    }
    return true;
}

static int64_t floor_divide(int64_t value, int64_t by)
{
    return value / by - (value % by < 0);
}

/* Widens a reach for art that covers `size` pixels from `start`, counted from its own cell. */
static void widen(reach *cells, int64_t start, int64_t size, uint32_t cell_size)
{
    cells->first = CP_MIN(cells->first, -floor_divide(start + size - 1, cell_size));
    cells->last = CP_MAX(cells->last, -floor_divide(start, cell_size));
}

static uint32_t mixed(uint32_t hash, uint32_t cell)
{
    return (hash + cell) * 0x9e3779b1;
}

static bool load_layer_tiles(flattener *f, layer_plan *plan)
{
    const cp_tiled_map *map = f->map;
    const cp_tiled_layer *layer = plan->layer;
    uint32_t recent[256] = {0};
    for (uint32_t i = 0; i < map->width * map->height; i++) {
        const uint32_t cell = layer->cells[i];
        uint32_t *seen = &recent[mixed(0, cell) >> 24];
        if (!cell || cell == *seen) continue;
        cp_piece piece = {.flips = *seen = cell, .x = plan->x, .y = plan->y};
        if (!find_stamp(f, cell & CP_TILED_GID, &piece.stamp)) return false;
        cp_stamp *stamp = &f->painter.stamps.at[piece.stamp];
        if (!plan->drawn) continue;
        if (!stamp->frames.count &&
            !load_frames(f, stamp, layer->place,
                         cp_format(f->ctx, "cell %d,%d of layer '%s'",
                                   (int32_t)(i % map->width) + map->origin_x,
                                   (int32_t)(i / map->width) + map->origin_y, layer->name)))
            return false;
        CP_EACH (art, stamp->frames) {
            const cp_box box = cp_piece_box(&f->painter, &piece, art);
            widen(&plan->columns, box.x, box.width, map->tile_width);
            widen(&plan->rows, box.y, box.height, map->tile_height);
        }
    }
    return true;
}

static bool is_hidden(const cp_level *level, const cp_tiled_layer *layer)
{
    CP_EACH (setting, *level->settings)
        if (cp_equal(setting->option->name, "hide") && cp_equal(setting->text, layer->name))
            return true;
    return !layer->visible || layer->tint[3] == 0;
}

static bool plan_layer(flattener *f, const cp_tiled_layer *layer)
{
    layer_plan plan = {layer, .columns = {INT32_MAX, INT32_MIN}, .rows = {INT32_MAX, INT32_MIN}};
    if (layer->cells &&
        !cp_layer_material(f->ctx, f->materials, f->level->settings, layer, &plan.material))
        return false;
    /* A see-through collision layer is an aid to the designer, not a part of the picture. */
    plan.drawn = !is_hidden(f->level, layer) && !(plan.material && layer->tint[3] < 1);
    if (!plan.drawn && !plan.material) return true;
    if (fabs(layer->offset.x) > MAX_OFFSET || fabs(layer->offset.y) > MAX_OFFSET)
        return cp_error(f->ctx, layer->place, "layer '%s' lies too far away", layer->name);
    if (plan.drawn && !cp_equal(layer->blend_mode, "normal"))
        return cp_error(f->ctx, layer->place,
                        "layer '%s' has the blend mode '%s'; only normal works", layer->name,
                        layer->blend_mode);
    if (plan.drawn && layer->has_parallax)
        cp_warning(f->ctx, layer->place, "layer '%s' has parallax, but will scroll with the rest",
                   layer->name);
    plan.x = (int32_t)floor(layer->offset.x + 0.5);
    plan.y = (int32_t)floor(layer->offset.y + 0.5);
    if (layer->cells && !load_layer_tiles(f, &plan)) return false;
    if (!layer->cells) {
        cp_stamp stamp = {0};
        CP_PUSH(f->ctx, stamp.frames, (cp_art){0});
        if (!cp_art_of_image(&f->painter.store, &layer->image, stamp.frames.at)) return false;
        plan.image_stamp = (uint32_t)f->painter.stamps.count;
        CP_PUSH(f->ctx, f->painter.stamps, stamp);
    }
    CP_PUSH(f->ctx, f->plans, plan);
    return true;
}

static bool shows(const flattener *f, const cp_piece *piece)
{
    CP_EACH (art, f->painter.stamps.at[piece->stamp].frames) {
        const cp_box box = cp_piece_box(&f->painter, piece, art);
        if (box.x < f->map->tile_width && box.x + box.width > 0 && box.y < f->map->tile_height &&
            box.y + box.height > 0)
            return true;
    }
    return false;
}

/* The stamp in a layer's cell, or NULL. */
static const cp_stamp *stamp_at(flattener *f, const layer_plan *plan, int64_t column, int64_t row,
                                cp_piece *piece)
{
    if (column < 0 || column >= f->map->width || row < 0 || row >= f->map->height) return NULL;
    const uint32_t cell = plan->layer->cells[row * f->map->width + column];
    if (!cell || !find_stamp(f, cell & CP_TILED_GID, &piece->stamp)) return NULL;
    piece->flips = cell & (CP_TILED_MIRROR_X | CP_TILED_MIRROR_Y | CP_TILED_SWAP);
    return &f->painter.stamps.at[piece->stamp];
}

static void add_tiles(flattener *f, const layer_plan *plan, int64_t column, int64_t row)
{
    const cp_tiled_map *map = f->map;
    const reach rows = plan->rows, columns = plan->columns;
    for (int64_t j = rows.first; j <= rows.last; j++)
        for (int64_t i = columns.first; i <= columns.last; i++) {
            const int64_t dy = map->draws_upwards ? rows.first + rows.last - j : j;
            const int64_t dx = map->draws_leftwards ? columns.first + columns.last - i : i;
            cp_piece piece = {(uint32_t)(plan->layer - map->layers.at),
                              .x = (int32_t)(plan->x + dx * map->tile_width),
                              .y = (int32_t)(plan->y + dy * map->tile_height)};
            if (stamp_at(f, plan, column + dx, row + dy, &piece) && shows(f, &piece))
                CP_PUSH(f->ctx, f->pieces, piece);
        }
}

static void add_image(flattener *f, const layer_plan *plan, int64_t column, int64_t row)
{
    const cp_art *art = f->painter.stamps.at[plan->image_stamp].frames.at;
    int64_t x = plan->x - column * f->map->tile_width, y = plan->y - row * f->map->tile_height;
    if (plan->layer->repeats_x) x = -((-x % art->width + art->width) % art->width);
    if (plan->layer->repeats_y) y = -((-y % art->height + art->height) % art->height);
    const cp_piece piece = {(uint32_t)(plan->layer - f->map->layers.at), plan->image_stamp, 0,
                            (int32_t)x, (int32_t)y};
    if (shows(f, &piece)) CP_PUSH(f->ctx, f->pieces, piece);
}

/* Collision layers come before the tiles' own materials, and the front before the back. */
static uint8_t material_at(flattener *f, int64_t column, int64_t row)
{
    const int64_t width = f->map->tile_width, height = f->map->tile_height;
    uint8_t own = CP_MATERIAL_NONE, marked = CP_MATERIAL_NONE;
    CP_EACH (plan, f->plans) {
        if (!plan->layer->cells) continue;
        const int64_t dx = plan->x ? floor_divide(width / 2 - plan->x, width) : 0;
        const int64_t dy = plan->y ? floor_divide(height / 2 - plan->y, height) : 0;
        const cp_stamp *stamp = stamp_at(f, plan, column + dx, row + dy, &(cp_piece){0});
        if (stamp && stamp->material) own = stamp->material;
        if (stamp && plan->material) marked = stamp->material ? stamp->material : plan->material;
    }
    return marked ? marked : own;
}

static bool flatten_cell(flattener *f, uint32_t column, uint32_t row, uint16_t *cell)
{
    /* The key is the pieces, after one that only carries the material. */
    f->pieces.count = 0;
    const uint8_t material = material_at(f, column, row);
    CP_PUSH(f->ctx, f->pieces, (cp_piece){.stamp = material});
    CP_EACH (plan, f->plans) (plan->layer->cells ? add_tiles : add_image)(f, plan, column, row);
    const cp_span key = {(const uint8_t *)f->pieces.at, f->pieces.count * sizeof(cp_piece)};
    size_t tile = 0;
    if (!cp_table_find(&f->stacks, key, &tile)) {
        const cp_stack stack = {f->pieces.at + 1, f->pieces.count - 1, material, column, row};
        if (!cp_paint_stack(&f->painter, &stack, &tile)) return false;
        cp_table_add(f->ctx, &f->stacks, (cp_span){cp_copy(f->ctx, key), key.size}, tile);
    }
    *cell = (uint16_t)tile;
    return true;
}

/* Then a cell's tile follows from what the layers have in that cell alone. */
static bool stays_within_cells(const flattener *f)
{
    CP_EACH (plan, f->plans)
        if (!plan->layer->cells || plan->x || plan->y || plan->columns.first < 0 ||
            plan->columns.last > 0 || plan->rows.first < 0 || plan->rows.last > 0)
            return false;
    return true;
}

/* An earlier cell that is the same in every layer, if one is remembered; else `index` itself. */
static uint32_t earlier_twin(flattener *f, uint32_t index)
{
    uint32_t hash = 0;
    CP_EACH (plan, f->plans) hash = mixed(hash, plan->layer->cells[index]);
    uint32_t *twin = &f->recent_cells[hash >> (32 - RECENT_BITS)];
    CP_EACH (plan, f->plans)
        if (plan->layer->cells[*twin] != plan->layer->cells[index]) return *twin = index;
    return *twin;
}

static bool flatten_cells(flattener *f, uint16_t *cells)
{
    const bool has_twins = stays_within_cells(f);
    const uint32_t width = f->level->width, count = width * f->level->height;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t twin = has_twins ? earlier_twin(f, i) : i;
        cells[i] = cells[twin];
        if (twin == i && !flatten_cell(f, i % width, i / width, &cells[i])) return false;
    }
    return true;
}

static bool keep_tile(flattener *f, const cp_tiled_tileset *set, uint32_t id)
{
    cp_piece piece = {UINT32_MAX};
    if (cp_tiled_tileset_of(f->map, set->first_gid + id) != set) return true;
    if (!find_stamp(f, set->first_gid + id, &piece.stamp)) return false;
    cp_stamp *stamp = &f->painter.stamps.at[piece.stamp];
    if (!stamp->frames.count && !load_frames(f, stamp, set->place, "a tile that is kept"))
        return false;
    size_t tile = 0;
    return cp_paint_stack(&f->painter, &(cp_stack){&piece, 1, stamp->material}, &tile);
}

/* Tiles that the game may place later: the named ones or all, of the tilesets that are drawn. */
static bool keep_unplaced(flattener *f, const cp_tiled_tileset *set)
{
    const bool all = cp_level_has(f->level, "all-tiles");
    uint32_t count = 0;
    if (all && !cp_art_count(&f->painter.store, set, &count)) return false;
    for (uint32_t id = 0; id < count; id++)
        if (!keep_tile(f, set, id)) return false;
    CP_EACH (tile, set->tiles) {
        const bool named = json_is_string(cp_tiled_property(tile->properties, "symbol"));
        if ((named || (all && tile->image.path)) && !keep_tile(f, set, tile->id)) return false;
    }
    return true;
}

static bool keep_tiles(flattener *f)
{
    cp_table drawn = {0};
    for (size_t i = 0, placed = f->painter.stamps.count; i < placed; i++) {
        const cp_tiled_tileset *set = f->painter.stamps.at[i].tileset;
        if (!set || !f->painter.stamps.at[i].frames.count) continue;
        const cp_span key = {(const uint8_t *)&set->first_gid, sizeof set->first_gid};
        if (cp_table_add(f->ctx, &drawn, key, i) == i && !keep_unplaced(f, set)) return false;
    }
    return true;
}

static bool check_effort(const flattener *f)
{
    double lookups = 0;
    CP_EACH (plan, f->plans)
        if (plan->columns.first <= plan->columns.last)
            lookups += (double)(plan->columns.last - plan->columns.first + 1) *
                       (double)(plan->rows.last - plan->rows.first + 1);
    if (lookups * f->map->width * f->map->height <= MAX_LOOKUPS) return true;
    cp_error(f->ctx, f->level->place,
             "the tiles reach too far beyond their cells for so large a map");
    return cp_help(f->ctx, "cut the largest tiles into several");
}

bool cp_flatten_layers(cp_ctx *ctx, const cp_names *materials, cp_drawing *drawing)
{
    cp_level *level = drawing->level;
    flattener *f = CP_NEW(ctx, flattener, 1);
    *f = (flattener){ctx, drawing->map, level, materials, {{ctx}, drawing}};
    CP_EACH (layer, f->map->layers)
        if (!plan_layer(f, layer)) return false;
    if (!check_effort(f)) return false;
    level->cells = CP_NEW(ctx, uint16_t, cp_cell_count(level));
    return flatten_cells(f, level->cells) && (cp_is_only_shown(level) || keep_tiles(f));
}
