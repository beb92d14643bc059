#include "packer/stage/img/grams.h"

#include <string.h>

enum { CELL = 8, MARGIN = 8, HASH_BITS = 16, MAX_GRAMS = 64, ANYWHERE = 31, COMMON = 63 };
enum { WHOLE_SHARE = 128 };

/* Short matches pay only if they are near, so short strings count anew in each block. */
static const struct {
    uint8_t length, block_bits, cost;
} kinds[] = {{2, 8, 20}, {2, 10, 32}, {3, 10, 14}, {3, ANYWHERE, 22}, {4, ANYWHERE, 18}};

typedef struct {
    uint32_t place, salt;
    uint8_t length, cost;
} gram;

struct cp_grams {
    cp_filter_id filter;
    uint8_t *bytes, *present; /* with a margin at both ends */
    struct {
        uint16_t count;
        uint16_t stamp; /* so that a cell pays once for a string that it repeats */
    } seen[1 << HASH_BITS];
    uint16_t stamp;
    uint32_t share[COMMON + 1]; /* of its cost that a string pays, by how often it is there */
    size_t listed_cell, listed_count;
    gram listed[MAX_GRAMS]; /* those that touch that cell, and no cell that is missing */
};

cp_grams *cp_grams_new(cp_ctx *ctx, cp_filter_id filter, size_t cell_count)
{
    cp_grams *grams = CP_NEW(ctx, cp_grams, 1);
    grams->filter = filter;
    grams->bytes = CP_NEW(ctx, uint8_t, cell_count * CELL + 2 * MARGIN);
    grams->present = CP_NEW(ctx, uint8_t, cell_count * CELL + 2 * MARGIN);
    grams->listed_cell = SIZE_MAX;
    for (uint32_t i = 0; i <= COMMON; i++) grams->share[i] = WHOLE_SHARE * 3 / (3 + 2 * i);
    return grams;
}

static size_t place_of(const cp_grams *grams, size_t cell, size_t half)
{
    return MARGIN + cp_filter_place(grams->filter, cell, half);
}

static void list_piece(cp_grams *grams, size_t start, size_t end)
{
    size_t before = 0, after = 0;
    while (before < MARGIN && grams->present[start - before - 1]) before++;
    while (after < MARGIN && grams->present[end + after]) after++;
    for (uint32_t k = 0; k < CP_COUNT(kinds); k++) {
        const uint8_t length = kinds[k].length;
        for (size_t at = start - CP_MIN(before, length - 1U);
             at < end && at + length <= end + after; at++)
            grams->listed[grams->listed_count++] = (gram){
                (uint32_t)at, (uint32_t)(at >> kinds[k].block_bits) * 8 + k, length, kinds[k].cost};
    }
}

static void list_grams(cp_grams *grams, size_t cell)
{
    if (grams->listed_cell == cell) return;
    grams->listed_cell = cell;
    grams->listed_count = 0;
    const size_t first = place_of(grams, cell, 0), second = place_of(grams, cell, 1);
    if (second == first + CP_HALF_CELL) {
        list_piece(grams, first, first + CELL);
    } else {
        list_piece(grams, first, first + CP_HALF_CELL);
        list_piece(grams, second, second + CP_HALF_CELL);
    }
}

static void write_cell(cp_grams *grams, size_t cell, const uint8_t *bits)
{
    uint8_t recoded[CELL];
    cp_filter_cell(grams->filter, bits, recoded);
    for (size_t half = 0; half < 2; half++)
        memcpy(grams->bytes + place_of(grams, cell, half), recoded + half * CP_HALF_CELL,
               CP_HALF_CELL);
    list_grams(grams, cell);
}

static inline size_t hash_of(const cp_grams *grams, const gram *g)
{
    const uint8_t *b = grams->bytes + g->place;
    const uint64_t word = (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 |
                          (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 |
                          (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
    const uint64_t string = word & ((UINT64_C(1) << 8 * g->length) - 1);
    return (string << 16 ^ g->salt) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - HASH_BITS);
}

static void count_cell(cp_grams *grams, size_t cell, bool present)
{
    const uint16_t change = present ? 1 : UINT16_MAX;
    for (size_t i = 0; i < grams->listed_count; i++)
        grams->seen[hash_of(grams, &grams->listed[i])].count += change;
    for (size_t half = 0; half < 2; half++)
        memset(grams->present + place_of(grams, cell, half), present, CP_HALF_CELL);
}

void cp_grams_add(cp_grams *grams, size_t cell, const uint8_t *bits)
{
    write_cell(grams, cell, bits);
    count_cell(grams, cell, true);
}

void cp_grams_remove(cp_grams *grams, size_t cell)
{
    if (!grams->present[place_of(grams, cell, 0)]) return;
    list_grams(grams, cell);
    count_cell(grams, cell, false);
}

uint32_t cp_grams_price(cp_grams *grams, size_t cell, const uint8_t *bits)
{
    write_cell(grams, cell, bits);
    const uint16_t stamp = ++grams->stamp;
    uint32_t cost = 0;
    for (size_t i = 0; i < grams->listed_count; i++) {
        const size_t hash = hash_of(grams, &grams->listed[i]);
        cost += (grams->seen[hash].stamp != stamp) *
                grams->share[CP_MIN(grams->seen[hash].count, COMMON)] * grams->listed[i].cost;
        grams->seen[hash].stamp = stamp;
    }
    return cost / WHOLE_SHARE;
}
