/* geometry.h: find the C64's pixels in an image that is zoomed or has a border. */
#ifndef CP_GEOMETRY_H
#define CP_GEOMETRY_H

#include "formats/image.h"

typedef struct {
    uint32_t x, y, width, height;
} cp_window;

typedef struct {
    CP_VEC(cp_window) windows; /* where the picture may lie, the likeliest first */
    bool has_border_art;       /* what lies around a screen is not of one colour */
} cp_framing;

/* The largest k for which every k x k block is of one colour. */
uint32_t cp_flat_block_size(const cp_image *image);
/* The zoom, among the divisors of `block_size`, at which the image was most likely saved. */
uint32_t cp_likely_zoom(const cp_image *image, uint32_t block_size);
/* Takes one pixel of each zoom x zoom block, and repeats it `stretch` times across. */
cp_image cp_rescale(cp_ctx *ctx, const cp_image *image, uint32_t zoom, uint32_t stretch);
/* There are no windows if the image is neither a screenshot nor made of whole cells. */
cp_framing cp_find_framing(cp_ctx *ctx, const cp_image *image);

#endif
