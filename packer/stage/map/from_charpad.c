#include <string.h>

#include "formats/charpad.h"
#include "packer/stage/map/sources.h"

static const cp_mode modes[] = {
    [CP_CHARPAD_TEXT_HIRES] = CP_MODE_CHARS_HIRES,  [CP_CHARPAD_TEXT_MULTICOLOR] = CP_MODE_CHARS_MC,
    [CP_CHARPAD_TEXT_ECM] = CP_MODE_CHARS_ECM,      [CP_CHARPAD_BITMAP_HIRES] = CP_MODE_HIRES,
    [CP_CHARPAD_BITMAP_MULTICOLOR] = CP_MODE_KOALA,
};

static cp_charset *read_charset(cp_ctx *ctx, const cp_charpad *project)
{
    cp_charset *charset = CP_NEW(ctx, cp_charset, 1);
    /* In ECM four codes share a glyph, and each may have its own material. */
    const bool is_ecm = project->mode == CP_CHARPAD_TEXT_ECM;
    charset->has_materials = project->tile_count && !is_ecm;
    for (size_t i = 0; i < project->char_count && !(is_ecm && i == CP_ECM_GLYPHS); i++) {
        const cp_charpad_char *source = &project->chars[i];
        cp_glyph glyph = {.material = source->material, .color = source->color.color};
        memcpy(glyph.bits, source->bits, sizeof glyph.bits);
        CP_PUSH(ctx, charset->glyphs, glyph);
    }
    return charset;
}

static cp_tile read_tile(cp_ctx *ctx, const cp_charpad *project, const cp_charpad_tile *source)
{
    const size_t area = project->tile_width * project->tile_height;
    const bool has_color = project->tile_count && project->method == CP_CHARPAD_PER_TILE;
    cp_tile tile = {CP_NEW(ctx, cp_tile_char, area), .tag = source->tag};
    if (*source->name)
        tile.name = json_string_value(cp_json_keep(ctx, cp_json_string(ctx, source->name)));
    for (size_t i = 0; i < area; i++) {
        const uint32_t code = source->chars[i], glyph = code % CP_ECM_GLYPHS;
        const cp_charpad_color color = has_color ? source->color : project->chars[code].color;
        tile.chars[i] = (cp_tile_char){code, color.color};
        if (project->mode >= CP_CHARPAD_BITMAP_HIRES) tile.chars[i].screen = color.screen;
        if (project->mode == CP_CHARPAD_TEXT_ECM)
            tile.chars[i] = (cp_tile_char){glyph, color.color, (uint8_t)(code - glyph)};
        tile.material = CP_MAX(tile.material, project->chars[code].material);
    }
    return tile;
}

bool cp_level_from_charpad(cp_ctx *ctx, cp_level *level)
{
    cp_charpad project;
    if (!cp_charpad_read(ctx, level->request->source, &project)) return false;
    if (project.mode == CP_CHARPAD_TEXT_ECM && project.char_count > CP_BYTE_VALUES)
        return cp_error(ctx, level->place, "the project has %u characters; ECM has 256 codes",
                        project.char_count);
    level->width = project.width;
    level->height = project.height;
    level->cells = project.map;
    level->cell_width = project.tile_width * CP_CELL_SIDE;
    level->cell_height = project.tile_height * CP_CELL_SIDE;
    level->scheme.mode = modes[project.mode];
    memcpy(level->scheme.color, project.backgrounds, sizeof level->scheme.color);
    level->charset = read_charset(ctx, &project);
    level->tiles_are_chars = !project.tile_count;
    for (uint32_t i = 0; i < (project.tile_count ? project.tile_count : project.char_count); i++) {
        const cp_charpad_tile one_char = {&(uint16_t){(uint16_t)i}, .name = ""};
        cp_tile tile = read_tile(ctx, &project, project.tile_count ? &project.tiles[i] : &one_char);
        tile.source_id = i;
        CP_PUSH(ctx, level->tiles, tile);
    }
    return cp_palette_choose(ctx, level->settings, level->request->place, &level->palette);
}
