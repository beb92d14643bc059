#include "packer/stage/map/art.h"

#include "formats/base/file.h"

enum { MAX_STORE_PIXELS = 2 * CP_MAX_IMAGE_PIXELS, OPAQUE = 255 };

bool cp_art_of_image(cp_art_store *store, const cp_tiled_image *source, cp_art *art)
{
    cp_ctx *ctx = store->ctx;
    const cp_span key = source->embedded.size
                            ? (cp_span){(const uint8_t *)&source->embedded, sizeof(cp_span)}
                            : cp_text_span(source->path);
    const size_t index = cp_table_add(ctx, &store->paths, key, store->images.count);
    if (index == store->images.count) {
        cp_file file = {source->path, source->embedded};
        cp_image *image = CP_NEW(ctx, cp_image, 1);
        CP_PUSH(ctx, store->images, image);
        if (!file.content.size && !cp_read(ctx, source->path, source->place, &file))
            return cp_help(ctx, "the option 'no-graphics' converts a map without its images");
        if (!cp_image_read(ctx, file, image)) return false;
        store->pixel_count += (size_t)image->width * image->height * image->frame_count;
        if (store->pixel_count > MAX_STORE_PIXELS)
            return cp_error(ctx, source->place, "the map's images pass the limit of %d pixels",
                            MAX_STORE_PIXELS);
    }
    const cp_image *image = store->images.at[index];
    *art = (cp_art){image, source, 0, 0, image->width, image->height};
    return true;
}

/* The margin counts once, and the last tile has no gap after it. */
static uint32_t tiles_along(const cp_tiled_tileset *set, uint32_t pixels, uint32_t tile)
{
    return tile && pixels > set->margin
               ? (pixels - set->margin + set->spacing) / (tile + set->spacing)
               : 0;
}

bool cp_art_count(cp_art_store *store, const cp_tiled_tileset *tileset, uint32_t *count)
{
    cp_art sheet = {0};
    if (tileset->image.path && !cp_art_of_image(store, &tileset->image, &sheet)) return false;
    *count = tiles_along(tileset, sheet.width, tileset->tile_width) *
             tiles_along(tileset, sheet.height, tileset->tile_height);
    return true;
}

static bool art_from_collection(cp_art_store *store, const cp_tiled_tile *tile, cp_art *art)
{
    if (!tile || !tile->image.path) return true;
    if (!cp_art_of_image(store, &tile->image, art)) return false;
    if (!tile->width || !tile->height) return true;
    if (tile->x + tile->width > art->width || tile->y + tile->height > art->height)
        return cp_error(store->ctx, tile->place, "tile %u reaches outside its image of %ux%u",
                        tile->id, art->width, art->height);
    *art = (cp_art){art->image, art->source, tile->x, tile->y, tile->width, tile->height};
    return true;
}

bool cp_art_of_tile(cp_art_store *store, const cp_tiled_tileset *tileset, uint32_t id, cp_art *art)
{
    *art = (cp_art){0};
    if (!tileset->image.path) return art_from_collection(store, cp_tiled_tile_in(tileset, id), art);
    cp_art sheet;
    if (!cp_art_of_image(store, &tileset->image, &sheet)) return false;
    const uint32_t width = tileset->tile_width, height = tileset->tile_height;
    const uint32_t columns = tiles_along(tileset, sheet.width, width);
    if (!columns || id / columns >= tiles_along(tileset, sheet.height, height)) return true;
    *art = (cp_art){sheet.image,
                    sheet.source,
                    tileset->margin + id % columns * (width + tileset->spacing),
                    tileset->margin + id / columns * (height + tileset->spacing),
                    width,
                    height};
    return true;
}

static uint32_t channel(uint32_t pixel, unsigned shift)
{
    return pixel >> shift & 255;
}

static uint32_t scaled(uint32_t value, uint32_t alpha)
{
    return (value * alpha + OPAQUE / 2) / OPAQUE;
}

/* Both pixels are multiplied by their alpha. */
static uint32_t over(uint32_t top, uint32_t bottom)
{
    for (unsigned shift = 0, rest = OPAQUE - channel(top, 24); rest && shift < 32; shift += 8)
        top += scaled(channel(bottom, shift), rest) << shift;
    return top;
}

static uint32_t tinted(uint32_t pixel, const double *tint)
{
    const uint32_t alpha = (uint32_t)(channel(pixel, 24) * tint[3] + 0.5);
    uint32_t result = alpha;
    for (unsigned i = 0; i < 3; i++)
        result =
            result << 8 | scaled((uint32_t)(channel(pixel, 16 - 8 * i) * tint[i] + 0.5), alpha);
    return result;
}

/* Turns a distance from the art's edge into a position in it, or -1. */
static int64_t position(int64_t distance, int64_t size, bool repeats, bool mirrored)
{
    if (repeats) distance = (distance % size + size) % size;
    if (distance < 0 || distance >= size) return -1;
    return mirrored ? size - 1 - distance : distance;
}

void cp_art_draw(const cp_art *art, const cp_art_placement *how, cp_image *canvas)
{
    const bool swapped = how->flips & CP_TILED_SWAP;
    const uint32_t width = swapped ? art->height : art->width;
    const uint32_t height = swapped ? art->width : art->height;
    for (int64_t y = 0; y < canvas->height; y++) {
        const int64_t v =
            position(y - how->y, height, how->repeats_y, how->flips & CP_TILED_MIRROR_Y);
        for (int64_t x = 0; v >= 0 && x < canvas->width; x++) {
            const int64_t u =
                position(x - how->x, width, how->repeats_x, how->flips & CP_TILED_MIRROR_X);
            if (u < 0) continue;
            const int64_t row = art->y + (swapped ? u : v), column = art->x + (swapped ? v : u);
            const uint32_t pixel = art->image->pixels[row * art->image->width + column];
            if (art->source->has_key && (pixel & 0xffffff) == art->source->key) continue;
            uint32_t *out = &canvas->pixels[y * canvas->width + x];
            *out = over(tinted(pixel, how->tint), *out);
        }
    }
}

void cp_art_flatten(cp_image *canvas, uint32_t behind)
{
    for (size_t i = 0; i < (size_t)canvas->width * canvas->height; i++)
        if (canvas->pixels[i]) canvas->pixels[i] = over(canvas->pixels[i], behind | 0xff000000);
}
