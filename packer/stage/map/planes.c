#include "packer/stage/map/planes.h"

#include "formats/base/table.h"
#include "packer/stage/map/colors.h"

enum { PAL_FRAME_MICROSECONDS = 19950, TWO_SCREENS = 2048 };
enum { TILE_ORDER_ROWS = 0, TILE_ORDER_STRIPED };
typedef enum { CODES, COLORS, SCREEN_BYTES } tile_table;

static void add_plane(cp_ctx *ctx, cp_asset *asset, const char *name, cp_buf bytes)
{
    CP_PUSH(ctx, asset->planes, (cp_plane){name, CP_PLANE_DATA, cp_buf_span(bytes)});
}

/* A viewer has the runtime's layout, whatever the options say. */
static int64_t layout_option(const cp_level *level, const char *name, int64_t otherwise)
{
    if (cp_is_only_shown(level)) return otherwise;
    return cp_get_number(level->settings, name, otherwise);
}

static bool is_wide(const cp_level *level)
{
    return cp_level_has(level, "wide") && !cp_is_only_shown(level);
}

static bool is_striped(const cp_level *level)
{
    return layout_option(level, "tile-order", TILE_ORDER_STRIPED) == TILE_ORDER_STRIPED;
}

static bool check_tile_count(cp_ctx *ctx, const cp_level *level)
{
    if (level->tiles.count <= CP_BYTE_VALUES || is_wide(level) || !level->has_graphics) return true;
    bool *placed = CP_NEW(ctx, bool, level->tiles.count);
    size_t used = 0;
    for (size_t i = 0; i < cp_cell_count(level); i++) {
        used += !placed[level->cells[i]];
        placed[level->cells[i]] = true;
    }
    const char *what = level->tiles_are_chars ? "characters" : "tiles";
    cp_error(ctx, level->place, "'%s' uses %zu different %s, numbered up to %zu; a byte holds 256",
             level->name, used, what, level->tiles.count - 1);
    if (used <= CP_BYTE_VALUES) cp_help(ctx, "the option 'optimize' numbers them anew");
    return cp_help(ctx, "'rooms' cuts the map into parts, and 'wide' gives two bytes to a cell");
}

static void add_map(cp_ctx *ctx, const cp_level *level, cp_asset *asset)
{
    const size_t size = is_wide(level) || level->tiles.count > CP_BYTE_VALUES ? 2 : 1;
    cp_buf map = {0};
    uint8_t *out = cp_fill(ctx, &map, 0, cp_cell_count(level) * size);
    for (size_t i = 0; i < cp_cell_count(level); i++) {
        *out++ = (uint8_t)level->cells[i];
        if (size == 2) *out++ = (uint8_t)(level->cells[i] >> 8);
    }
    add_plane(ctx, asset, "map", map);
    cp_asset_figure(ctx, asset, "width", (int32_t)level->width);
    cp_asset_figure(ctx, asset, "height", (int32_t)level->height);
    cp_asset_figure(ctx, asset, "layer_count", (int32_t)level->layer_count);
    cp_asset_figure(ctx, asset, "cell_bytes", (int32_t)size);
    cp_asset_figure(ctx, asset, "tile_width", (int32_t)level->cell_width);
    cp_asset_figure(ctx, asset, "tile_height", (int32_t)level->cell_height);
    json_object_set_new(asset->meta, "origin", json_pack("[ii]", level->origin_x, level->origin_y));
    if (!level->room_columns) return;
    cp_asset_figure(ctx, asset, "room_columns", (int32_t)level->room_columns);
    cp_asset_figure(ctx, asset, "room_rows", (int32_t)level->room_rows);
}

static void add_tile_facts(cp_ctx *ctx, const cp_level *level, cp_asset *asset)
{
    cp_buf materials = {0}, tags = {0};
    bool has_tags = false;
    json_t *sources = json_array(), *names = json_object();
    cp_table symbols = {0};
    CP_EACH (tile, level->tiles) {
        const int32_t number = (int32_t)(tile - level->tiles.at);
        cp_put_byte(ctx, &materials, tile->material);
        cp_put_byte(ctx, &tags, tile->tag);
        has_tags |= tile->tag != 0;
        json_array_append_new(sources,
                              tile->source_id < 0 ? json_null() : json_integer(tile->source_id));
        if (tile->is_empty) cp_asset_figure(ctx, asset, "empty_tile", number);
        if (!tile->name || !*tile->name) continue;
        const char *symbol = cp_format(ctx, "tile_id_%s", cp_identifier(ctx, tile->name));
        if (cp_table_add(ctx, &symbols, cp_text_span(symbol), (size_t)number) != (size_t)number)
            continue;
        cp_asset_constant(ctx, asset, symbol, number);
        json_object_set_new(names, tile->name, json_integer(number));
    }
    add_plane(ctx, asset, "materials", materials);
    if (has_tags) add_plane(ctx, asset, "tags", tags);
    cp_asset_figure(ctx, asset, "tile_count", (int32_t)level->tiles.count);
    json_object_set_new(asset->meta, "source_tiles", sources);
    json_object_set_new(asset->meta, "tile_names", names);
}

static cp_buf tile_plane(cp_ctx *ctx, const cp_level *level, tile_table table)
{
    const size_t area = cp_tile_area(level), count = level->tiles.count;
    const bool striped = is_striped(level), is_bitmap = cp_is_bitmap_mode(level->scheme.mode);
    const size_t size = table == CODES && is_wide(level) ? 2 : 1;
    cp_buf out = {0};
    cp_tile_char c = {0}; /* a number without a tile repeats what came before, which packs best */
    for (size_t i = 0; i < area * count; i++) {
        const cp_tile *tile = &level->tiles.at[striped ? i % count : i / area];
        if (tile->chars) c = tile->chars[striped ? i / count : i % area];
        const uint32_t code = is_bitmap ? c.glyph : c.glyph | c.screen;
        cp_put_le(ctx, &out, table == CODES ? code : table == COLORS ? c.color : c.screen, size);
    }
    return out;
}

static uint8_t commonest_color(const cp_level *level)
{
    size_t uses[CP_COLORS] = {0};
    uint8_t best = 0;
    CP_EACH (tile, level->tiles)
        for (size_t i = 0; tile->chars && i < cp_tile_area(level); i++)
            if (++uses[tile->chars[i].color] > uses[best]) best = tile->chars[i].color;
    return best;
}

static uint64_t pal_frames(uint64_t milliseconds)
{
    return (milliseconds * 1000 + PAL_FRAME_MICROSECONDS / 2) / PAL_FRAME_MICROSECONDS;
}

/* Writes the record for those of a tile's glyphs that move and that no earlier record has. */
static bool put_animation(cp_ctx *ctx, const cp_level *level, const cp_tile *tile, bool *written,
                          cp_buf *out)
{
    const cp_tile_animation *animation = &tile->animation;
    const size_t area = cp_tile_area(level);
    CP_VEC(size_t) moving = {0};
    for (size_t i = 0; animation->bits && i < area; i++) {
        const uint32_t code = tile->chars[i].glyph;
        if (level->charset->glyphs.at[code].animated && !written[code]) CP_PUSH(ctx, moving, i);
        written[code] = true;
    }
    if (!moving.count) return false;
    cp_put_byte(ctx, out, (uint32_t)moving.count);
    cp_put_byte(ctx, out, (uint32_t)animation->milliseconds.count);
    CP_EACH (i, moving) cp_put_le(ctx, out, tile->chars[*i].glyph, is_wide(level) ? 2 : 1);
    uint64_t time = 0;
    for (size_t frame = 0; frame < animation->milliseconds.count; frame++) {
        const uint64_t start = pal_frames(time);
        time += animation->milliseconds.at[frame];
        const uint64_t frames = CP_MAX(pal_frames(time) - start, 1);
        cp_put_le(ctx, out, CP_MIN(frames, UINT16_MAX), 2);
        CP_EACH (i, moving)
            cp_put(ctx, out, animation->bits + (frame * area + *i) * CP_GLYPH_BYTES,
                   CP_GLYPH_BYTES);
    }
    return true;
}

static void add_animations(cp_ctx *ctx, const cp_level *level, cp_asset *asset)
{
    enum { PLAYED_ANIMATIONS = 64 };
    bool *written = CP_NEW(ctx, bool, level->charset->glyphs.count);
    cp_buf out = {0};
    int32_t count = 0;
    CP_EACH (tile, level->tiles) count += put_animation(ctx, level, tile, written, &out);
    cp_put_byte(ctx, &out, 0);
    if (count) add_plane(ctx, asset, "anims", out);
    if (count > PLAYED_ANIMATIONS && level->request->purpose != CP_FOR_FILES)
        cp_warning(ctx, level->place,
                   "%d tiles are animated, and cp_tile_anim_update plays the first %d", count,
                   PLAYED_ANIMATIONS);
    cp_asset_figure(ctx, asset, "anim_count", count);
}

const char *cp_runtime_obstacle(const cp_level *level)
{
    enum { MAX_CHARS_ACROSS = 8191 };
    const int64_t unit = layout_option(level, "color-per", CP_PER_CELL);
    if (cp_is_bitmap_mode(level->scheme.mode)) return "it is a bitmap";
    if (is_wide(level) || level->tiles.count > CP_BYTE_VALUES) return "its cells take two bytes";
    if (!is_striped(level)) return "its tiles are not striped";
    if (unit != CP_PER_CELL && unit != CP_PER_MAP) return "its colours are per character or tile";
    if (cp_tile_columns(level) > CP_MAX_TILE_SIDE || cp_tile_rows(level) > CP_MAX_TILE_SIDE)
        return "its tiles are over 8 characters across";
    if (!cp_cell_count(level)) return "it is empty";
    if (level->width * cp_tile_columns(level) > MAX_CHARS_ACROSS ||
        level->height * cp_tile_rows(level) > MAX_CHARS_ACROSS)
        return "it is over 8,191 characters across";
    return NULL;
}

static bool add_graphics(cp_ctx *ctx, cp_level *level, cp_asset *asset)
{
    const cp_color_unit unit = (cp_color_unit)layout_option(level, "color-per", CP_PER_CELL);
    cp_span colors = cp_buf_span(tile_plane(ctx, level, COLORS));
    if (unit != CP_PER_CELL && !cp_unify_colors(ctx, level, unit, &colors)) return false;
    const uint8_t color = unit == CP_PER_MAP ? colors.data[0] : commonest_color(level);
    add_plane(ctx, asset, "tiles", tile_plane(ctx, level, CODES));
    if (unit == CP_PER_MAP)
        cp_asset_figure(ctx, asset, "fixed_color", color);
    else if (level->scheme.mode != CP_MODE_HIRES)
        CP_PUSH(ctx, asset->planes, (cp_plane){"color", CP_PLANE_DATA, colors});
    if (cp_is_bitmap_mode(level->scheme.mode))
        add_plane(ctx, asset, "screen", tile_plane(ctx, level, SCREEN_BYTES));
    add_animations(ctx, level, asset);
    cp_asset_figure(ctx, asset, "tile_columns", (int32_t)cp_tile_columns(level));
    cp_asset_figure(ctx, asset, "tile_rows", (int32_t)cp_tile_rows(level));
    json_object_set_new(asset->meta, "tile_order",
                        json_string(is_striped(level) ? "striped" : "rows"));

    const char *obstacle = cp_runtime_obstacle(level);
    if (level->request->purpose == CP_FOR_FILES) return true;
    if (obstacle) {
        CP_PUSH(ctx, asset->remarks,
                cp_format(ctx, "The map has no info plane for the runtime modules: %s.", obstacle));
        return true;
    }
    cp_add_info(ctx, level, color, asset);
    if (level->request->purpose != CP_FOR_VIEWER) return true;
    CP_PUSH(ctx, asset->planes,
            (cp_plane){"screens", CP_PLANE_SCREEN, .room = TWO_SCREENS, .alignment = TWO_SCREENS});
    asset->viewer = "view-map";
    return true;
}

bool cp_add_level_planes(cp_ctx *ctx, cp_level *level, cp_asset *asset)
{
    if (!check_tile_count(ctx, level)) return false;
    add_map(ctx, level, asset);
    add_tile_facts(ctx, level, asset);
    return !level->has_graphics || add_graphics(ctx, level, asset);
}

bool cp_add_charset(cp_ctx *ctx, const cp_level *level, cp_asset *shared, cp_asset *asset)
{
    const cp_charset *charset = level->charset;
    const size_t count = charset->glyphs.count, limit = cp_code_limit(level);
    if (count > limit && (!is_wide(level) || limit == CP_ECM_GLYPHS || count > UINT16_MAX + 1)) {
        cp_error(ctx, level->place, "'%s' has %zu characters; the VIC-II shows %zu at a time",
                 shared ? shared->name : level->name, count, limit);
        return cp_help(ctx, "'optimize' drops unused and repeated ones, 'rooms' gives each part of "
                            "the map its own, and 'wide' keeps them all");
    }
    cp_buf bits = {0}, materials = {0};
    CP_EACH (glyph, charset->glyphs) {
        if (glyph >= charset->glyphs.at + charset->rom_count)
            cp_put(ctx, &bits, glyph->bits, sizeof glyph->bits);
        cp_put_byte(ctx, &materials, glyph->material);
    }
    if (charset->has_materials) add_plane(ctx, asset, "char_materials", materials);
    const bool is_shown = count <= limit && !cp_is_bitmap_mode(level->scheme.mode);
    cp_plane plane = {"charset", is_shown ? CP_PLANE_CHARSET : CP_PLANE_DATA, cp_buf_span(bits),
                      .lead = charset->rom_count * CP_GLYPH_BYTES};
    CP_EACH (glyph, charset->glyphs) plane.is_patched |= glyph->animated;
    if (shared && !shared->planes.count) CP_PUSH(ctx, shared->planes, plane);
    if (shared) plane = (cp_plane){"charset", plane.role, .owner = shared->name};
    CP_PUSH(ctx, asset->planes, plane);
    cp_asset_figure(ctx, asset, "char_count", (int32_t)(count - charset->rom_count));
    cp_asset_figure(ctx, asset, "first_code", (int32_t)charset->rom_count);
    return true;
}
