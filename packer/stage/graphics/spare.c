#include "packer/stage/graphics/spare.h"

#include "packer/stage/graphics/shape.h"

typedef struct {
    uint64_t bits;
    size_t uses;
    size_t nearest, gap; /* another glyph, and the bits in which it differs */
    bool is_spare;
} glyph;

static void find_nearest(glyph *glyphs, size_t count, glyph *g)
{
    g->gap = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        if (&glyphs[i] == g || glyphs[i].is_spare) continue;
        const size_t gap = (size_t)__builtin_popcountll(g->bits ^ glyphs[i].bits);
        if (gap < g->gap) g->nearest = i;
        g->gap = CP_MIN(g->gap, gap);
    }
}

static void spare_cheapest(glyph *glyphs, size_t count)
{
    glyph *cheapest = NULL;
    for (glyph *g = glyphs; g < glyphs + count; g++) {
        if (g->is_spare) continue;
        if (glyphs[g->nearest].is_spare) find_nearest(glyphs, count, g);
        if (!cheapest || g->gap * g->uses < cheapest->gap * cheapest->uses) cheapest = g;
    }
    if (!cheapest) return;
    cheapest->is_spare = true;
    glyphs[cheapest->nearest].uses += cheapest->uses;
}

cp_spares cp_find_spares(cp_ctx *ctx, const cp_solution *solution)
{
    const size_t count = solution->glyph_count;
    const cp_spares spares = {CP_NEW(ctx, bool, solution->cell_count), CP_NEW(ctx, size_t, count)};
    if (count <= solution->glyph_limit || count > CP_MAX_COMPARED_GLYPHS) return spares;
    glyph *glyphs = CP_NEW(ctx, glyph, count);
    for (size_t i = 0; i < solution->cell_count; i++)
        glyphs[solution->chars[i].glyph].uses += !solution->bad[i];
    for (size_t i = 0; i < count; i++)
        glyphs[i].bits = cp_glyph_read(solution->glyphs + i * CP_GLYPH_BYTES);
    for (size_t i = 0; i < count; i++) find_nearest(glyphs, count, &glyphs[i]);
    for (size_t left = count; left > CP_MAX(solution->glyph_limit, 1); left--)
        spare_cheapest(glyphs, count);
    for (size_t i = 0; i < count; i++) spares.nearest[i] = glyphs[i].nearest;
    for (size_t i = 0; i < solution->cell_count; i++)
        spares.cells[i] = !solution->bad[i] && glyphs[solution->chars[i].glyph].is_spare;
    return spares;
}
