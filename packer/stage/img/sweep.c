/* A beam search along each row. A path pays for its bitmap bytes by the strings that they add, and
 * for its screen and colour bytes as literals, runs, or copies of the row above. */
#include "packer/stage/img/sweep.h"

#include <string.h>

enum { MAX_BEAM = 24 };
typedef enum { LITERAL, RUN, ABOVE, WAYS } way;

/* How a path has coded one plane's latest byte. */
typedef struct {
    uint8_t value, known; /* a run leaves a slot open until some cell needs it */
    uint8_t way;
} token;

typedef struct {
    uint32_t cost, key;
    token last[CP_SLOT_PLANES];
    uint8_t deal, parent;
} path;

typedef struct {
    path at[MAX_BEAM];
    size_t count;
    uint32_t limit; /* what costs this much has no chance */
} beam;

typedef struct {
    token token;
    uint32_t cost;
} step;

typedef struct {
    cp_draft *draft;
    uint32_t noise, seed;
    uint32_t literal_costs[CP_SLOT_PLANES][256];
} sweep;

static size_t list_steps(const sweep *s, size_t cell, size_t plane, const cp_deal *deal, token last,
                         step *steps)
{
    const uint8_t value = deal->value[plane], mask = deal->mask[plane];
    const int *t = tune + 10 + plane * 10;
    size_t count = 0;
    if (!((last.value ^ value) & last.known & mask))
        steps[count++] = (step){{last.value | value, last.known | mask, RUN},
                                (uint32_t)(last.way == RUN ? t[0] : last.way == LITERAL ? t[1] : t[2])};
    else
        steps[count++] = (step){{value, mask, LITERAL},
                                (uint32_t)(last.way == LITERAL ? t[3] : t[4]) + s->literal_costs[plane][value] * (mask == 0xff || plane) + (mask != 0xff && !plane) * (uint32_t)t[8]};
    if (cell < s->draft->columns) return count;
    const uint8_t above = s->draft->bytes[plane][cell - s->draft->columns];
    if (!((above ^ value) & mask) && !(last.way == RUN && last.value == above && count && steps[0].token.way == RUN && t[9]))
        steps[count++] = (step){{above, 0xff, ABOVE}, (uint32_t)(last.way == ABOVE ? t[5] : t[6])};
    return count;
}

static void offer(beam *b, const path *p)
{
    size_t at = 0;
    while (at < b->count && b->at[at].key != p->key) at++;
    if (at < b->count && b->at[at].cost <= p->cost) return;
    if (at == b->count && b->count < (size_t)tune[8]) b->count++;
    for (at = CP_MIN(at, b->count - 1); at && b->at[at - 1].cost > p->cost; at--)
        b->at[at] = b->at[at - 1];
    b->at[at] = *p;
    b->limit = b->at[0].cost + (uint32_t)tune[9];
    if (b->count == (size_t)tune[8]) b->limit = CP_MIN(b->limit, b->at[b->count - 1].cost);
}

static void extend(const sweep *s, size_t cell, uint8_t deal, uint32_t price, const beam *from,
                   beam *to)
{
    const cp_deal *d = &s->draft->deals[cell].at[deal];
    for (uint8_t i = 0; i < from->count && from->at[i].cost + price < to->limit; i++) {
        step screens[2], colors[2];
        const token *last = from->at[i].last;
        const size_t screen_count = list_steps(s, cell, CP_SCREEN_PLANE, d, last[0], screens);
        const size_t color_count = list_steps(s, cell, CP_COLOR_PLANE, d, last[1], colors);
        for (const step *a = screens; a < screens + screen_count; a++)
            for (const step *b = colors; b < colors + color_count; b++) {
                const uint32_t cost = from->at[i].cost + price + a->cost + b->cost;
                if (cost >= to->limit) continue;
                const uint32_t key = (uint32_t)(a->token.value | a->token.known << 8 |
                                                b->token.value << 16 | (b->token.known & 1) << 20 |
                                                a->token.way << 24 | b->token.way << 26);
                offer(to, &(path){cost, key, {a->token, b->token}, deal, i});
            }
    }
}

static void advance(sweep *s, size_t cell, const beam *from, beam *to)
{
    cp_draft *draft = s->draft;
    const cp_deals *deals = &draft->deals[cell];
    uint32_t prices[CP_MAX_DEALS];
    cp_grams_remove(draft->grams, cell);
    for (size_t i = 0; i < deals->count; i++) {
        s->seed = s->seed * 1664525 + 1013904223;
        prices[i] = cp_grams_price(draft->grams, cell, deals->at[i].bits) +
                    ((s->seed >> 16) * s->noise >> 16);
        const cp_deal *d = &deals->at[i];
        if (d->mask[0] & 0xf0) prices[i] += draft->home[0][d->value[0] >> 4];
        if (d->mask[0] & 15) prices[i] += draft->home[1][d->value[0] & 15];
        if (d->mask[1]) prices[i] += draft->home[2][d->value[1]];
    }
    const uint8_t old = draft->chosen[cell];
    if (draft->sweeps) cp_grams_add(draft->grams, cell, deals->at[old].bits);
    to->count = 0;
    to->limit = UINT32_MAX;
    /* The old deal is likely to be good, which cuts the others short. */
    extend(s, cell, old, prices[old], from, to);
    for (uint8_t i = 0; i < deals->count; i++)
        if (i != old) extend(s, cell, i, prices[i], from, to);
}

/* Follows the best path back through a row's beams. */
static void take_row(cp_draft *draft, size_t first, const beam *beams)
{
    const path *later = NULL;
    for (size_t x = draft->columns; x--;) {
        const path *p = &beams[x + 1].at[later ? later->parent : 0];
        const size_t cell = first + x;
        for (size_t plane = 0; plane < CP_SLOT_PLANES; plane++) {
            uint8_t *byte = &draft->bytes[plane][cell];
            *byte = later && later->last[plane].way == RUN ? byte[1] : p->last[plane].value;
        }
        if (!draft->sweeps || draft->chosen[cell] != p->deal) {
            cp_grams_remove(draft->grams, cell);
            cp_grams_add(draft->grams, cell, draft->deals[cell].at[p->deal].bits);
        }
        draft->chosen[cell] = p->deal;
        later = p;
    }
}

/* A value that is common in a plane is likelier to be part of some match. */
static void price_literals(sweep *s)
{
    const cp_draft *draft = s->draft;
    for (size_t plane = 0; plane < CP_SLOT_PLANES; plane++) {
        uint32_t starts[256] = {0};
        const uint8_t *bytes = draft->bytes[plane];
        for (size_t i = 1; draft->sweeps && i < draft->columns * draft->rows; i++)
            starts[bytes[i]] += bytes[i] != bytes[i - 1];
        for (size_t value = 0; value < 256; value++)
            s->literal_costs[plane][value] = (uint32_t)tune[17 + plane * 10] * 4 / (4 + starts[value]);
    }
}

void cp_sweep(cp_draft *draft, uint32_t noise)
{
    cp_ctx *scratch = cp_ctx_new();
    beam *beams = CP_NEW(scratch, beam, draft->columns + 1);
    beams[0].count = 1;
    sweep s = {draft, noise, (uint32_t)draft->sweeps};
    price_literals(&s);
    if (draft->sweeps >= (size_t)tune[35]) {
        uint32_t n[3][16] = {0};
        for (size_t i = 0; i < draft->columns * draft->rows; i++) {
            const cp_deal *d = &draft->deals[i].at[draft->chosen[i]];
            if (d->mask[0] & 0xf0) n[0][d->value[0] >> 4]++;
            if (d->mask[0] & 15) n[1][d->value[0] & 15]++;
            if (d->mask[1]) n[2][d->value[1]]++;
        }
        for (int c = 0; c < 16; c++) for (int k = 0; k < 3; k++)
            draft->home[k][c] = (uint16_t)((uint32_t)tune[34] * (n[0][c] + n[1][c] + n[2][c] - n[k][c]) / (n[0][c] + n[1][c] + n[2][c] + 1));
    }
    for (size_t first = 0; first < draft->columns * draft->rows; first += draft->columns) {
        for (size_t x = 0; x < draft->columns; x++) advance(&s, first + x, &beams[x], &beams[x + 1]);
        take_row(draft, first, beams);
        beams[0].at[0] = beams[draft->columns].at[0];
        beams[0].at[0].cost = 0;
    }
    draft->sweeps++;
    cp_ctx_free(scratch);
}
