/* Parses and fits the codes by turns. */
#include <string.h>

#include "packer/codec/format.h"
#include "packer/codec/max.h"

enum { NO_CODE = UINT8_MAX, ESCAPE_BITS = CP_MAX_ESCAPE_PREFIX + 16 };

/* What the parser pays to spare the decoder a token. */
enum { MATCH_PRICE = CP_BIT * 5 / 4, RUN_PRICE = CP_BIT / 4 };

/* By code and number. */
typedef struct {
    cp_ctx *ctx;
    cp_matches matches;
    uint32_t last;
    uint8_t *bits[CP_MAX_CODE_COUNT];
    uint32_t *uses[CP_MAX_CODE_COUNT];
} model;

static bool is_length(cp_max_code code)
{
    return code <= CP_MAX_MATCH_LENGTH;
}

static uint32_t run_bits(const model *m, uint32_t count, bool after_repeat)
{
    if (count == 0) return 0;
    return m->bits[CP_MAX_LITERAL_COUNT][count] + (after_repeat && count == 1 ? 0U : 1U);
}

static cp_price literal_price(const void *prices, const cp_path *from, uint32_t at)
{
    (void)at;
    const uint32_t run = cp_literal_run(from);
    const uint32_t bits =
        8 + run_bits(prices, run + 1, from->context) - run_bits(prices, run, from->context);
    return CP_BIT * bits + (run ? 0 : RUN_PRICE);
}

static cp_price opening_price(const void *prices, const cp_path *from, uint32_t at)
{
    (void)prices, (void)at;
    return MATCH_PRICE + (from->kind == CP_REPEAT ? 2 * CP_BIT : CP_BIT);
}

static cp_price match_price(const void *prices, const cp_path *from, uint32_t offset,
                            uint32_t length)
{
    (void)from;
    const model *m = prices;
    const uint32_t bits = m->bits[cp_max_offset_code(length)][offset];
    return bits == NO_CODE ? CP_NEVER : CP_BIT * (bits + m->bits[CP_MAX_MATCH_LENGTH][length]);
}

static cp_price repeat_price(const void *prices, const cp_path *from, uint32_t at, uint32_t length)
{
    (void)at;
    const model *m = prices;
    if (from->kind != CP_LITERALS) return CP_NEVER;
    return RUN_PRICE + CP_BIT * (1U + m->bits[CP_MAX_REPEAT_LENGTH][length]);
}

#define PRICING(path_count)                                                                        \
    {                                                                                              \
        .paths = (path_count), .breadth = 33, .literal = literal_price, .opening = opening_price,  \
        .match = match_price, .repeat = repeat_price, .adapt = cp_remember_repeat                  \
    }

CP_PARSER static cp_tokens parse_roughly(model *m)
{
    static const cp_pricing pricing = PRICING(4);
    return cp_parse(m->ctx, &m->matches, &pricing, m);
}

CP_PARSER static cp_tokens parse_well(model *m)
{
    static const cp_pricing pricing = PRICING(24);
    return cp_parse(m->ctx, &m->matches, &pricing, m);
}

static void price_codes(model *m, const cp_max_codes *codes)
{
    for (cp_max_code c = 0; c < CP_MAX_CODE_COUNT; c++) {
        const cp_buckets *code = &codes->of[c];
        const uint32_t last = is_length(c) ? CP_MIN(m->last, CP_MAX_LONGEST_IN_BUCKET) : m->last;
        memset(m->bits[c], is_length(c) ? ESCAPE_BITS : NO_CODE, m->last + 1);
        for (uint32_t i = 0, first = 1; i < code->count && first <= last; i++) {
            const uint32_t size = CP_MIN(1U << code->widths[i], last + 1 - first);
            memset(m->bits[c] + first, code->prefix_bits[i] + code->widths[i], size);
            first += size;
        }
    }
}

/* Prices that no bucket's edge has shaped yet, so that every offset gets a first chance. */
static void guess_offset_prices(model *m)
{
    for (uint32_t offset = 1; offset <= m->last; offset++) {
        m->bits[CP_MAX_PAIR_OFFSET][offset] = (uint8_t)(3 + cp_log2(offset + 8));
        m->bits[CP_MAX_LONG_OFFSET][offset] = (uint8_t)(3 + cp_log2(offset + 16));
    }
}

static void count_uses(model *m, cp_tokens tokens)
{
    for (cp_max_code c = 0; c < CP_MAX_CODE_COUNT; c++)
        memset(m->uses[c], 0, (m->last + 1) * sizeof(uint32_t));
    CP_EACH (token, tokens) {
        const cp_max_code code = token->kind == CP_LITERALS ? CP_MAX_LITERAL_COUNT
                                 : token->kind == CP_REPEAT ? CP_MAX_REPEAT_LENGTH
                                                            : CP_MAX_MATCH_LENGTH;
        m->uses[code][token->length]++;
        if (token->kind == CP_MATCH) m->uses[cp_max_offset_code(token->length)][token->offset]++;
    }
}

static uint32_t fit_code(model *m, cp_max_code c, cp_buckets *code)
{
    /* For an offset, about what it costs to do without the match. */
    static const uint8_t outside_bits[CP_MAX_CODE_COUNT] = {ESCAPE_BITS, ESCAPE_BITS, ESCAPE_BITS,
                                                            16,          30,          6};
    cp_bucket_demand demand = {m->uses[c], m->last, 15, 15, outside_bits[c]};
    if (is_length(c)) {
        demand.last = CP_MIN(m->last, CP_MAX_LONGEST_IN_BUCKET);
        demand.widest = 7;
        demand.widest_first = 0;
    }
    return cp_fit_buckets(m->ctx, code, &demand);
}

/* Swaps the match lengths' prefixes for as long as that saves bits. */
static void fit_match_lengths(model *m, cp_buckets *best)
{
    uint32_t fewest = fit_code(m, CP_MAX_MATCH_LENGTH, best);
    for (bool better = true; better;) {
        better = false;
        for (uint32_t pair = 0; pair < best->count * best->count; pair++) {
            const uint32_t a = pair / best->count, b = pair % best->count;
            if (best->prefix_bits[a] + 1 != best->prefix_bits[b]) continue;
            cp_buckets code = *best;
            code.prefix_bits[a]++;
            code.prefix_bits[b]--;
            const uint32_t bits = fit_code(m, CP_MAX_MATCH_LENGTH, &code);
            if (bits < fewest) *best = code, fewest = bits, better = true;
        }
    }
}

static void fit_codes(model *m, cp_tokens tokens, cp_max_codes *codes)
{
    count_uses(m, tokens);
    for (cp_max_code c = 0; c < CP_MAX_CODE_COUNT; c++) {
        if (c == CP_MAX_MATCH_LENGTH)
            fit_match_lengths(m, &codes->of[c]);
        else
            fit_code(m, c, &codes->of[c]);
    }
    price_codes(m, codes);
}

static void keep_if_better(cp_max_plan *best, cp_max_plan plan)
{
    const cp_price header = CP_MAX_HEADER_SIZE * CP_BYTE;
    if (plan.tokens.price + plan.fitted * header < best->tokens.price + best->fitted * header)
        *best = plan;
}

static void refine(model *m, cp_max_plan plan, cp_tokens (*parse)(model *), cp_max_plan *best)
{
    enum { ROUNDS = 2 };
    plan.fitted = true;
    for (int round = 0; round < ROUNDS; round++) {
        fit_codes(m, plan.tokens, &plan.codes);
        plan.tokens = parse(m);
        keep_if_better(best, plan);
    }
}

/* Fitting cannot tell whether matches of one byte pay, so it starts both with and without. */
static void start_fitting(model *m, const cp_max_codes *standard, bool singles, cp_max_plan *best)
{
    price_codes(m, standard);
    guess_offset_prices(m);
    m->bits[CP_MAX_MATCH_LENGTH][1] = singles ? 2 : ESCAPE_BITS;
    refine(m, (cp_max_plan){parse_roughly(m), *standard}, parse_roughly, best);
}

cp_max_plan cp_max_fit(cp_ctx *ctx, cp_span raw, const cp_max_codes *standard)
{
    static const cp_match_opts search = {
        .depth = 256, .nice = 256, .gapped_depth = 256, .single_bytes = true};
    model m = {ctx, cp_find_matches(ctx, raw, &search), (uint32_t)raw.size + 2};
    for (cp_max_code c = 0; c < CP_MAX_CODE_COUNT; c++) {
        m.bits[c] = CP_NEW(ctx, uint8_t, m.last + 1);
        m.uses[c] = CP_NEW(ctx, uint32_t, m.last + 1);
    }
    price_codes(&m, standard);
    cp_max_plan best = {parse_roughly(&m), *standard};
    start_fitting(&m, standard, true, &best);
    start_fitting(&m, standard, false, &best);
    if (best.fitted) {
        refine(&m, best, parse_well, &best);
    } else {
        price_codes(&m, standard);
        keep_if_better(&best, (cp_max_plan){parse_well(&m), *standard});
    }
    return best;
}
