#include "packer/stage/graphics/solve.h"

#include <string.h>

#include "formats/base/table.h"
#include "packer/stage/graphics/glyphs.h"

enum { MAX_CELL_COLORS = 4, MAX_FAULTY_SCHEMES = 12 };

/* Shapes that no scheme can tell apart when it comes to fitting. */
typedef struct {
    const cp_shape *shape;
    size_t uses;
} shape_kind;

typedef struct {
    const cp_solve_opts *opts;
    CP_VEC(cp_shape) shapes;  /* the different cells */
    size_t *shape_of;         /* for each cell */
    CP_VEC(shape_kind) kinds; /* without the shapes that have too many colours for any mode */
    size_t crowded;           /* the cells of those */
    uint8_t order[CP_COLORS]; /* the colours that are used, commonest first, and then the others */
    size_t used_count;
    bool has_cutouts; /* some cell is clear in part */
    cp_coding *codings;
    cp_span *suitable; /* for each shape, if a charset is given: cp_suitable_glyphs */
} problem;

typedef struct {
    cp_scheme scheme;
    size_t bad, glyphs, limit;
} attempt;

typedef CP_VEC(attempt) attempts;

bool cp_pins_read(cp_ctx *ctx, const cp_settings *settings, cp_place place, cp_pins *pins)
{
    *pins = (cp_pins){{cp_get(settings, "background") != NULL},
                      {(uint8_t)cp_get_number(settings, "background", 0)}};
    const char *text = cp_get_text(settings, "shared-colors", NULL);
    const cp_strings names = text ? cp_split(ctx, text, ',') : (cp_strings){0};
    if (names.count >= CP_SCHEME_COLORS)
        return cp_error(ctx, place, "shared-colors takes three colours at most: $d022 to $d024");
    for (size_t i = 0; i < names.count; i++) {
        pins->pinned[i + 1] = !cp_equal(names.at[i], "?");
        if (!pins->pinned[i + 1] || cp_parse_color(names.at[i], &pins->color[i + 1])) continue;
        cp_error(ctx, place, "shared-colors: '%s' is not a colour", names.at[i]);
        return cp_help(ctx, "give 0 to 15, a name such as light-blue, or ? for any");
    }
    return true;
}

static void find_shapes(cp_ctx *ctx, const cp_cell *cells, size_t count, problem *p)
{
    cp_table seen = {0}, kinds = {0};
    p->shape_of = CP_NEW(ctx, size_t, count);
    for (size_t i = 0; i < count; i++) {
        const cp_span key = {cells[i].pixel, CP_CELL_PIXELS};
        p->shape_of[i] = cp_table_add(ctx, &seen, key, p->shapes.count);
        if (p->shape_of[i] >= p->shapes.count) CP_PUSH(ctx, p->shapes, cp_shape_of(&cells[i]));
        p->shapes.at[p->shape_of[i]].uses++;
    }
    uint64_t *key = CP_NEW(ctx, uint64_t, p->shapes.count);
    CP_EACH (shape, p->shapes) {
        if (cp_count_colors(shape->colors) > MAX_CELL_COLORS) {
            p->crowded += shape->uses;
            continue;
        }
        *key = (uint64_t)shape->split << 32 | shape->colors << 1 | !shape->mask[CP_CLEAR];
        const size_t kind =
            cp_table_add(ctx, &kinds, (cp_span){(uint8_t *)key++, sizeof *key}, p->kinds.count);
        if (kind == p->kinds.count) CP_PUSH(ctx, p->kinds, (shape_kind){shape});
        p->kinds.at[kind].uses += shape->uses;
        p->has_cutouts |= shape->colors && shape->mask[CP_CLEAR];
    }
    p->codings = CP_NEW(ctx, cp_coding, p->shapes.count);
}

static void order_colors(problem *p)
{
    uint64_t pixels[CP_COLORS] = {0};
    CP_EACH (shape, p->shapes)
        for (uint32_t rest = shape->colors; rest; rest &= rest - 1) {
            const uint8_t color = cp_first_color(rest);
            pixels[color] += (uint64_t)__builtin_popcountll(shape->mask[color]) * shape->uses;
        }
    for (size_t color = 0; color < CP_COLORS; color++) {
        size_t at = color;
        for (; at && pixels[p->order[at - 1]] < pixels[color]; at--)
            p->order[at] = p->order[at - 1];
        p->order[at] = (uint8_t)color;
        p->used_count += pixels[color] > 0;
    }
}

static size_t count_misfits(const problem *p, const cp_scheme *scheme, size_t enough)
{
    size_t bad = p->crowded;
    for (size_t i = 0; i < p->kinds.count && bad <= enough; i++)
        if (!cp_shape_fits(p->kinds.at[i].shape, scheme)) bad += p->kinds.at[i].uses;
    return bad;
}

/* Fills in the scheme's colours from `slot` on in every way, and keeps those schemes that the
 * fewest cells do not fit. ECM's backgrounds are interchangeable, so they come in one order. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as a scheme has colours
static void list_schemes(cp_ctx *ctx, const problem *p, const cp_pins *pins, cp_scheme scheme,
                         size_t slot, size_t first, attempts *found)
{
    if (slot >= cp_scheme_size(scheme.mode)) {
        const size_t fewest = found->count ? found->at[0].bad : SIZE_MAX;
        const size_t bad = count_misfits(p, &scheme, fewest);
        if (bad < fewest) found->count = 0;
        if (bad <= fewest && (!bad || found->count < MAX_FAULTY_SCHEMES))
            CP_PUSH(ctx, *found, (attempt){scheme, bad});
        return;
    }
    if (pins->pinned[slot]) {
        list_schemes(ctx, p, pins, scheme, slot + 1, first, found);
        return;
    }
    /* One unused colour stands for all of them, and may fill several slots. */
    const bool may_be_unused = slot || !p->used_count || p->opts->charset.size;
    const size_t end = CP_MIN(p->used_count + may_be_unused, CP_COLORS);
    for (size_t i = first; i < end; i++) {
        scheme.color[slot] = p->order[i];
        if (i < p->used_count && memchr(scheme.color, p->order[i], slot)) continue;
        const size_t next = scheme.mode == CP_MODE_CHARS_ECM ? i : 0;
        list_schemes(ctx, p, pins, scheme, slot + 1, next, found);
    }
}

static size_t free_codes(const cp_solve_opts *opts, cp_mode mode)
{
    return cp_code_count(mode) - CP_MIN(opts->reserved, cp_code_count(mode));
}

static cp_span usable_charset(const cp_solve_opts *opts, cp_mode mode)
{
    return cp_slice(opts->charset, 0, free_codes(opts, mode) * CP_GLYPH_BYTES);
}

static void list_suitable_glyphs(cp_ctx *ctx, problem *p)
{
    const cp_span charset = usable_charset(p->opts, CP_MODE_CHARS_HIRES);
    p->suitable = CP_NEW(ctx, cp_span, p->shapes.count);
    for (size_t i = 0; i < p->shapes.count; i++)
        p->suitable[i] = cp_suitable_glyphs(ctx, &p->shapes.at[i], charset);
}

/* Codes the shapes, or gives up when `enough` cells have failed. */
static void code(const problem *p, attempt *a, size_t enough)
{
    const cp_solve_opts *opts = p->opts;
    if (cp_is_bitmap_mode(a->scheme.mode)) return;
    a->limit = opts->unlimited ? SIZE_MAX : free_codes(opts, a->scheme.mode);
    if (!opts->charset.size) {
        a->glyphs = cp_code_shapes(p->shapes.at, p->shapes.count, &a->scheme, a->limit, opts->plain,
                                   p->codings);
        return;
    }
    const cp_span charset = usable_charset(opts, a->scheme.mode);
    a->bad = 0;
    for (size_t i = 0; i < p->shapes.count && a->bad < enough; i++) {
        p->codings[i] = cp_coding_from(&p->shapes.at[i], &a->scheme, charset, p->suitable[i]);
        if (!p->codings[i].found) a->bad += p->shapes.at[i].uses;
    }
}

/* How many cells an artist would have to touch, at the least. */
static size_t distance(const attempt *a)
{
    return a->bad + (a->glyphs > a->limit ? a->glyphs - a->limit : 0);
}

static attempt try_pins(cp_ctx *ctx, const problem *p, cp_mode mode, const cp_pins *pins,
                        size_t to_beat)
{
    attempts found = {0};
    cp_scheme scheme = {mode};
    memcpy(scheme.color, pins->color, sizeof scheme.color);
    list_schemes(ctx, p, pins, scheme, 0, 0, &found);
    attempt best = {scheme, .bad = SIZE_MAX};
    CP_EACH (a, found) {
        if (a->bad > to_beat) return *a;
        code(p, a, distance(&best));
        if (distance(a) < distance(&best) ||
            (distance(a) == distance(&best) && a->glyphs < best.glyphs))
            best = *a;
        /* No other choice of colours saves seven glyphs in eight. */
        if (best.glyphs / 8 > best.limit) break;
    }
    return best;
}

/* Behind cut-outs, the fewest glyphs would come from a background that swallows the drawing. So
 * black is tried first, unless it is all there is, and then a colour that is not used. */
static attempt try_mode(cp_ctx *ctx, const problem *p, cp_mode mode, size_t to_beat)
{
    cp_pins pins = p->opts->pins;
    if (p->has_cutouts && !pins.pinned[0]) {
        const uint8_t unused = p->order[CP_MIN(p->used_count, CP_COLORS - 1)];
        const uint8_t wishes[] = {p->used_count > 1 ? 0 : unused, unused};
        pins.pinned[0] = true;
        for (size_t i = 0; i < CP_COUNT(wishes); i++) {
            pins.color[0] = wishes[i];
            const attempt a = try_pins(ctx, p, mode, &pins, 0);
            if (!distance(&a)) return a;
        }
    }
    return try_pins(ctx, p, mode, &p->opts->pins, to_beat);
}

static void number_chars(cp_ctx *ctx, cp_ctx *scratch, const problem *p, cp_solution *solution)
{
    const cp_span charset = usable_charset(p->opts, solution->scheme.mode);
    cp_table numbers = {0};
    cp_buf glyphs = {0};
    cp_put_span(ctx, &glyphs, charset);
    for (size_t at = 0; at < charset.size; at += CP_GLYPH_BYTES)
        cp_table_add(scratch, &numbers, cp_slice(charset, at, CP_GLYPH_BYTES), at / CP_GLYPH_BYTES);
    uint8_t *keys = CP_NEW(scratch, uint8_t, p->shapes.count * CP_GLYPH_BYTES);
    solution->chars = CP_NEW(ctx, cp_char, solution->cell_count);
    for (size_t i = 0; i < solution->cell_count; i++) {
        const cp_coding *coding = &p->codings[p->shape_of[i]];
        solution->bad[i] = !coding->found;
        if (!coding->found) continue;
        uint8_t *bytes = keys + p->shape_of[i] * CP_GLYPH_BYTES;
        cp_glyph_write(bytes, coding->glyph);
        const size_t next = glyphs.size / CP_GLYPH_BYTES;
        const size_t glyph =
            cp_table_add(scratch, &numbers, (cp_span){bytes, CP_GLYPH_BYTES}, next);
        if (glyph == next) cp_put(ctx, &glyphs, bytes, CP_GLYPH_BYTES);
        solution->chars[i] = (cp_char){(uint32_t)glyph, coding->color, coding->bank,
                                       !cp_coding_shows_color(coding, solution->scheme.mode)};
    }
    solution->glyphs = glyphs.data;
    solution->glyph_count = glyphs.size / CP_GLYPH_BYTES;
}

cp_solution cp_solve(cp_ctx *ctx, const cp_cell *cells, size_t count, const cp_solve_opts *opts)
{
    cp_ctx *scratch = cp_ctx_new();
    problem p = {.opts = opts};
    find_shapes(scratch, cells, count, &p);
    order_colors(&p);
    if (opts->charset.size) list_suitable_glyphs(scratch, &p);
    attempt best = {.bad = SIZE_MAX};
    for (cp_mode mode = 0; mode < CP_MODE_COUNT && distance(&best); mode++) {
        if (!(opts->modes >> mode & 1) || distance(&best) <= p.crowded) continue;
        const attempt a = try_mode(scratch, &p, mode, distance(&best));
        if (distance(&a) < distance(&best)) best = a;
    }
    code(&p, &best, SIZE_MAX);
    cp_solution solution = {best.scheme, count, best.bad, CP_NEW(ctx, bool, count),
                            .glyph_limit = best.limit};
    if (cp_is_bitmap_mode(best.scheme.mode))
        for (size_t i = 0; i < count; i++)
            solution.bad[i] = !cp_shape_fits(&p.shapes.at[p.shape_of[i]], &best.scheme);
    else
        number_chars(ctx, scratch, &p, &solution);
    cp_ctx_free(scratch);
    return solution;
}
