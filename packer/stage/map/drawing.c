#include "packer/stage/map/drawing.h"

#include <string.h>

#include "packer/stage/graphics/faults.h"
#include "packer/stage/graphics/shape.h"
#include "packer/stage/map/foreign.h"

/* One character of one drawn tile, in all its frames. */
typedef struct {
    const cp_drawn_tile *drawn;
    cp_tile *tile;
    uint32_t index, area, columns;
    cp_cell *frames;
    bool moves;
} spot;

/* Cells for the solver, with the spot that each comes from. */
typedef struct {
    CP_VEC(cp_cell) cells;
    CP_VEC(const spot *) spots;
} cell_list;

typedef struct {
    cp_ctx *ctx;
    cp_place place;
    cp_palette palette;
    cp_solve_opts opts;
    CP_VEC(spot) spots;
    cell_list still, all;
    cp_table sequences;
    bool has_clear;
} job;

static uint32_t frame_count(const cp_tile *tile)
{
    return (uint32_t)CP_MAX(tile->animation.milliseconds.count, 1);
}

static cp_image image_of(const cp_level *level, const cp_drawn_tile *drawn)
{
    return (cp_image){level->cell_width, level->cell_height, frame_count(&drawn->tile),
                      drawn->pixels};
}

static bool match_palette(job *j, const cp_settings *settings, const cp_drawings *drawings)
{
    cp_color_set *set = CP_NEW(j->ctx, cp_color_set, 1);
    CP_EACH (drawing, *drawings)
        CP_EACH (drawn, drawing->tiles) {
            const cp_image image = image_of(drawing->level, drawn);
            const size_t known = set->count;
            cp_color_set_add(set, &image);
            for (size_t i = known; i < set->count; i++)
                set->at[i].x += drawn->x, set->at[i].y += drawn->y;
        }
    if (!drawings->at[0].map)
        return cp_palette_match(j->ctx, settings, j->place, set, false, &j->palette);
    /* A picture of the map has the tileset's own colours, whatever their numbers. */
    const cp_request *request = drawings->at[0].level->request;
    const bool numbers_matter = request->purpose != CP_FOR_FILES || !request->wants_preview;
    return cp_match_tileset_colors(j->ctx, settings, j->place, set, numbers_matter, &j->palette);
}

static void add_spots(job *j, const cp_level *level, const cp_drawn_tile *drawn, cp_tile *tile)
{
    const cp_image image = image_of(level, drawn);
    const cp_picture picture = cp_palette_apply(j->ctx, &j->palette, &image);
    j->has_clear |= memchr(picture.pixels, CP_CLEAR, picture.width * picture.height) != NULL;
    const uint32_t area = cp_tile_area(level), columns = cp_tile_columns(level);
    tile->chars = CP_NEW(j->ctx, cp_tile_char, area);
    bool moves = false;
    for (uint32_t i = 0; i < area; i++) {
        spot s = {drawn, tile, i, area, columns, CP_NEW(j->ctx, cp_cell, image.frame_count)};
        for (uint32_t frame = 0; frame < image.frame_count; frame++) {
            s.frames[frame] = cp_cell_get(&picture, i % columns * CP_CELL_SIDE,
                                          frame * image.height + i / columns * CP_CELL_SIDE);
            s.moves |= memcmp(&s.frames[frame], s.frames, sizeof(cp_cell)) != 0;
        }
        moves |= s.moves;
        CP_PUSH(j->ctx, j->spots, s);
    }
    if (!moves) tile->animation = (cp_tile_animation){0};
    if (moves)
        tile->animation.bits = CP_NEW(j->ctx, uint8_t, image.frame_count * area * CP_GLYPH_BYTES);
    cp_free(picture.pixels);
}

/* Numbers the different sequences of looks and durations. Each needs a character of its own. */
static size_t sequence_of(job *j, const spot *s)
{
    cp_buf key = {0};
    cp_put(j->ctx, &key, s->frames, frame_count(s->tile) * sizeof(cp_cell));
    cp_put(j->ctx, &key, s->tile->animation.milliseconds.at,
           frame_count(s->tile) * sizeof(uint32_t));
    return cp_table_add(j->ctx, &j->sequences, cp_buf_span(key), j->sequences.count);
}

static void list_cell(cp_ctx *ctx, cell_list *list, const spot *s, size_t frame)
{
    CP_PUSH(ctx, list->cells, s->frames[frame]);
    CP_PUSH(ctx, list->spots, s);
}

static void list_cells(job *j)
{
    CP_EACH (s, j->spots) {
        if (s->moves) sequence_of(j, s);
        if (!s->moves) list_cell(j->ctx, &j->still, s, 0);
        for (size_t frame = 0; frame < (s->moves ? frame_count(s->tile) : 1); frame++)
            list_cell(j->ctx, &j->all, s, frame);
    }
}

static cp_cell_origin origin_of(cp_ctx *ctx, const spot *s)
{
    const cp_drawn_tile *drawn = s->drawn;
    cp_cell_origin origin =
        cp_cell_origin_at(ctx, drawn->place, drawn->x + s->index % s->columns * CP_CELL_SIDE,
                          drawn->y + s->index / s->columns * CP_CELL_SIDE);
    if (drawn->about)
        origin.name = cp_format(ctx, "%s, in %s%s,", origin.name, s->moves ? "an animation, " : "",
                                drawn->about);
    return origin;
}

static cp_cell_origin locate(cp_ctx *ctx, const void *user, size_t cell)
{
    return origin_of(ctx, ((const cell_list *)user)->spots.at[cell]);
}

static cp_solution solve(const job *j, const cell_list *list, const cp_solve_opts *opts)
{
    return cp_solve(j->ctx, list->cells.at, list->cells.count, opts);
}

static bool check(const job *j, const cell_list *list, const cp_solution *solution)
{
    return cp_solution_check(j->ctx, solution, list->cells.at,
                             &(cp_cell_site){j->place, locate, list});
}

/* Clear pixels show the map's own background colour if that can be the C64's, or else black. */
static cp_solution solve_with_background(job *j, const cp_tiled_map *map, cp_solve_opts opts)
{
    const cp_solution free = solve(j, &j->all, &opts);
    if (!j->has_clear || opts.pins.pinned[0] || !cp_is_exact(&free)) return free;
    const bool is_chosen = map && map->has_background;
    const uint8_t wish =
        is_chosen ? cp_palette_number(&j->palette, map->background | 0xff000000) : 0;
    uint32_t used = 0;
    CP_EACH (cell, j->all.cells) used |= cp_shape_of(cell).colors;
    if (used == 1U << wish && !is_chosen) return free;
    opts.pins.pinned[0] = true;
    opts.pins.color[0] = wish;
    /* Black alone is not worth ECM, with its 64 characters. */
    if (!is_chosen && free.scheme.mode != CP_MODE_CHARS_ECM)
        opts.modes &= ~(1U << CP_MODE_CHARS_ECM);
    const cp_solution wished = wish == free.scheme.color[0] ? free : solve(j, &j->all, &opts);
    if (!cp_is_exact(&wished)) return free;
    if (is_chosen && !(used >> wish & 1)) j->palette.rgb[wish] = map->background;
    return wished;
}

/* Whether some glyph draws the cell with the given colour and bank. */
static bool code_as(const cp_cell *cell, const cp_scheme *scheme, cp_tile_char as, uint8_t *bits)
{
    const cp_shape shape = cp_shape_of(cell);
    uint64_t glyph = ~cp_shape_mask(&shape, scheme, scheme->color[as.screen / CP_ECM_GLYPHS]);
    if (scheme->mode == CP_MODE_CHARS_MC && as.color & CP_MULTICOLOR_BIT) {
        const uint64_t first = shape.mask[scheme->color[1]];
        const uint64_t second = shape.mask[scheme->color[2]] & ~first;
        glyph &= ~(first & ~CP_LOW_BITS) & ~(second & CP_LOW_BITS);
    }
    cp_glyph_write(bits, glyph);
    const cp_cell drawn = cp_cell_draw(scheme, bits, as.screen, as.color);
    for (size_t i = 0; i < CP_CELL_PIXELS; i++)
        if (drawn.pixel[i] != (cell->pixel[i] == CP_CLEAR ? scheme->color[0] : cell->pixel[i]))
            return false;
    return true;
}

/* An animation rewrites the glyph only, so one colour must serve all its frames. */
static bool code_frames(const job *j, const spot *s, const cp_scheme *scheme)
{
    const unsigned banks = scheme->mode == CP_MODE_CHARS_ECM ? CP_SCHEME_COLORS : 1;
    cp_tile_char *as = &s->tile->chars[s->index];
    for (unsigned choice = 0; choice < banks * CP_COLORS; choice++) {
        as->color = (uint8_t)((choice + CP_MULTICOLOR_BIT) % CP_COLORS);
        as->screen = (uint8_t)(choice / CP_COLORS * CP_ECM_GLYPHS);
        size_t frame = 0;
        uint8_t *bits = s->tile->animation.bits + s->index * CP_GLYPH_BYTES;
        while (frame < frame_count(s->tile) &&
               code_as(&s->frames[frame], scheme, *as, bits + frame * s->area * CP_GLYPH_BYTES))
            frame++;
        if (frame == frame_count(s->tile)) return true;
    }
    const cp_cell_origin origin = origin_of(j->ctx, s);
    cp_error(j->ctx, origin.place, "%s changes its own colour from frame to frame", origin.name);
    return cp_help(j->ctx, "keep to one besides the shared ones, or give the option 'still'");
}

static bool make_chars(job *j, const cp_solution *solution, cp_charset *charset)
{
    for (size_t i = 0; i < solution->glyph_count + j->sequences.count; i++) {
        cp_glyph glyph = {.animated = i >= solution->glyph_count};
        if (!glyph.animated)
            memcpy(glyph.bits, solution->glyphs + i * CP_GLYPH_BYTES, CP_GLYPH_BYTES);
        CP_PUSH(j->ctx, charset->glyphs, glyph);
    }
    const bool is_multicolor = solution->scheme.mode == CP_MODE_CHARS_MC;
    const uint8_t free_bits = is_multicolor ? CP_MULTICOLOR_BIT - 1 : CP_COLORS - 1;
    const cp_char *next = solution->chars;
    uint8_t last_color = 0;
    CP_EACH (s, j->spots) {
        cp_tile_char *out = &s->tile->chars[s->index];
        if (s->moves) {
            if (!code_frames(j, s, &solution->scheme)) return false;
            out->glyph = (uint32_t)(solution->glyph_count + sequence_of(j, s));
            memcpy(charset->glyphs.at[out->glyph].bits,
                   s->tile->animation.bits + s->index * CP_GLYPH_BYTES, CP_GLYPH_BYTES);
            continue;
        }
        *out = (cp_tile_char){next->glyph, next->color, (uint8_t)(next->bank * CP_ECM_GLYPHS)};
        /* A colour that does not show repeats the one before it, which packs best. */
        if (next++->any_color)
            out->color = (uint8_t)((out->color & ~free_bits) | (last_color & free_bits));
        last_color = out->color;
    }
    return true;
}

static bool find_solution(job *j, const cp_tiled_map *map, cp_solution *solution)
{
    /* Frames take no codes, so with animations the colours come first and the count after. */
    cp_solve_opts opts = j->opts;
    opts.unlimited |= j->sequences.count > 0;
    *solution = solve_with_background(j, map, opts);
    if (!check(j, &j->all, solution)) return false;
    if (!j->sequences.count) return true;
    opts = j->opts;
    opts.modes = 1U << solution->scheme.mode;
    opts.reserved = j->sequences.count;
    opts.pins = (cp_pins){{true, true, true, true}};
    memcpy(opts.pins.color, solution->scheme.color, sizeof opts.pins.color);
    *solution = solve(j, &j->still, &opts);
    if (check(j, &j->still, solution)) return true;
    return cp_note(j->ctx, "animations take another %zu characters", opts.reserved);
}

bool cp_solve_drawings(cp_ctx *ctx, const cp_settings *settings, const cp_drawings *drawings)
{
    if (!drawings->count) return true;
    const cp_level *first = drawings->at[0].level;
    job j = {ctx, drawings->count == 1 ? first->place : first->request->place};
    const cp_setting *mode = cp_get(settings, "mode");
    j.opts.modes = mode ? 1U << (CP_MODE_CHARS_HIRES + mode->number) : CP_CHAR_MODES;
    j.opts.plain = true;
    j.opts.unlimited = cp_level_has(first, "wide") || cp_level_has(first, "rooms");
    if (!cp_pins_read(ctx, settings, first->request->place, &j.opts.pins) ||
        !match_palette(&j, settings, drawings))
        return false;
    CP_EACH (drawing, *drawings) {
        cp_level *level = drawing->level;
        CP_EACH (drawn, drawing->tiles) CP_PUSH(ctx, level->tiles, drawn->tile);
        for (size_t i = 0; i < level->tiles.count; i++)
            add_spots(&j, level, &drawing->tiles.at[i], &level->tiles.at[i]);
    }
    list_cells(&j);
    cp_solution solution;
    cp_charset *charset = CP_NEW(ctx, cp_charset, 1);
    if (!find_solution(&j, drawings->at[0].map, &solution) || !make_chars(&j, &solution, charset))
        return false;
    CP_EACH (drawing, *drawings) {
        drawing->level->charset = charset;
        drawing->level->scheme = solution.scheme;
        drawing->level->palette = j.palette;
        drawing->level->palette_matched = true;
    }
    return true;
}
