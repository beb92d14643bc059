#include "packer/stage/graphics/palette.h"

#include <string.h>

#include "formats/base/file.h"
#include "formats/base/path.h"
#include "formats/vpl.h"
#include "packer/stage/graphics/palette_fit.h"

enum { RGB_MASK = 0xffffff };
static const char nearest[] = "nearest";

bool cp_check_opacity(cp_ctx *ctx, cp_place place, const cp_image *image)
{
    const size_t count = (size_t)image->width * image->height * image->frame_count;
    size_t translucent = 0, first = 0;
    for (size_t i = 0; i < count; i++) translucent += cp_is_translucent(image->pixels[i]);
    if (!translucent) return true;
    while (!cp_is_translucent(image->pixels[first])) first++;
    cp_error(ctx, place, "pixel %zu,%zu is %u%% opaque, but the C64 shows a pixel or hides it",
             first % image->width, first / image->width % image->height,
             (image->pixels[first] >> 24) * 100 / UINT8_MAX);
    if (translucent > 1) cp_note(ctx, "%zu pixels are partly transparent", translucent);
    return cp_help(ctx, "draw without anti-aliasing, and with every layer fully opaque");
}

void cp_color_set_add(cp_color_set *set, const cp_image *image)
{
    uint8_t guess[1024] = {0}; /* by hash, the place in the set where the colour last was */
    const size_t count = (size_t)image->width * image->height * image->frame_count;
    for (size_t i = 0; i < count && !set->overflow; i++) {
        if (cp_is_clear(image->pixels[i])) continue;
        const uint32_t rgb = image->pixels[i] & RGB_MASK, hash = rgb * 2654435761U >> 22;
        size_t at = guess[hash];
        if (at >= set->count || set->at[at].rgb != rgb)
            for (at = 0; at < set->count && set->at[at].rgb != rgb;) at++;
        set->overflow = at == CP_MAX_SET_COLORS;
        if (set->overflow) return;
        if (at == set->count)
            set->at[set->count++] = (cp_color_use){rgb, 0, (uint32_t)(i % image->width),
                                                   (uint32_t)(i / image->width % image->height)};
        set->at[at].pixels++;
        guess[hash] = (uint8_t)at;
    }
}

/* A list has made the option's text a path, so a table's name is what follows the folder. */
static bool find_table(cp_ctx *ctx, const char *text, cp_place place, cp_palette_table *table)
{
    table->name = cp_path_name(text);
    if (cp_path_is(text, ".vpl")) {
        cp_file file;
        return cp_read(ctx, text, place, &file) && cp_vpl_read(ctx, file, table->rgb);
    }
    cp_strings names = {0};
    CP_PUSH(ctx, names, nearest);
    for (const cp_palette_table *known = cp_palette_tables; known->name; known++) {
        CP_PUSH(ctx, names, known->name);
        if (!cp_equal_nocase(known->name, table->name)) continue;
        *table = *known;
        return true;
    }
    CP_PUSH(ctx, names, NULL);
    cp_error(ctx, place, "there is no palette named '%s'", table->name);
    if (cp_suggest(ctx, table->name, names.at)) return false;
    return cp_help(ctx, "give a .vpl file, %s", cp_join_choices(ctx, names.at));
}

static void list_matches(cp_ctx *ctx, cp_place place, const cp_color_set *set,
                         const cp_palette *palette)
{
    cp_buf list = {0};
    for (size_t i = 0; i < set->count; i++)
        cp_print(ctx, &list, "%s#%06x %s", i ? ", " : "", set->at[i].rgb,
                 cp_color_names[cp_nearest_color(palette->rgb, set->at[i].rgb)]);
    cp_info(ctx, place, "the colours become: %s", cp_buf_text(ctx, &list));
}

bool cp_palette_match(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                      const cp_color_set *set, bool approximate, cp_palette *palette)
{
    const char *wanted = cp_get_text(settings, "palette", NULL);
    const bool takes_nearest = wanted && cp_equal_nocase(cp_path_name(wanted), nearest);
    const bool is_given = wanted && !takes_nearest;
    cp_palette_table given[2] = {{0}};
    if (is_given && !find_table(ctx, wanted, place, given)) return false;
    cp_fit_manner manner = approximate ? CP_FIT_OR_MERGE : CP_FIT_SURELY;
    if (takes_nearest && !approximate) manner = CP_FIT_ONE_TO_ONE;
    if (!cp_palette_fit(ctx, is_given ? given : cp_palette_tables, place, set, manner, palette))
        return false;
    if (manner == CP_FIT_ONE_TO_ONE && !palette->exact) list_matches(ctx, place, set, palette);
    return true;
}

bool cp_palette_choose(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                       cp_palette *palette)
{
    return cp_palette_match(ctx, settings, place, &(cp_color_set){0}, false, palette);
}

uint8_t cp_palette_number(const cp_palette *palette, uint32_t pixel)
{
    return cp_is_clear(pixel) ? CP_CLEAR : cp_nearest_color(palette->rgb, pixel & RGB_MASK);
}

cp_picture cp_picture_new(cp_ctx *ctx, const cp_palette *palette, uint32_t width, uint32_t height)
{
    cp_picture picture = {width, height, CP_NEW(ctx, uint8_t, (size_t)width * height)};
    memcpy(picture.rgb, palette->rgb, sizeof picture.rgb);
    return picture;
}

cp_picture cp_palette_apply(cp_ctx *ctx, const cp_palette *palette, const cp_image *image)
{
    const cp_picture picture =
        cp_picture_new(ctx, palette, image->width, image->height * image->frame_count);
    uint32_t seen[1024] = {0};
    uint8_t numbers[CP_COUNT(seen)];
    memset(numbers, CP_CLEAR, sizeof numbers);
    for (size_t i = 0; i < (size_t)picture.width * picture.height; i++) {
        const uint32_t pixel = image->pixels[i], hash = pixel * 2654435761U >> 22;
        if (seen[hash] != pixel) {
            seen[hash] = pixel;
            numbers[hash] = cp_palette_number(palette, pixel);
        }
        picture.pixels[i] = numbers[hash];
    }
    return picture;
}

void cp_palette_report(cp_ctx *ctx, const cp_palette *palette, cp_place place, cp_asset *asset)
{
    json_object_set_new(asset->meta, "palette", cp_json_string(ctx, palette->name));
    json_object_set_new(asset->meta, "palette_exact", json_boolean(palette->exact));
    cp_info(ctx, place, "%s %s", palette->exact ? "palette" : "colours matched to the palette",
            palette->name);
}
