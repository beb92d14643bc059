/* palette.h: find the C64 colour numbers that a picture's RGB colours stand for.
 *
 *     cp_color_set set = {0};
 *     cp_color_set_add(&set, &image); // as many images as share a palette
 *     if (!cp_palette_match(ctx, &request->settings, place, &set, false, &palette)) ...
 *     cp_picture picture = cp_palette_apply(ctx, &palette, &image);
 */
#ifndef CP_PALETTE_H
#define CP_PALETTE_H

#include "formats/base/options.h"
#include "formats/image.h"
#include "packer/stage/asset.h"

/* The row for a stage's table of options. */
#define CP_PALETTE_OPTION                                                                          \
    {                                                                                              \
        "palette", CP_PATH,                                                                        \
            "a palette's name, a .vpl file, or nearest; by default it is recognised",              \
            .value_name = "NAME|FILE"                                                              \
    }

enum {
    CP_CLEAR = CP_COLORS, /* the colour number of a transparent pixel */
    CP_MAX_SET_COLORS = 256,
};

typedef struct {
    uint32_t rgb, pixels;
    uint32_t x, y; /* of the first */
} cp_color_use;

/* The opaque colours of some images, in order of first use. All zeros is an empty set. */
typedef struct {
    cp_color_use at[CP_MAX_SET_COLORS];
    size_t count;
    bool overflow; /* there are more */
} cp_color_set;

typedef struct {
    const char *name;
    bool exact;              /* the table has every colour of the set */
    uint32_t rgb[CP_COLORS]; /* the set's own colours, and the table's for the unused numbers */
} cp_palette;

/* Reports pixels that are partly transparent, which the C64 cannot show. */
bool cp_check_opacity(cp_ctx *ctx, cp_place place, const cp_image *image);
/* Adds the colours of all frames. */
void cp_color_set_add(cp_color_set *set, const cp_image *image);

/* Maps the set one to one on the table that the option "palette" names, or else on the known one
 * that fits best. Colours that are too many, too far off or in doubt are an error, unless the
 * option says "nearest", or `approximate` lets them merge. */
bool cp_palette_match(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                      const cp_color_set *set, bool approximate, cp_palette *palette);
/* For a source that holds colour numbers: the table that the option names, or the default. */
bool cp_palette_choose(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                       cp_palette *palette);

/* The number of a pixel 0xAARRGGBB: CP_CLEAR, or that of the nearest colour. */
uint8_t cp_palette_number(const cp_palette *palette, uint32_t pixel);
/* The image in colour numbers, with its frames below each other. */
cp_picture cp_palette_apply(cp_ctx *ctx, const cp_palette *palette, const cp_image *image);
/* A picture of colour 0 to draw on. */
cp_picture cp_picture_new(cp_ctx *ctx, const cp_palette *palette, uint32_t width, uint32_t height);
/* Says which palette was used, and puts "palette" and "palette_exact" into the meta file. */
void cp_palette_report(cp_ctx *ctx, const cp_palette *palette, cp_place place, cp_asset *asset);

#endif
