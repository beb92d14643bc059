/* A beam search along each row. A path pays for its bitmap bytes by the strings that they add, for
 * its screen and colour bytes as literals, runs or copies of the row above, and for each colour
 * that is away from home. Costs are sixteenths of a bit, fitted to what the codec makes of them. */
#include "packer/stage/img/sweep.h"

enum { BEAM_WIDTH = 8, BEAM_DEPTH = 320, MAX_STEPS = 2 };
enum { LITERAL, RUN, ABOVE, WAYS };

/* By plane, the way before and the way now. */
static const uint8_t way_costs[CP_SLOT_PLANES][WAYS][WAYS] = {
    {{170, 64, 150}, {150, 6, 150}, {150, 148, 12}},
    {{140, 64, 150}, {150, 4, 150}, {150, 130, 14}},
};
static const uint8_t rare_literal_costs[CP_SLOT_PLANES] = {45, 35};
enum { OPEN_LITERAL_COST = 10 };

/* How a path has coded one plane's latest byte. */
typedef struct {
    uint8_t value, known; /* a run leaves a slot open until some cell needs it */
    uint8_t way;
} token;

typedef struct {
    token token;
    uint32_t cost;
} step;

typedef struct {
    uint32_t cost;
    uint32_t state; /* equal for equal tokens */
    token last[CP_SLOT_PLANES];
    uint8_t deal, parent;
} path;

typedef struct {
    path at[BEAM_WIDTH]; /* the cheapest first */
    size_t count;
    uint32_t limit; /* what costs this much has no chance */
} beam;

typedef struct {
    cp_draft *draft;
    uint8_t literal_costs[CP_SLOT_PLANES][256];
} sweep;

static size_t list_steps(const sweep *s, size_t cell, size_t plane, const cp_deal *deal, token last,
                         step steps[MAX_STEPS])
{
    const uint8_t value = deal->value[plane], mask = deal->mask[plane];
    const uint8_t *costs = way_costs[plane][last.way];
    if ((last.value ^ value) & last.known & mask) {
        const bool is_open = plane == CP_SCREEN_PLANE && mask != 0xff;
        const uint32_t rarity = is_open ? OPEN_LITERAL_COST : s->literal_costs[plane][value];
        steps[0] = (step){{value, mask, LITERAL}, costs[LITERAL] + rarity};
    } else {
        steps[0] = (step){{last.value | value, last.known | mask, RUN}, costs[RUN]};
    }
    if (cell < s->draft->columns) return 1;
    const uint8_t above = s->draft->bytes[plane][cell - s->draft->columns];
    if ((above ^ value) & mask || (last.way == RUN && last.value == above)) return 1;
    steps[1] = (step){{above, 0xff, ABOVE}, costs[ABOVE]};
    return 2;
}

static void offer(beam *b, const path *p)
{
    size_t at = 0;
    while (at < b->count && b->at[at].state != p->state) at++;
    if (at < b->count && b->at[at].cost <= p->cost) return;
    if (at == b->count && b->count < BEAM_WIDTH) b->count++;
    for (at = CP_MIN(at, b->count - 1); at && b->at[at - 1].cost > p->cost; at--)
        b->at[at] = b->at[at - 1];
    b->at[at] = *p;
    b->limit = b->at[0].cost + BEAM_DEPTH;
    if (b->count == BEAM_WIDTH) b->limit = CP_MIN(b->limit, b->at[BEAM_WIDTH - 1].cost);
}

static uint32_t state_of(token screen, token color)
{
    return (uint32_t)(screen.value | screen.known << 8 | color.value << 16 |
                      (color.known & 1) << 20 | screen.way << 24 | color.way << 26);
}

static void extend(const sweep *s, size_t cell, uint8_t choice, const beam *from, beam *to)
{
    const cp_deal *deal = &s->draft->deals[cell].at[choice];
    uint32_t price = cp_grams_price(s->draft->grams, cell, deal->bits);
    for (size_t slot = 0; slot < CP_MAX_SLOTS; slot++)
        price += s->draft->homes.cost[slot][deal->color[slot]];
    for (uint8_t i = 0; i < from->count && from->at[i].cost + price < to->limit; i++) {
        step screens[MAX_STEPS], colors[MAX_STEPS];
        const token *last = from->at[i].last;
        const size_t screen_count = list_steps(s, cell, CP_SCREEN_PLANE, deal, last[0], screens);
        const size_t color_count = list_steps(s, cell, CP_COLOR_PLANE, deal, last[1], colors);
        for (const step *a = screens; a < screens + screen_count; a++)
            for (const step *b = colors; b < colors + color_count; b++) {
                const uint32_t cost = from->at[i].cost + price + a->cost + b->cost;
                const uint32_t state = state_of(a->token, b->token);
                if (cost < to->limit)
                    offer(to, &(path){cost, state, {a->token, b->token}, choice, i});
            }
    }
}

static void advance(const sweep *s, size_t cell, const beam *from, beam *to)
{
    const cp_draft *draft = s->draft;
    const uint8_t old = draft->chosen[cell];
    *to = (beam){.limit = UINT32_MAX};
    cp_grams_remove(draft->grams, cell);
    /* The old deal is likely to be good, which cuts the others short. */
    extend(s, cell, old, from, to);
    for (uint8_t i = 0; i < draft->deals[cell].count; i++)
        if (i != old) extend(s, cell, i, from, to);
    if (!draft->is_blank) cp_grams_add(draft->grams, cell, draft->deals[cell].at[old].bits);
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
        if (draft->is_blank || draft->chosen[cell] != p->deal) {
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
    for (size_t plane = 0; plane < CP_SLOT_PLANES; plane++) {
        uint32_t runs[256] = {0};
        const uint8_t *bytes = s->draft->bytes[plane];
        for (size_t i = 1; i < s->draft->columns * s->draft->rows; i++)
            runs[bytes[i]] += bytes[i] != bytes[i - 1];
        for (size_t value = 0; value < 256; value++)
            s->literal_costs[plane][value] =
                (uint8_t)(rare_literal_costs[plane] * 4U / (4 + runs[value]));
    }
}

void cp_sweep(cp_draft *draft)
{
    cp_ctx *scratch = cp_ctx_new();
    const size_t count = draft->columns * draft->rows;
    beam *beams = CP_NEW(scratch, beam, draft->columns + 1);
    beams[0].count = 1;
    sweep s = {draft};
    price_literals(&s);
    for (size_t first = 0; first < count; first += draft->columns) {
        for (size_t x = 0; x < draft->columns; x++)
            advance(&s, first + x, &beams[x], &beams[x + 1]);
        take_row(draft, first, beams);
        beams[0].at[0] = beams[draft->columns].at[0];
        beams[0].at[0].cost = 0;
    }
    draft->is_blank = false;
    draft->homes = cp_learn_homes(draft->deals, draft->chosen, count);
    cp_ctx_free(scratch);
}
