/* image.h: read PNG, GIF and BMP files into true colour. */
#ifndef CP_IMAGE_H
#define CP_IMAGE_H

#include "formats/base/bytes.h"

enum {
    CP_MAX_IMAGE_SIDE = 32768,
    CP_MAX_IMAGE_PIXELS = 32 << 20, /* of all frames together */
    CP_MAX_IMAGE_FRAMES = 16384,
};

typedef struct {
    uint32_t width, height;
    uint32_t frame_count; /* above 1 only for an animated GIF */
    uint32_t *pixels;     /* 0xAARRGGBB, row by row, frame after frame */
    uint32_t *delays;     /* of each frame in milliseconds; only for a GIF */
} cp_image;

/* Whether the content starts like a file that cp_image_read takes, or refuses by its format. */
bool cp_is_image(cp_span content);
/* The values are the file's own: gamma and colour profiles are not applied. */
bool cp_image_read(cp_ctx *ctx, cp_file file, cp_image *image);

/* For the readers: checks the size that `image` states against the limits, and allocates it. */
bool cp_image_allocate(cp_ctx *ctx, cp_place place, cp_image *image);
/* For the readers: the pixel that four bytes R, G, B and A describe. */
static inline uint32_t cp_pixel_of_rgba(const uint8_t *rgba)
{
    return (uint32_t)rgba[3] << 24 | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
}

/* A pixel that is less than half opaque counts as transparent. */
static inline bool cp_is_clear(uint32_t pixel)
{
    return pixel >> 31 == 0;
}

/* Whether a pixel is neither opaque nor transparent, beyond what a soft brush's rounding leaves. */
static inline bool cp_is_translucent(uint32_t pixel)
{
    return pixel >> 28 != 0 && pixel >> 28 != 15;
}

#endif
