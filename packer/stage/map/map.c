#include "packer/stage/map/map.h"

#include <string.h>

#include "formats/charpad.h"
#include "packer/stage/graphics/solve.h"
#include "packer/stage/map/compact.h"
#include "packer/stage/map/materials.h"
#include "packer/stage/map/objects.h"
#include "packer/stage/map/planes.h"
#include "packer/stage/map/sources.h"

static const cp_option options[] = {
    {"mode", CP_CHOICE, "the character mode; by default the first that shows the map exactly",
     .choices = cp_mode_names + CP_MODE_CHARS_HIRES},
    CP_PALETTE_OPTION,
    CP_PIN_OPTIONS,
    {"no-graphics", CP_FLAG, "skip the images: just each layer's cells, materials and objects"},
    {"optimize", CP_FLAG, "number tiles and characters anew, without unused or repeated ones"},
    {"all-tiles", CP_FLAG, "keep the tiles that are not placed too"},
    {"tile", CP_SIZE, "cut a picture into tiles of so many characters", .min = 1,
     .max = CP_MAX_TILE_SIDE},
    {"rooms", CP_SIZE, "cut the map into entries NAME_0 and up, of so many tiles each", .min = 1,
     .max = UINT16_MAX},
    {"wide", CP_FLAG, "two bytes for each tile and character number, for more than 256"},
    {"tile-order", CP_CHOICE, "tile after tile, or (the default) a table for each place in a tile",
     .choices = (const char *const[]){"rows", "striped", NULL}},
    {"color-per", CP_CHOICE, "what has a colour of its own; by default each cell of each tile",
     .choices = (const char *const[]){"cell", "char", "tile", "map", NULL}},
    {"share", CP_TEXT,
     "one character set, and the same kinds and properties, for all maps that give this name",
     .value_name = "NAME"},
    {"kinds", CP_TEXT, "the objects' kinds, numbered from 1 in this order",
     .value_name = "A,B,..."},
    {"properties", CP_TEXT, "the objects' property arrays; a type is byte, word, long or fixed",
     .value_name = "A[:TYPE],..."},
    {"paths", CP_FLAG, "give each polyline and polygon its trajectory, in the plane velocities"},
    {"material-names", CP_TEXT, "your own materials, numbered from 6 in this order",
     .value_name = "A,B,..."},
    {"collision", CP_TEXT, "the collision layer, if it is not named so", .value_name = "LAYER"},
    {"hide", CP_TEXT, "do not draw this layer", .value_name = "LAYER", .repeats = true},
    {"still", CP_FLAG, "take only the first frame of each tile animation"},
    {"rom", CP_PATH, "a character ROM, for the picture of a js-c64 map"},
    {0},
};

/* Maps that share must agree on these, and one of them may give it for all. */
static const char *const common_options[] = {"mode",           "palette",  "background",
                                             "shared-colors",  "kinds",    "properties",
                                             "material-names", "optimize", "paths"};

typedef enum { TILED, CHARPAD, JSC64, PICTURE } source_kind;

typedef struct {
    cp_ctx *ctx;
    cp_batch *batch;
    cp_place place;
    cp_settings settings;
    source_kind *kinds;
    cp_tiled_map *maps; /* for each request; empty unless it is Tiled's */
    cp_names materials;
    cp_levels levels;
} job;

static bool agree_on_settings(job *j)
{
    for (size_t i = 0; i < CP_COUNT(common_options); i++)
        CP_EACH (request, j->batch->requests) {
            const cp_setting *own = cp_get(&(*request)->settings, common_options[i]);
            const cp_setting *known = cp_get(&j->settings, common_options[i]);
            if (own && !known) CP_PUSH(j->ctx, j->settings, *own);
            if (!own || !known || own->option->type == CP_FLAG) continue;
            const bool is_number = own->option->type == CP_COLOR || own->option->type == CP_CHOICE;
            if (is_number ? own->number != known->number : !cp_equal(own->text, known->text))
                return cp_error(j->ctx, (*request)->place,
                                "maps that share must agree on '%s': here it is '%s', earlier '%s'",
                                common_options[i], own->text, known->text);
        }
    return true;
}

static bool identify(cp_ctx *ctx, const cp_request *request, source_kind *kind)
{
    const cp_span content = request->source.content;
    *kind = cp_is_charpad(content) ? CHARPAD
            : cp_is_image(content) ? PICTURE
            : cp_is_tiled(content) ? TILED
                                   : JSC64;
    if (*kind == JSC64 && !cp_is_json(content))
        return cp_error(ctx, cp_in(request->source.path),
                        "%s; a map is from Tiled, CharPad or js-c64, or is a picture",
                        content.size ? "unknown kind of file" : "the file is empty");
    static const struct {
        const char *option, *source;
        source_kind kind;
    } only_for[] = {{"tile", "a picture", PICTURE},
                    {"hide", "a Tiled map", TILED},
                    {"collision", "a Tiled map", TILED},
                    {"rom", "a js-c64 map", JSC64}};
    for (size_t i = 0; i < CP_COUNT(only_for); i++)
        if (cp_get(&request->settings, only_for[i].option) && *kind != only_for[i].kind)
            return cp_error(ctx, request->place, "the option '%s' is only for %s",
                            only_for[i].option, only_for[i].source);
    return true;
}

/* Options may change the colours of a source that has its own numbers, but not its mode. */
static bool apply_pins(const job *j, cp_level *level)
{
    cp_pins pins;
    if (!cp_pins_read(j->ctx, &j->settings, j->place, &pins)) return false;
    for (size_t i = 0; i < CP_SCHEME_COLORS; i++)
        if (pins.pinned[i]) level->scheme.color[i] = pins.color[i];
    const cp_setting *mode = cp_get(&j->settings, "mode");
    if (!mode || CP_MODE_CHARS_HIRES + mode->number == level->scheme.mode) return true;
    return cp_error(j->ctx, level->request->place, "%s is made in the mode %s, not %s",
                    level->place.file, cp_mode_names[level->scheme.mode], mode->text);
}

static bool read_level(job *j, size_t index, cp_drawings *drawings)
{
    cp_request *request = j->batch->requests.at[index];
    cp_level *level = CP_NEW(j->ctx, cp_level, 1);
    *level = (cp_level){request,       &request->settings, cp_in(request->source.path),
                        request->name, .layer_count = 1,   .scheme.mode = CP_MODE_CHARS_HIRES};
    level->has_graphics = !cp_level_has(level, "no-graphics");
    CP_PUSH(j->ctx, j->levels, level);
    cp_drawing drawing = {level};
    switch (j->kinds[index]) {
    case CHARPAD: return cp_level_from_charpad(j->ctx, level) && apply_pins(j, level);
    case JSC64: return cp_level_from_jsc64(j->ctx, level) && apply_pins(j, level);
    case PICTURE:
        if (!cp_level_from_picture(j->ctx, &drawing)) return false;
        break;
    case TILED:
        drawing.map = &j->maps[index];
        if (!cp_level_from_tiled(j->ctx, &j->materials, &drawing)) return false;
        break;
    }
    if (level->has_graphics) CP_PUSH(j->ctx, *drawings, drawing);
    return true;
}

static bool read_levels(job *j)
{
    const size_t count = j->batch->requests.count;
    j->kinds = CP_NEW(j->ctx, source_kind, count);
    j->maps = CP_NEW(j->ctx, cp_tiled_map, count);
    for (size_t i = 0; i < count; i++) {
        const cp_request *request = j->batch->requests.at[i];
        if (!identify(j->ctx, request, &j->kinds[i])) return false;
        if (j->kinds[i] == TILED && !cp_tiled_read(j->ctx, request->source, &j->maps[i]))
            return false;
    }
    if (!cp_materials_collect(j->ctx, &j->settings, j->place, j->maps, count, &j->materials))
        return false;
    cp_drawings drawings = {0};
    for (size_t i = 0; i < count; i++)
        if (!read_level(j, i, &drawings)) return false;
    if (!cp_solve_drawings(j->ctx, &j->settings, &drawings)) return false;
    CP_EACH (drawing, drawings) {
        const bool keeps_ids =
            drawing->map && !cp_get(&j->settings, "optimize") && !cp_is_only_shown(drawing->level);
        if (keeps_ids && !cp_restore_tiled_ids(j->ctx, drawing->map, drawing->level)) return false;
    }
    return true;
}

static bool cut_rooms(job *j)
{
    const cp_levels whole = j->levels;
    j->levels = (cp_levels){0};
    CP_EACH (level, whole) {
        const cp_setting *size = cp_get((*level)->settings, "rooms");
        if (!size) CP_PUSH(j->ctx, j->levels, *level);
        if (size && !cp_cut_rooms(j->ctx, *level, (uint32_t)size->number, (uint32_t)size->second,
                                  &j->levels))
            return false;
    }
    return true;
}

static bool same_glyphs(const cp_charset *a, const cp_charset *b)
{
    bool same = a->rom_count == b->rom_count && a->glyphs.count == b->glyphs.count;
    for (size_t i = 0; same && i < a->glyphs.count; i++)
        same = memcmp(a->glyphs.at[i].bits, b->glyphs.at[i].bits, CP_GLYPH_BYTES) == 0;
    return same;
}

static bool share_charset(const job *j, const cp_levels *levels)
{
    CP_EACH (level, *levels) {
        if (!same_glyphs((*level)->charset, levels->at[0]->charset)) {
            cp_error(j->ctx, (*level)->request->place,
                     "%s has other characters than %s, which it shares with", (*level)->place.file,
                     levels->at[0]->place.file);
            return cp_help(j->ctx,
                           "the option 'optimize' joins the two sets, and numbers them anew");
        }
        (*level)->charset = levels->at[0]->charset;
    }
    return true;
}

/* Leaves each level the tiles and characters that it is to have. */
static bool compact(const job *j)
{
    const bool optimize = cp_get(&j->settings, "optimize"),
               shares = cp_get(&j->batch->requests.at[0]->settings, "share");
    cp_levels drawn = {0};
    CP_EACH (each, j->levels) {
        cp_level *level = *each;
        if (!level->has_graphics || cp_is_only_shown(level)) continue;
        CP_PUSH(j->ctx, drawn, level);
        if (!optimize && !level->room_columns) continue;
        const bool passes_byte =
            level->tiles.count > CP_BYTE_VALUES && !cp_level_has(level, "wide");
        cp_drop_unused_tiles(j->ctx, level,
                             optimize || passes_byte || (level->tiles_are_chars && !shares));
        if (!shares) cp_gather_glyphs(j->ctx, each, 1, optimize);
    }
    if (shares && optimize) cp_gather_glyphs(j->ctx, drawn.at, drawn.count, true);
    CP_EACH (level, drawn)
        if (optimize) cp_merge_tiles(j->ctx, *level);
    return !shares || share_charset(j, &drawn);
}

static void report_materials(const job *j, cp_asset *asset)
{
    json_t *numbers = json_object();
    for (size_t i = 0; i < j->materials.names.count; i++) {
        const char *name = j->materials.names.at[i];
        cp_asset_constant(j->ctx, asset, cp_prefixed_identifier(j->ctx, "material", name),
                          (int32_t)i);
        json_object_set_new(numbers, name, json_integer((json_int_t)i));
    }
    json_object_set_new(asset->meta, "materials", numbers);
}

static bool make_asset(const job *j, cp_level *level, const cp_object_layout *layout,
                       cp_asset *asset)
{
    cp_ctx *ctx = j->ctx;
    const cp_request *request = level->request;
    const bool is_shown = level->has_graphics && cp_is_only_shown(level);
    asset->name = level->name;
    if (level->has_graphics) cp_scheme_report(ctx, &level->scheme, asset);
    if (level->palette_matched && asset == request->assets.at[0])
        cp_palette_report(ctx, &level->palette, level->place, asset);
    if (!cp_add_objects(ctx, level, layout, asset)) return false;
    if (!is_shown && !cp_add_level_planes(ctx, level, asset)) return false;
    if (is_shown && request->purpose == CP_FOR_VIEWER && !cp_add_for_viewer(ctx, level, asset))
        return false;
    /* A viewer may hold less than the whole, or a picture nothing at all. */
    json_object_set_new(asset->meta, "width", json_integer(level->width));
    json_object_set_new(asset->meta, "height", json_integer(level->height));
    report_materials(j, asset);
    cp_describe_objects(level, asset);
    cp_remark_on_crowding(ctx, level, asset);
    return !level->has_graphics || !request->wants_preview || cp_add_preview(ctx, level, asset);
}

static bool convert(cp_ctx *ctx, cp_batch *batch)
{
    job j = {ctx, batch, batch->requests.at[0]->place};
    cp_object_layout layout = {0};
    if (!agree_on_settings(&j) || !read_levels(&j) ||
        !cp_lay_out_objects(ctx, &j.settings, j.place, &j.levels, &layout) || !cut_rooms(&j) ||
        !compact(&j))
        return false;
    cp_asset **assets = CP_NEW(ctx, cp_asset *, j.levels.count);
    for (size_t i = 0; i < j.levels.count; i++) {
        assets[i] = cp_asset_add(ctx, j.levels.at[i]->request);
        if (!make_asset(&j, j.levels.at[i], &layout, assets[i])) return false;
    }
    /* The character sets come last, since any level may add to a shared one. */
    const char *share = cp_get_text(&batch->requests.at[0]->settings, "share", NULL);
    for (size_t i = 0; i < j.levels.count; i++) {
        const cp_level *level = j.levels.at[i];
        if (!level->has_graphics || cp_is_only_shown(level)) continue;
        if (share && !batch->shared) batch->shared = cp_asset_new(ctx, share);
        if (!cp_add_charset(ctx, level, batch->shared, assets[i])) return false;
    }
    return true;
}

const cp_stage cp_map_stage = {
    .name = "map",
    .summary = "convert a level from Tiled, CharPad, js-c64 or one large picture",
    .examples = (const char *const[]){"c64pack map cave.tmx", "c64pack map cave.tmx -o cave.prg",
                                      "c64pack map castle.ctm --rooms 40x24 -o build/castle",
                                      "c64pack map level.png --tile 4x4", NULL},
    .options = options,
    .planes =
        (const char *const[]){"charset", "tiles", "color", "materials", "map", "objects", "anims",
                              "info", "screen", "char_materials", "tags", "velocities", NULL},
    .convert = convert,
};
