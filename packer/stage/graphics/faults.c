#include "packer/stage/graphics/faults.h"

#include "packer/stage/graphics/shape.h"
#include "packer/stage/graphics/spare.h"

enum {
    MAX_EXPLAINED = 8, /* bad cells with notes and help */
    MAX_LISTED = 200,
};

static const char *const mode_phrases[CP_MODE_COUNT] = {
    "a multicolour bitmap",       "a hires bitmap", "hires characters", "multicolour characters",
    "extended-colour characters",
};

cp_cell_origin cp_cell_origin_at(cp_ctx *ctx, cp_place place, uint32_t x, uint32_t y)
{
    const char *name =
        cp_format(ctx, "cell %u,%u (pixel %u,%u)", x / CP_CELL_SIDE, y / CP_CELL_SIDE, x, y);
    return (cp_cell_origin){place, name, x, y};
}

static int pixels_of(const cp_shape *shape, uint8_t color)
{
    return __builtin_popcountll(shape->mask[color]);
}

/* "red, cyan and white", with the pixels of each if there is a shape. */
static const char *list_colors(cp_ctx *ctx, uint32_t colors, const cp_shape *shape)
{
    cp_buf text = {0};
    for (; colors; colors &= colors - 1) {
        const uint8_t color = cp_first_color(colors);
        const char *joint = cp_count_colors(colors) == 1 ? " and " : ", ";
        cp_print(ctx, &text, "%s%s", text.size ? joint : "", cp_color_names[color]);
        if (shape) cp_print(ctx, &text, " (%d)", pixels_of(shape, color));
    }
    return cp_buf_text(ctx, &text);
}

static const char *first_pixel(cp_ctx *ctx, uint64_t mask, const cp_cell_origin *origin)
{
    const uint32_t index = (uint32_t)__builtin_clzll(mask);
    return cp_format(ctx, "%u,%u", origin->x + index % CP_CELL_SIDE,
                     origin->y + index / CP_CELL_SIDE);
}

static const char *repaint_rarest(cp_ctx *ctx, const cp_shape *shape, uint32_t colors,
                                  const cp_cell_origin *origin)
{
    uint8_t rarest = cp_first_color(colors);
    for (; colors; colors &= colors - 1)
        if (pixels_of(shape, cp_first_color(colors)) < pixels_of(shape, rarest))
            rarest = cp_first_color(colors);
    return cp_format(ctx, "repaint its %s, which starts at pixel %s", cp_color_names[rarest],
                     first_pixel(ctx, shape->mask[rarest], origin));
}

typedef struct {
    const char *what, *help;
} fault;

static fault split_pair(cp_ctx *ctx, const cp_shape *shape, const cp_scheme *scheme,
                        const cp_cell_origin *origin)
{
    uint64_t pairs = 0;
    for (uint32_t rest = shape->colors; rest; rest &= rest - 1) {
        const uint64_t mask = cp_shape_mask(shape, scheme, cp_first_color(rest));
        pairs |= (mask ^ mask << 1) & ~CP_LOW_BITS;
    }
    const char *hires = scheme->mode == CP_MODE_CHARS_MC
                            ? "; a hires cell has only the background and one of colours 0 to 7"
                            : "";
    return (fault){cp_format(ctx, "has half a multicolour pixel%s", hires),
                   cp_format(ctx, "give pixel %s and the one to its right the same colour",
                             first_pixel(ctx, pairs, origin))};
}

static fault find_fault(cp_ctx *ctx, const cp_shape *shape, const cp_scheme *scheme,
                        const cp_cell_origin *origin)
{
    if (cp_shape_fits(shape, scheme))
        return (fault){"matches no character of the given set", "redraw it with one that is there"};
    const cp_mode mode = scheme->mode;
    if ((mode == CP_MODE_KOALA || mode == CP_MODE_CHARS_MC) &&
        shape->split & ~(1U << scheme->color[0]))
        return split_pair(ctx, shape, scheme, origin);
    const unsigned all = cp_count_colors(cp_shape_colors(shape, scheme));
    const uint32_t own = shape->colors & ~cp_scheme_colors(scheme);
    if (mode == CP_MODE_HIRES || (mode == CP_MODE_CHARS_ECM && all > 2))
        return (fault){cp_format(ctx, "uses %u colours; a hires cell holds 2", all),
                       repaint_rarest(ctx, shape, shape->colors, origin)};
    const char *help = repaint_rarest(ctx, shape, own, origin);
    if (cp_count_colors(own) == 1)
        return (fault){cp_format(ctx, "has %s as its own colour, which must be one of 0 to 7",
                                 list_colors(ctx, own, NULL)),
                       help};
    return (fault){cp_format(ctx, "uses %u colours besides the %s; it can hold %d",
                             cp_count_colors(own),
                             cp_scheme_size(mode) == 1 ? "background" : "shared ones",
                             mode == CP_MODE_KOALA ? 3 : 1),
                   help};
}

static void report_cells(cp_ctx *ctx, const cp_solution *solution, const cp_cell *cells,
                         const cp_cell_site *site)
{
    for (size_t i = 0, told = 0; i < solution->cell_count && told < MAX_LISTED; i++) {
        if (!solution->bad[i]) continue;
        const cp_cell_origin origin = site->locate(ctx, site->user, i);
        const cp_shape shape = cp_shape_of(&cells[i]);
        const fault found = find_fault(ctx, &shape, &solution->scheme, &origin);
        cp_error(ctx, origin.place, "%s %s", origin.name, found.what);
        if (told++ >= MAX_EXPLAINED) continue;
        if (shape.colors) cp_note(ctx, "its pixels are %s", list_colors(ctx, shape.colors, &shape));
        cp_help(ctx, "%s", found.help);
    }
}

static void report_glyphs(cp_ctx *ctx, const cp_solution *solution, const cp_cell_site *site)
{
    cp_error(ctx, site->place, "as %s this needs %zu different characters; there is room for %zu",
             mode_phrases[solution->scheme.mode], solution->glyph_count, solution->glyph_limit);
    const cp_spares spares = cp_find_spares(ctx, solution);
    for (size_t i = 0, told = 0; i < solution->cell_count && told < MAX_EXPLAINED; i++) {
        if (!spares.cells[i]) continue;
        size_t twin = 0;
        while (solution->bad[twin] ||
               solution->chars[twin].glyph != spares.nearest[solution->chars[i].glyph])
            twin++;
        cp_help(ctx, "redraw %s like %s, which is close", site->locate(ctx, site->user, i).name,
                site->locate(ctx, site->user, twin).name);
        told++;
    }
}

bool cp_solution_check(cp_ctx *ctx, const cp_solution *solution, const cp_cell *cells,
                       const cp_cell_site *site)
{
    const cp_scheme *scheme = &solution->scheme;
    report_cells(ctx, solution, cells, site);
    if (solution->glyph_count > solution->glyph_limit) report_glyphs(ctx, solution, site);
    if (!solution->bad_count) return cp_is_exact(solution);
    cp_error(ctx, site->place, "%zu cell%s cannot be shown as %s (mode %s)", solution->bad_count,
             solution->bad_count == 1 ? "" : "s", mode_phrases[scheme->mode],
             cp_mode_names[scheme->mode]);
    const uint32_t shared = cp_scheme_colors(scheme) & ~(1U << scheme->color[0]);
    if (scheme->mode != CP_MODE_HIRES)
        cp_note(ctx, "the background is %s%s%s", cp_color_names[scheme->color[0]],
                shared ? "; also shared: " : "", list_colors(ctx, shared, NULL));
    if (solution->bad_count > MAX_LISTED) cp_note(ctx, "the first %d are listed", MAX_LISTED);
    return false;
}
