/* art.h: the pictures of a Tiled map's tiles and image layers, drawn as Tiled draws them. */
#ifndef CP_MAP_ART_H
#define CP_MAP_ART_H

#include "formats/base/table.h"
#include "formats/image.h"
#include "formats/tiled/tiled.h"

/* A rectangle of an image. */
typedef struct {
    const cp_image *image;
    const cp_tiled_image *source;
    uint32_t x, y, width, height;
} cp_art;

/* Images are read when first needed, and once. Start with just `ctx` set. */
typedef struct {
    cp_ctx *ctx;
    cp_table paths;
    CP_VEC(cp_image *) images;
    size_t pixel_count;
} cp_art_store;

bool cp_art_of_image(cp_art_store *store, const cp_tiled_image *source, cp_art *art);
/* Leaves art->image NULL, and says nothing, if the tileset has no such tile. */
bool cp_art_of_tile(cp_art_store *store, const cp_tiled_tileset *tileset, uint32_t id, cp_art *art);
/* How many tiles a tileset's sheet holds. */
bool cp_art_count(cp_art_store *store, const cp_tiled_tileset *tileset, uint32_t *count);

typedef struct {
    int64_t x, y; /* of the top left corner on the canvas */
    uint32_t flips;
    bool repeats_x, repeats_y;
    const double *tint; /* as a layer's */
} cp_art_placement;

/* Blends the art over a canvas of 0xAARRGGBB, whose colours are multiplied by their alpha. */
void cp_art_draw(const cp_art *art, const cp_art_placement *how, cp_image *canvas);
/* Makes every pixel of such a canvas opaque, over the colour `behind`, but those that are clear. */
void cp_art_flatten(cp_image *canvas, uint32_t behind);

#endif
