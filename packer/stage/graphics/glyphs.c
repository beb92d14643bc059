#include "packer/stage/graphics/glyphs.h"

#include "formats/base/table.h"

enum { MAX_CODINGS = 3, MAX_SQUEEZE = 4 };

/* The ways to draw a cell that give each colour one pen. The first is the one an artist expects. */
typedef struct {
    cp_coding at[MAX_CODINGS];
    size_t glyph[MAX_CODINGS]; /* numbered over all cells */
    size_t count, taken;
} choices;

typedef struct {
    uint64_t bits;
    const cp_shape *user;
    size_t users;  /* cells that have taken it */
    size_t offers; /* cells without a glyph yet that could take it */
} candidate;

typedef struct {
    const cp_shape *shapes;
    size_t count;
    const cp_scheme *scheme;
    choices *cells;
    candidate *glyphs;
    size_t glyph_count, used;
} cover;

static void offer(choices *cell, uint64_t glyph, unsigned color, unsigned bank)
{
    if (cell->count < MAX_CODINGS)
        cell->at[cell->count++] = (cp_coding){glyph, (uint8_t)color, (uint8_t)bank, true};
}

static void list_hires(const cp_shape *shape, const cp_scheme *scheme, choices *cell)
{
    const uint32_t colors = cp_shape_colors(shape, scheme);
    const unsigned banks = scheme->mode == CP_MODE_CHARS_ECM ? CP_SCHEME_COLORS : 1;
    for (unsigned bank = 0; bank < banks; bank++) {
        const uint8_t paper = scheme->color[bank];
        const uint32_t ink = colors & ~(1U << paper);
        if (ink != colors)
            offer(cell, ~cp_shape_mask(shape, scheme, paper), ink ? cp_first_color(ink) : 0, bank);
    }
    if (!cell->count || (banks > 1 && cp_count_colors(colors) == 1))
        offer(cell, UINT64_MAX, cp_first_color(colors), 0);
}

static void list_multicolor(const cp_shape *shape, const cp_scheme *scheme, choices *cell)
{
    const uint32_t background = 1U << scheme->color[0];
    if (shape->split & ~background) {
        list_hires(shape, scheme, cell);
        return;
    }
    const uint64_t ink = ~cp_shape_mask(shape, scheme, scheme->color[0]);
    const uint64_t first = shape->mask[scheme->color[1]] & ink;
    const uint64_t second = shape->mask[scheme->color[2]] & ink & ~first;
    const uint64_t glyph = ink & ~(first & ~CP_LOW_BITS) & ~(second & CP_LOW_BITS);
    const uint32_t own = shape->colors & ~cp_scheme_colors(scheme);
    offer(cell, glyph, CP_MULTICOLOR_BIT | (own ? cp_first_color(own) : 0), 0);
    if (own) return;
    if (first && scheme->color[1] < CP_MULTICOLOR_BIT)
        offer(cell, glyph | first, CP_MULTICOLOR_BIT | scheme->color[1], 0);
    if (second && scheme->color[2] < CP_MULTICOLOR_BIT)
        offer(cell, glyph | second, CP_MULTICOLOR_BIT | scheme->color[2], 0);
}

static void list_choices(const cp_shape *shape, const cp_scheme *scheme, choices *cell)
{
    *cell = (choices){0};
    if (!cp_shape_fits(shape, scheme)) return;
    if (scheme->mode == CP_MODE_CHARS_MC)
        list_multicolor(shape, scheme, cell);
    else
        list_hires(shape, scheme, cell);
}

/* The colour among `allowed` that all of `pixels` have, or CP_COLORS. */
static uint8_t color_under(const cp_shape *shape, const cp_scheme *scheme, uint64_t pixels,
                           uint32_t allowed)
{
    for (uint32_t rest = cp_shape_colors(shape, scheme) & allowed; rest; rest &= rest - 1)
        if (!(pixels & ~cp_shape_mask(shape, scheme, cp_first_color(rest))))
            return cp_first_color(rest);
    return pixels ? CP_COLORS : 0;
}

cp_coding cp_coding_with(const cp_shape *shape, const cp_scheme *scheme, uint64_t glyph)
{
    const bool is_multicolor = scheme->mode == CP_MODE_CHARS_MC;
    const uint32_t allowed = is_multicolor ? CP_OWN_COLORS : UINT32_MAX;
    if (is_multicolor) {
        const uint64_t low = (glyph & CP_LOW_BITS) * 3, high = (glyph >> 1 & CP_LOW_BITS) * 3;
        const uint64_t shown = (~high & ~low & cp_shape_mask(shape, scheme, scheme->color[0])) |
                               (~high & low & cp_shape_mask(shape, scheme, scheme->color[1])) |
                               (high & ~low & cp_shape_mask(shape, scheme, scheme->color[2]));
        const uint8_t own =
            ~shown == (high & low) ? color_under(shape, scheme, high & low, allowed) : CP_COLORS;
        if (own < CP_COLORS) return (cp_coding){glyph, CP_MULTICOLOR_BIT | own, 0, true};
    }
    const uint8_t banks = scheme->mode == CP_MODE_CHARS_ECM ? CP_SCHEME_COLORS : 1;
    for (uint8_t bank = 0; bank < banks; bank++) {
        if (~glyph & ~cp_shape_mask(shape, scheme, scheme->color[bank])) continue;
        const uint8_t ink = color_under(shape, scheme, glyph, allowed);
        if (ink < CP_COLORS) return (cp_coding){glyph, ink, bank, true};
    }
    return (cp_coding){0};
}

/* Whether one pen could draw all these pixels. */
static bool is_one_color(const cp_shape *shape, uint64_t pixels)
{
    pixels &= ~shape->mask[CP_CLEAR];
    for (uint32_t rest = shape->colors; rest; rest &= rest - 1) {
        const uint64_t mask = shape->mask[cp_first_color(rest)];
        if (pixels & mask) return !(pixels & ~mask);
    }
    return true;
}

cp_span cp_suitable_glyphs(cp_ctx *ctx, const cp_shape *shape, cp_span charset)
{
    cp_buf numbers = {0};
    for (uint32_t i = 0; i < charset.size / CP_GLYPH_BYTES; i++) {
        const uint64_t glyph = cp_glyph_read(charset.data + (size_t)i * CP_GLYPH_BYTES);
        const uint64_t low = (glyph & CP_LOW_BITS) * 3, high = (glyph >> 1 & CP_LOW_BITS) * 3;
        /* These two are one pen's in hires as well. */
        if (!is_one_color(shape, high & low) || !is_one_color(shape, ~high & ~low)) continue;
        if ((is_one_color(shape, high & ~low) && is_one_color(shape, ~high & low)) ||
            (is_one_color(shape, glyph) && is_one_color(shape, ~glyph)))
            cp_put_byte(ctx, &numbers, i);
    }
    return cp_buf_span(numbers);
}

cp_coding cp_coding_from(const cp_shape *shape, const cp_scheme *scheme, cp_span charset,
                         cp_span suitable)
{
    uint64_t glyphs[UINT8_MAX + 1];
    size_t count = 0;
    for (; count < suitable.size && suitable.data[count] < charset.size / CP_GLYPH_BYTES; count++)
        glyphs[count] = cp_glyph_read(charset.data + (size_t)suitable.data[count] * CP_GLYPH_BYTES);
    cp_coding coding = {0};
    if (!count) return coding;
    choices cell;
    list_choices(shape, scheme, &cell);
    for (size_t choice = 0; choice < cell.count; choice++)
        for (size_t i = 0; i < count; i++)
            if (glyphs[i] == cell.at[choice].glyph) return cell.at[choice];
    for (size_t i = 0; cell.count && i < count && !coding.found; i++)
        coding = cp_coding_with(shape, scheme, glyphs[i]);
    return coding;
}

bool cp_coding_shows_color(const cp_coding *coding, cp_mode mode)
{
    if (mode == CP_MODE_CHARS_MC && coding->color & CP_MULTICOLOR_BIT)
        return coding->glyph & coding->glyph >> 1 & CP_LOW_BITS;
    return coding->glyph;
}

static void number_glyphs(cp_ctx *ctx, cover *c)
{
    cp_table numbers = {0};
    for (choices *cell = c->cells; cell < c->cells + c->count; cell++) {
        list_choices(&c->shapes[cell - c->cells], c->scheme, cell);
        for (size_t i = 0; i < cell->count; i++) {
            const cp_span key = {(const uint8_t *)&cell->at[i].glyph, sizeof(uint64_t)};
            cell->glyph[i] = cp_table_add(ctx, &numbers, key, numbers.count);
            c->glyphs[cell->glyph[i]].bits = cell->at[i].glyph;
        }
    }
    c->glyph_count = numbers.count;
}

static void take(cover *c, choices *cell, size_t choice)
{
    cell->taken = choice;
    candidate *glyph = &c->glyphs[cell->glyph[choice]];
    glyph->user = &c->shapes[cell - c->cells];
    c->used += !glyph->users++;
}

/* A glyph that is in use beats all; else the one that the most cells could share. */
static size_t best_choice(const cover *c, const choices *cell)
{
    size_t best = 0, most = 0;
    for (size_t i = 0; i < cell->count; i++) {
        const candidate *glyph = &c->glyphs[cell->glyph[i]];
        if (glyph->users) return i;
        if (glyph->offers > most) best = i;
        most = CP_MAX(most, glyph->offers);
    }
    return best;
}

static void choose(cover *c, bool first_only)
{
    c->used = 0;
    for (size_t i = 0; i < c->glyph_count; i++) c->glyphs[i].users = c->glyphs[i].offers = 0;
    choices *const end = c->cells + c->count;
    for (choices *cell = c->cells; cell < end; cell++)
        if (cell->count == 1 || (cell->count && first_only)) take(c, cell, 0);
    if (first_only) return;
    for (const choices *cell = c->cells; cell < end; cell++)
        if (cell->count > 1 && !c->glyphs[cell->glyph[best_choice(c, cell)]].users)
            for (size_t i = 0; i < cell->count; i++) c->glyphs[cell->glyph[i]].offers++;
    for (choices *cell = c->cells; cell < end; cell++)
        if (cell->count > 1) take(c, cell, best_choice(c, cell));
}

/* Gives all users of two glyphs the first one with new bits, if these can draw them all. */
static bool merge(cover *c, size_t kept, size_t dropped, uint64_t bits)
{
    for (int writing = 0; writing < 2; writing++)
        for (size_t i = 0; i < c->count; i++) {
            choices *cell = &c->cells[i];
            const size_t glyph = cell->glyph[cell->taken];
            if (!cell->count || (glyph != kept && glyph != dropped)) continue;
            const cp_coding coding = cp_coding_with(&c->shapes[i], c->scheme, bits);
            if (!coding.found) return false;
            if (writing) *cell = (choices){{coding}, {kept}, 1};
        }
    c->glyphs[kept].bits = bits;
    c->glyphs[dropped].users = 0;
    c->used--;
    return true;
}

/* A cell that has no use for its own colour can hide a part of another glyph with it. If both
 * glyphs' cells can, the multicolour pixels in which they differ may become that part. */
static void absorb(cover *c, size_t dropped)
{
    const candidate *old = &c->glyphs[dropped];
    if (old->user->colors & ~cp_scheme_colors(c->scheme)) return;
    for (size_t kept = 0; kept < c->glyph_count; kept++) {
        const candidate *other = &c->glyphs[kept];
        if (!other->users || kept == dropped) continue;
        const uint64_t differences = old->bits ^ other->bits;
        const uint64_t pairs = ((differences | differences >> 1) & CP_LOW_BITS) * 3;
        const uint64_t offers[] = {other->bits, other->bits | pairs};
        for (size_t i = 0; i < CP_COUNT(offers); i++)
            if (cp_coding_with(old->user, c->scheme, offers[i]).found &&
                cp_coding_with(other->user, c->scheme, offers[i]).found &&
                merge(c, kept, dropped, offers[i]))
                return;
    }
}

size_t cp_code_shapes(const cp_shape *shapes, size_t count, const cp_scheme *scheme, size_t limit,
                      bool plain, cp_coding *codings)
{
    cp_ctx *scratch = cp_ctx_new();
    cover c = {shapes, count, scheme, CP_NEW(scratch, choices, count),
               cp_alloc(scratch, count, MAX_CODINGS * sizeof(candidate))};
    number_glyphs(scratch, &c);
    choose(&c, plain && scheme->mode == CP_MODE_CHARS_MC);
    if (c.used > limit && plain) choose(&c, false);
    if (c.used > limit && c.used <= limit * MAX_SQUEEZE)
        for (size_t glyph = 0; glyph < c.glyph_count && c.used > limit; glyph++)
            if (c.glyphs[glyph].users) absorb(&c, glyph);
    for (size_t i = 0; i < count; i++) codings[i] = c.cells[i].at[c.cells[i].taken];
    cp_ctx_free(scratch);
    return c.used;
}
