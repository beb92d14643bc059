#include "packer/stage/map/foreign.h"

#include "packer/stage/graphics/palette_fit.h"

bool cp_match_tileset_colors(cp_ctx *ctx, const cp_settings *settings, cp_place place,
                             const cp_color_set *set, bool numbers_matter, cp_palette *palette)
{
    if (numbers_matter || cp_get(settings, "palette"))
        return cp_palette_match(ctx, settings, place, set, false, palette);
    cp_ctx *unheard = cp_ctx_new();
    const bool is_sure = cp_palette_match(unheard, settings, place, set, false, palette);
    cp_ctx_free(unheard);
    if (is_sure) return true;
    if (!cp_palette_fit(ctx, cp_palette_tables, place, set, CP_FIT_ONE_TO_ONE, palette))
        return false;
    cp_warning(ctx, place, "the picture keeps the tileset's colours, which are not the C64's");
    cp_help(ctx, "any other output needs the option 'palette': a .vpl file, or nearest");
    return true;
}
