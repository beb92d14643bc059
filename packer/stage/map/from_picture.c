/* Cuts a level that is drawn as one picture into tiles. */
#include <string.h>

#include "packer/stage/map/sources.h"

/* A grid of numbers, where equal numbers stand for equal blocks of a finer grid. */
typedef struct {
    uint32_t width, height;
    uint32_t *at;
    CP_VEC(uint32_t *) blocks; /* the different ones, in order of first use */
} grid;

/* Gives up, with a count above `limit`, when there are more different blocks than that. */
static grid cut(cp_ctx *ctx, const grid *fine, uint32_t columns, uint32_t rows, size_t limit)
{
    grid coarse = {fine->width / columns, fine->height / rows};
    coarse.at = CP_NEW(ctx, uint32_t, (size_t)coarse.width * coarse.height);
    cp_table seen = {0};
    uint32_t *block = NULL;
    for (size_t i = 0; i < (size_t)coarse.width * coarse.height && seen.count <= limit; i++) {
        if (!block) block = CP_NEW(ctx, uint32_t, columns * rows);
        const size_t x = i % coarse.width * columns, y = i / coarse.width * rows;
        for (size_t row = 0; row < rows; row++)
            memcpy(block + row * columns, fine->at + (y + row) * fine->width + x,
                   columns * sizeof *block);
        const cp_span key = {(const uint8_t *)block, columns * rows * sizeof *block};
        coarse.at[i] = (uint32_t)cp_table_add(ctx, &seen, key, coarse.blocks.count);
        if (coarse.at[i] < coarse.blocks.count) continue;
        CP_PUSH(ctx, coarse.blocks, block);
        block = NULL;
    }
    return coarse;
}

/* The side, in characters, of the square tiles that take the least memory. */
static uint32_t best_side(const grid *pixels)
{
    cp_ctx *scratch = cp_ctx_new();
    const grid chars = cut(scratch, pixels, CP_CELL_SIDE, CP_CELL_SIDE, CP_MAX_TILES);
    uint32_t best = 1;
    size_t least = SIZE_MAX;
    for (uint32_t side = 1; side <= CP_MAX_TILE_SIDE; side++) {
        if (chars.width % side || chars.height % side) continue;
        const grid tiles = cut(scratch, &chars, side, side, CP_BYTE_VALUES);
        const size_t bytes =
            (size_t)tiles.width * tiles.height + tiles.blocks.count * (2 * side * side + 1);
        if (tiles.blocks.count > CP_BYTE_VALUES || bytes >= least) continue;
        least = bytes;
        best = side;
    }
    cp_ctx_free(scratch);
    return best;
}

static bool choose_tile_size(cp_ctx *ctx, const grid *pixels, cp_level *level)
{
    const cp_setting *given = cp_get(level->settings, "tile");
    level->cell_width = CP_CELL_SIDE * (given ? (uint32_t)given->number : 1);
    level->cell_height = CP_CELL_SIDE * (given ? (uint32_t)given->second : 1);
    if (pixels->width % level->cell_width || pixels->height % level->cell_height) {
        cp_error(ctx, level->place, "a picture of %ux%u pixels cannot be cut into tiles of %ux%u",
                 pixels->width, pixels->height, level->cell_width, level->cell_height);
        return cp_help(ctx, "make the canvas %ux%u", cp_align_up(pixels->width, level->cell_width),
                       cp_align_up(pixels->height, level->cell_height));
    }
    if (given || cp_level_has(level, "rooms")) return true;
    const uint32_t side = best_side(pixels);
    level->cell_width = level->cell_height = side * CP_CELL_SIDE;
    cp_info(ctx, level->place, "tiles of %ux%u characters; the option 'tile' sets another size",
            side, side);
    return true;
}

bool cp_level_from_picture(cp_ctx *ctx, cp_drawing *drawing)
{
    cp_level *level = drawing->level;
    cp_image image;
    if (!cp_image_read(ctx, level->request->source, &image)) return false;
    if (image.frame_count > 1)
        return cp_error(ctx, level->place, "the picture has %u frames; a level has one",
                        image.frame_count);
    if (level->has_graphics && !cp_check_opacity(ctx, level->place, &image)) return false;
    for (size_t i = 0; i < (size_t)image.width * image.height; i++)
        image.pixels[i] = cp_is_clear(image.pixels[i]) ? 0 : image.pixels[i] | 0xff000000;
    const grid pixels = {image.width, image.height, image.pixels};
    if (!choose_tile_size(ctx, &pixels, level)) return false;

    const grid tiles = cut(ctx, &pixels, level->cell_width, level->cell_height, CP_MAX_TILES);
    cp_free(image.pixels);
    if (tiles.blocks.count > CP_MAX_TILES)
        return cp_error(ctx, level->place, "the picture has more than %d different tiles",
                        CP_MAX_TILES);
    level->width = tiles.width;
    level->height = tiles.height;
    level->cells = CP_NEW(ctx, uint16_t, cp_cell_count(level));
    for (uint32_t i = 0; i < cp_cell_count(level); i++) {
        level->cells[i] = (uint16_t)tiles.at[i];
        if (tiles.at[i] < drawing->tiles.count) continue;
        const cp_drawn_tile drawn = {tiles.blocks.at[tiles.at[i]],
                                     {.source_id = -1},
                                     level->place,
                                     i % tiles.width * level->cell_width,
                                     i / tiles.width * level->cell_height};
        CP_PUSH(ctx, drawing->tiles, drawn);
        if (!level->has_graphics) CP_PUSH(ctx, level->tiles, drawn.tile);
    }
    return true;
}
