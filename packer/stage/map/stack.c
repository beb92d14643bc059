#include "packer/stage/map/stack.h"

#include <string.h>

enum { MAX_FRAMES = 255, MAX_PIXELS_DRAWN = 64 << 20 };

cp_box cp_piece_box(const cp_painter *painter, const cp_piece *piece, const cp_art *art)
{
    const bool swapped = piece->flips & CP_TILED_SWAP;
    cp_box box = {piece->x, piece->y, swapped ? art->height : art->width,
                  swapped ? art->width : art->height};
    const cp_tiled_tileset *set = painter->stamps.at[piece->stamp].tileset;
    if (!set) return box;
    /* A tile stands on its cell's bottom left corner. */
    box.x += set->offset_x;
    box.y += (int64_t)set->offset_y + painter->drawing->map->tile_height - box.height;
    return box;
}

/* The frame that shows at a time, and how much longer it does. */
static size_t frame_at(const cp_stamp *stamp, uint64_t time, uint64_t *rest)
{
    *rest = UINT64_MAX;
    if (!stamp->period) return 0;
    size_t frame = 0;
    for (time %= stamp->period; time >= stamp->tile->frames.at[frame].milliseconds; frame++)
        time -= stamp->tile->frames.at[frame].milliseconds;
    *rest = stamp->tile->frames.at[frame].milliseconds - time;
    return frame;
}

/* Appends what the stack looks like at a time, and returns for how long it does. */
static uint64_t draw_frame(cp_painter *painter, const cp_stack *stack, uint64_t time, cp_buf *out)
{
    static const cp_tiled_layer no_layer = {.tint = {1, 1, 1, 1}};
    const cp_tiled_map *map = painter->drawing->map;
    const size_t area = map->tile_width * map->tile_height;
    cp_image canvas = {map->tile_width, map->tile_height, 1,
                       (void *)cp_fill(painter->store.ctx, out, 0, area * sizeof(uint32_t))};
    uint64_t duration = UINT64_MAX, rest = 0;
    for (const cp_piece *piece = stack->pieces; piece < stack->pieces + stack->count; piece++) {
        const cp_stamp *stamp = &painter->stamps.at[piece->stamp];
        const cp_tiled_layer *layer =
            piece->layer < map->layers.count ? &map->layers.at[piece->layer] : &no_layer;
        const cp_art *art = &stamp->frames.at[frame_at(stamp, time, &rest)];
        const cp_box box = cp_piece_box(painter, piece, art);
        cp_art_draw(art,
                    &(cp_art_placement){box.x, box.y, piece->flips, layer->repeats_x,
                                        layer->repeats_y, layer->tint},
                    &canvas);
        duration = CP_MIN(duration, rest);
        painter->pixels_drawn += area;
    }
    cp_art_flatten(&canvas, map->has_background ? map->background : 0);
    return duration;
}

static bool all_restart(const cp_painter *painter, const cp_stack *stack, uint64_t time)
{
    for (size_t i = 0; i < stack->count; i++) {
        const uint64_t period = painter->stamps.at[stack->pieces[i].stamp].period;
        if (period && time % period) return false;
    }
    return true;
}

/* Draws frames until all the stack's animations start again together. False if that is too many. */
static bool draw_frames(cp_painter *painter, const cp_stack *stack, cp_buf *pixels,
                        cp_tile_animation *animation)
{
    uint64_t time = 0;
    do {
        const uint64_t duration = draw_frame(painter, stack, time, pixels);
        if (duration == UINT64_MAX) return true;
        if (animation->milliseconds.count == MAX_FRAMES) return false;
        CP_PUSH(painter->store.ctx, animation->milliseconds, (uint32_t)duration);
        time += duration;
    } while (!all_restart(painter, stack, time));
    return true;
}

/* The front tile, if the stack looks just like that tile alone and unflipped. */
static const cp_stamp *lookalike(cp_painter *painter, const cp_stack *stack, cp_span pixels)
{
    if (!stack->count) return NULL;
    cp_piece front = stack->pieces[stack->count - 1];
    const cp_stamp *stamp = &painter->stamps.at[front.stamp];
    if (!stamp->tileset || front.x || front.y) return NULL;
    if (stack->count == 1 && !front.flips) return stamp;
    front.flips = 0;
    cp_buf alone = {0};
    draw_frames(painter, &(cp_stack){&front, 1}, &alone, &(cp_tile_animation){0});
    const bool same = cp_span_equal(cp_buf_span(alone), pixels);
    cp_free(alone.data);
    return same ? stamp : NULL;
}

/* A plain tile is best mended in its tileset's image; anything else is found on the map. */
static void locate(const cp_painter *painter, const cp_stack *stack, cp_drawn_tile *drawn)
{
    cp_ctx *ctx = painter->store.ctx;
    const cp_tiled_map *map = painter->drawing->map;
    drawn->place = painter->drawing->level->place;
    drawn->x = stack->column * map->tile_width;
    drawn->y = stack->row * map->tile_height;
    cp_buf about = {0};
    for (const cp_piece *piece = stack->pieces; piece < stack->pieces + stack->count; piece++) {
        const cp_stamp *stamp = &painter->stamps.at[piece->stamp];
        if (about.size) cp_print(ctx, &about, " under ");
        if (stamp->tileset)
            cp_print(ctx, &about, "tile %u of tileset '%s'", stamp->gid - stamp->tileset->first_gid,
                     stamp->tileset->name);
        else
            cp_print(ctx, &about, "the image");
        if (piece->layer < map->layers.count)
            cp_print(ctx, &about, " on layer '%s'", map->layers.at[piece->layer].name);
        const cp_art *art = &stamp->frames.at[0];
        const cp_box box = cp_piece_box(painter, piece, art);
        if (stack->count > 1 || piece->flips || box.x || box.y || !stamp->tileset) continue;
        drawn->place = cp_in(art->source->path);
        drawn->x = art->x;
        drawn->y = art->y;
    }
    if (stack->count && stack->pieces[0].layer < map->layers.count)
        cp_print(ctx, &about, " at %d,%d", (int32_t)stack->column + map->origin_x,
                 (int32_t)stack->row + map->origin_y);
    drawn->about = about.size ? cp_buf_text(ctx, &about) : "an empty cell";
}

bool cp_paint_stack(cp_painter *painter, const cp_stack *stack, size_t *tile)
{
    cp_ctx *ctx = painter->store.ctx;
    cp_drawing *drawing = painter->drawing;
    cp_drawn_tile drawn = {.tile = {.material = stack->material, .source_id = -1}};
    cp_buf look = {0};
    if (!draw_frames(painter, stack, &look, &drawn.tile.animation)) {
        locate(painter, stack, &drawn);
        cp_error(ctx, drawing->level->place, "%s takes more than %d frames to repeat", drawn.about,
                 MAX_FRAMES);
        return cp_help(ctx, "give animations that overlap the same length");
    }
    const cp_stamp *stamp = lookalike(painter, stack, cp_buf_span(look));
    if (stamp) {
        drawn.tile.source_id = stamp->gid - 1;
        drawn.tile.name = json_string_value(
            cp_tiled_property(stamp->tile ? stamp->tile->properties : NULL, "symbol"));
    }
    drawn.tile.is_empty = !stack->count && !stack->material;
    CP_EACH (duration, drawn.tile.animation.milliseconds) cp_put_le(ctx, &look, *duration, 4);
    cp_put_le(ctx, &look, (uint64_t)drawn.tile.source_id, 4);
    cp_put_le(ctx, &look, drawn.tile.material | (unsigned)drawn.tile.is_empty << 8, 2);

    *tile = cp_table_add(ctx, &painter->looks, cp_buf_span(look), drawing->tiles.count);
    if (*tile < drawing->tiles.count) {
        cp_free(look.data);
    } else {
        drawn.pixels = (void *)look.data;
        locate(painter, stack, &drawn);
        CP_PUSH(ctx, drawing->tiles, drawn);
    }
    if (drawing->tiles.count <= CP_MAX_TILES && painter->pixels_drawn <= MAX_PIXELS_DRAWN)
        return true;
    return cp_error(ctx, drawing->level->place,
                    "the map's different cells pass the limit of %d tiles or %d pixels",
                    CP_MAX_TILES, MAX_PIXELS_DRAWN);
}
