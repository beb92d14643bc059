#include "packer/stage/map/foreign.h"

#include <string.h>

#include "packer/stage/graphics/assignment.h"
#include "packer/stage/graphics/palette_fit.h"

static bool holds(const uint32_t table[CP_COLORS], uint32_t rgb)
{
    return table[cp_nearest_color(table, rgb)] == rgb;
}

/* Whether one known palette has most of the hues, so that a strange one is a slip. */
static bool is_c64_art(const cp_color_set *set)
{
    for (const cp_palette_table *table = cp_palette_tables; table->name; table++) {
        int lead = 0;
        for (const cp_color_use *use = set->at; use < set->at + set->count; use++) {
            const bool is_grey = use->rgb == (use->rgb & 0xff) * 0x010101;
            if (!is_grey) lead += holds(table->rgb, use->rgb) ? 1 : -1;
        }
        if (lead > 0) return true;
    }
    return false;
}

static void match_one_to_one(const cp_color_set *set, cp_palette *palette)
{
    const cp_palette_table *table = &cp_palette_tables[0];
    cp_cost_matrix matrix = {set->count};
    for (size_t i = 0; i < set->count; i++)
        for (size_t color = 0; color < CP_COLORS; color++)
            matrix.cost[i][color] = (float)cp_color_distance(set->at[i].rgb, table->rgb[color]);
    uint8_t numbers[CP_COLORS];
    cp_assign(&matrix, numbers);
    *palette = (cp_palette){table->name};
    memcpy(palette->rgb, table->rgb, sizeof palette->rgb);
    for (size_t i = 0; i < set->count; i++) palette->rgb[numbers[i]] = set->at[i].rgb;
}

bool cp_match_tileset_colors(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                             const cp_color_set *set, bool numbers_matter, cp_palette *palette)
{
    if (cp_get(settings, "palette") || set->count > CP_COLORS ||
        (numbers_matter && is_c64_art(set)))
        return cp_palette_match(ctx, settings, place, set, false, palette);
    cp_ctx *unheard = cp_ctx_new();
    const bool is_sure = cp_palette_match(unheard, settings, place, set, false, palette);
    cp_ctx_free(unheard);
    if (is_sure) return true;

    if (!cp_palette_match(ctx, settings, place, set, true, palette)) return false;
    for (size_t i = 0; i < set->count; i++)
        if (!holds(palette->rgb, set->at[i].rgb)) match_one_to_one(set, palette);
    cp_buf list = {0};
    for (size_t i = 0; i < set->count; i++)
        cp_print(ctx, &list, "%s#%06x %s", i ? ", " : "", set->at[i].rgb,
                 cp_color_names[cp_nearest_color(palette->rgb, set->at[i].rgb)]);
    cp_warning(ctx, place, "the colours are not the C64's, and become: %s",
               cp_buf_text(ctx, &list));
    cp_help(ctx, "to choose for yourself, give them in a .vpl file with the option 'palette'");
    return true;
}
