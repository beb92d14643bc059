#include "packer/stage/img/polish.h"

#include <string.h>

#include "packer/stage/img/estimate.h"

enum { ROUNDS = 6, TOLERANCE_STEP = 6, BITMAP_WORK = 8 };

typedef struct {
    cp_planes *planes;
    const cp_deals *deals;
    uint8_t *chosen, *bytes[CP_SLOT_PLANES];
    uint8_t *filtered;
    uint32_t slot_bits, bitmap_bits;
    int64_t work;
    uint32_t tolerance; /* the bits by which the slots may grow, for the bitmap to be looked at */
} polisher;

static void write_cell(polisher *p, size_t cell, uint8_t deal)
{
    const uint8_t *bits = p->deals[cell].at[deal].bits;
    uint8_t recoded[CP_GLYPH_BYTES];
    p->chosen[cell] = deal;
    memcpy(p->planes->bitmap + cell * CP_GLYPH_BYTES, bits, CP_GLYPH_BYTES);
    cp_filter_cell(p->planes->filter, bits, recoded);
    for (size_t half = 0; half < 2; half++)
        memcpy(p->filtered + cp_filter_place(p->planes->filter, cell, half),
               recoded + half * CP_HALF_CELL, CP_HALF_CELL);
}

static uint32_t slot_bits(const polisher *p)
{
    const size_t count = cp_cell_count(p->planes);
    return cp_estimate_bits((cp_span){p->bytes[0], count}) +
           cp_estimate_bits((cp_span){p->bytes[1], count});
}

static uint32_t bitmap_bits(const polisher *p)
{
    return cp_estimate_bits((cp_span){p->filtered, cp_cell_count(p->planes) * CP_GLYPH_BYTES});
}

static void try_deal(polisher *p, size_t cell, uint8_t choice)
{
    const cp_deal *deal = &p->deals[cell].at[choice];
    const uint8_t old_choice = p->chosen[cell], old[] = {p->bytes[0][cell], p->bytes[1][cell]};
    for (size_t plane = 0; plane < CP_SLOT_PLANES; plane++)
        p->bytes[plane][cell] = (uint8_t)((old[plane] & ~deal->mask[plane]) | deal->value[plane]);
    const uint32_t slots = slot_bits(p);
    p->work--;
    if (slots <= p->slot_bits + p->tolerance) {
        write_cell(p, cell, choice);
        const uint32_t bitmap = bitmap_bits(p);
        p->work -= BITMAP_WORK;
        if (slots + bitmap < p->slot_bits + p->bitmap_bits) {
            p->slot_bits = slots;
            p->bitmap_bits = bitmap;
            return;
        }
        write_cell(p, cell, old_choice);
    }
    for (size_t plane = 0; plane < CP_SLOT_PLANES; plane++) p->bytes[plane][cell] = old[plane];
}

void cp_polish(cp_planes *planes, const cp_deals *deals, uint8_t *chosen, uint32_t work)
{
    cp_ctx *scratch = cp_ctx_new();
    const size_t count = cp_cell_count(planes);
    polisher p = {planes,
                  deals,
                  chosen,
                  {planes->screen, planes->color},
                  cp_alloc(scratch, count, CP_GLYPH_BYTES),
                  .work = work};
    for (size_t cell = 0; cell < count; cell++) write_cell(&p, cell, chosen[cell]);
    p.slot_bits = slot_bits(&p);
    p.bitmap_bits = bitmap_bits(&p);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        p.tolerance = TOLERANCE_STEP * round;
        for (size_t cell = 0; cell < count; cell++)
            for (uint8_t choice = 0; choice < deals[cell].count && p.work > 0; choice++)
                if (choice != chosen[cell]) try_deal(&p, cell, choice);
    }
    cp_ctx_free(scratch);
}
