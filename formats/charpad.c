#include "formats/charpad.h"

#include <string.h>

enum { MARKER = 0xda, FIRST_BLOCK = 0xb0, VERSION_8_2 = 82, EARLY_8_HEADER = 15 };

typedef struct {
    cp_ctx *ctx;
    cp_place place;
    cp_reader in;
    cp_charpad *project;
    bool has_tiles;
    bool expanded; /* version 5: each tile owns its run of characters */
    bool early;    /* the first version 8, with colour records of four bytes */
    cp_charpad_color default_color;
    unsigned blocks;
} parser;

bool cp_is_charpad(cp_span content)
{
    return cp_starts_with(content, "CTM");
}

static cp_charpad_color make_color(uint8_t color, uint8_t screen_low, uint8_t screen_high)
{
    return (cp_charpad_color){color & 15, (uint8_t)(screen_high << 4 | (screen_low & 15))};
}

static cp_charpad_color take_color(parser *p)
{
    const cp_charpad_mode mode = p->project->mode;
    const bool is_hires = mode == CP_CHARPAD_BITMAP_HIRES;
    const size_t size = p->early ? 4 : is_hires ? 2 : mode == CP_CHARPAD_BITMAP_MULTICOLOR ? 3 : 1;
    uint8_t b[4] = {0};
    for (size_t i = 0; i < size; i++) b[i] = cp_take_byte(&p->in);
    /* An early record is in the order of the bit pairs. */
    if (p->early) return is_hires ? make_color(0, b[0], b[3]) : make_color(b[3], b[2], b[1]);
    return is_hires ? make_color(0, b[0], b[1]) : make_color(b[0], b[1], b[2]);
}

static void take_backgrounds(parser *p, size_t count)
{
    for (size_t i = 0; i < count; i++) p->project->backgrounds[i] = cp_take_byte(&p->in) & 15;
}

static void read_header_5_to_7(parser *p)
{
    cp_charpad *project = p->project;
    take_backgrounds(p, project->version == 7 ? 4 : 3);
    p->default_color.color = cp_take_byte(&p->in) & 15;
    project->method = cp_take_byte(&p->in);
    if (project->version == 7) project->mode = cp_take_byte(&p->in);
    const uint8_t flags = cp_take_byte(&p->in);
    p->has_tiles = flags & (project->version == 6 ? 2 : 1);
    p->expanded = project->version == 5 && flags & 2;
    if (project->version < 7 && flags & (project->version == 5 ? 4 : 1))
        project->mode = CP_CHARPAD_TEXT_MULTICOLOR;
}

static void read_header_8_and_9(parser *p)
{
    cp_charpad *project = p->project;
    project->mode = cp_take_byte(&p->in);
    project->method = cp_take_byte(&p->in);
    p->has_tiles = cp_take_byte(&p->in) & 1;
    if (project->version == 9) cp_take(&p->in, 5); /* the editor's grid */
    take_backgrounds(p, 4);
    p->early = project->version == 8 &&
               cp_starts_with(cp_slice(p->in.bytes, EARLY_8_HEADER, 2), "\xda\xb0");
    if (p->early) {
        p->default_color = take_color(p);
        return;
    }
    const uint32_t bytes = cp_take_le(&p->in, 3);
    p->default_color = make_color((uint8_t)bytes, (uint8_t)(bytes >> 8), (uint8_t)(bytes >> 16));
}

static bool cut_short(const parser *p, const char *part)
{
    return cp_error(p->ctx, p->place, "the CharPad file ends in the middle of its %s", part);
}

/* Steps over a block's marker, in the versions that have them. */
static bool start_block(parser *p, const char *part)
{
    if (p->project->version == 5) return !p->in.overrun || cut_short(p, part);
    const size_t at = p->in.at;
    if (cp_take_be(&p->in, 2) == (MARKER << 8 | (FIRST_BLOCK + p->blocks++))) return true;
    if (p->in.overrun)
        return cp_error(p->ctx, p->place, "the CharPad file ends before its %s", part);
    return cp_error(p->ctx, p->place, "the CharPad file is damaged: byte %zu does not start its %s",
                    at, part);
}

static bool read_chars(parser *p)
{
    cp_charpad *project = p->project;
    if (!start_block(p, "characters")) return false;
    if (project->version > 5) project->char_count = cp_take_le(&p->in, 2) + 1;
    project->chars = CP_NEW(p->ctx, cp_charpad_char, project->char_count);
    cp_charpad_char *const end = project->chars + project->char_count;
    for (cp_charpad_char *c = project->chars; c < end; c++)
        *c = (cp_charpad_char){cp_take(&p->in, 8).data, .color = p->default_color};

    const bool per_char = project->method == CP_CHARPAD_PER_CHAR;
    if (!start_block(p, "materials")) return false;
    for (cp_charpad_char *c = project->chars; c < end; c++) {
        const uint8_t attribute = cp_take_byte(&p->in);
        c->material = project->version < 8 ? attribute >> 4 : attribute;
        if (project->version < 8 && per_char) c->color.color = attribute & 15;
    }
    if (project->version < 8 || !per_char) return true;
    if (!start_block(p, "character colours")) return false;
    for (cp_charpad_char *c = project->chars; c < end; c++) c->color = take_color(p);
    return true;
}

/* NULL if the file is too short. */
static uint16_t *take_words(parser *p, uint64_t count)
{
    if (p->in.overrun || count > cp_left(&p->in) / 2) return NULL;
    uint16_t *words = CP_NEW(p->ctx, uint16_t, count);
    for (size_t i = 0; i < count; i++) words[i] = (uint16_t)cp_take_le(&p->in, 2);
    return words;
}

static bool read_tile_cells(parser *p)
{
    cp_charpad *project = p->project;
    const size_t area = project->tile_width * project->tile_height;
    const uint64_t count = (uint64_t)area * project->tile_count;
    if (!area && !p->in.overrun)
        return cp_error(p->ctx, p->place, "the CharPad file is damaged: its tiles have no size");
    if (p->expanded && count > project->char_count)
        return cp_error(p->ctx, p->place, "the %u tiles need more than the file's %u characters",
                        project->tile_count, project->char_count);
    uint16_t *cells = p->expanded ? CP_NEW(p->ctx, uint16_t, count) : take_words(p, count);
    if (!cells) return cut_short(p, "tiles");
    project->tiles = CP_NEW(p->ctx, cp_charpad_tile, project->tile_count);
    for (size_t i = 0; i < project->tile_count; i++)
        project->tiles[i] = (cp_charpad_tile){cells + i * area, .name = ""};
    for (size_t i = 0; i < count; i++) {
        if (p->expanded) cells[i] = (uint16_t)i;
        if (cells[i] >= project->char_count)
            return cp_error(p->ctx, p->place, "tile %zu uses character %u, but there are only %u",
                            i / area, cells[i], project->char_count);
    }
    return true;
}

static bool read_tiles(parser *p)
{
    cp_charpad *project = p->project;
    if (!start_block(p, "tiles")) return false;
    if (project->version > 5) {
        project->tile_count = cp_take_le(&p->in, 2) + 1;
        project->tile_width = cp_take_byte(&p->in);
        project->tile_height = cp_take_byte(&p->in);
    }
    if (!read_tile_cells(p)) return false;
    cp_charpad_tile *const end = project->tiles + project->tile_count;
    if (project->method == CP_CHARPAD_PER_TILE) {
        if (!start_block(p, "tile colours")) return false;
        for (cp_charpad_tile *tile = project->tiles; tile < end; tile++)
            tile->color = take_color(p);
    }
    if (project->version == 5) return true;
    if (!start_block(p, "tile tags")) return false;
    for (cp_charpad_tile *tile = project->tiles; tile < end; tile++)
        tile->tag = cp_take_byte(&p->in);
    if (!start_block(p, "tile names")) return false;
    for (cp_charpad_tile *tile = project->tiles; tile < end; tile++) {
        const size_t start = p->in.at;
        while (cp_take_byte(&p->in)) continue;
        tile->name = cp_copy(p->ctx, cp_slice(p->in.bytes, start, p->in.at - start));
    }
    return true;
}

static bool read_map(parser *p)
{
    cp_charpad *project = p->project;
    if (!start_block(p, "map")) return false;
    if (project->version > 5) {
        project->width = cp_take_le(&p->in, 2);
        project->height = cp_take_le(&p->in, 2);
    }
    const size_t count = (size_t)project->width * project->height;
    if (!(project->map = take_words(p, count))) return cut_short(p, "map");
    const uint32_t limit = p->has_tiles ? project->tile_count : project->char_count;
    for (size_t i = 0; i < count; i++)
        if (project->map[i] >= limit)
            return cp_error(p->ctx, p->place, "map cell %zu,%zu uses %s %u, but there are only %u",
                            i % project->width, i / project->width,
                            p->has_tiles ? "tile" : "character", project->map[i], limit);
    return true;
}

bool cp_charpad_read(cp_ctx *ctx, cp_file file, cp_charpad *project)
{
    *project = (cp_charpad){0};
    parser p = {ctx, cp_in(file.path), {.bytes = file.content}, project};
    cp_take(&p.in, strlen("CTM"));
    const uint8_t version = cp_take_byte(&p.in);
    project->version = version == VERSION_8_2 ? 8 : version;
    if (p.in.overrun) return cut_short(&p, "header");
    if (project->version < 5 || project->version > 9) {
        cp_error(ctx, p.place, "this is a CharPad file of version %u; 5 to 9 are read", version);
        return cp_help(ctx, "open it in CharPad 2 or 3 and save it again");
    }
    if (project->version < 8)
        read_header_5_to_7(&p);
    else
        read_header_8_and_9(&p);
    if (project->version == 5) {
        project->char_count = cp_take_le(&p.in, 2) + 1;
        project->tile_count = cp_take_le(&p.in, 2) + 1;
        project->tile_width = cp_take_byte(&p.in);
        project->tile_height = cp_take_byte(&p.in);
        project->width = cp_take_le(&p.in, 2);
        project->height = cp_take_le(&p.in, 2);
    }
    if (p.in.overrun) return cut_short(&p, "header");
    if (project->mode > CP_CHARPAD_BITMAP_MULTICOLOR || project->method > CP_CHARPAD_PER_CHAR)
        return cp_error(ctx, p.place, "unknown CharPad display mode %u or colouring method %u",
                        project->mode, project->method);
    if (!p.has_tiles) {
        project->tile_count = 0;
        project->tile_width = project->tile_height = 1;
    }
    return read_chars(&p) && (!p.has_tiles || read_tiles(&p)) && read_map(&p);
}
