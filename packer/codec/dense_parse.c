#include <math.h>

#include "packer/codec/dense_model.h"

enum {
    PATHS = 24,
    RECENT = 256,                  /* positions whose paths keep their models */
    STRETCH = 16,                  /* positions that share an outlook */
    DECISION_PRICE = CP_BIT / 128, /* for its time */
};

typedef struct {
    cp_dense_model model;
    bool has_offset;
} learnt;

typedef struct {
    cp_span raw;
    learnt *recent;
    cp_dense_model *outlooks; /* or NULL */
    uint32_t at, paths_at;
    cp_price prices[511]; /* of a 1, by the sum of two chances */
} parse_model;

typedef struct {
    const uint8_t *chances, *outlook;
    const cp_price *prices;
    cp_price total;
} bill;

static inline void charge(void *state, uint32_t context, bool bit)
{
    bill *b = state;
    if (context == CP_DENSE_PLAIN) {
        b->total += CP_BIT;
        return;
    }
    const uint32_t chance = (uint32_t)b->chances[context] + b->outlook[context];
    b->total += b->prices[bit ? chance : 510 - chance];
}

static inline void teach(void *state, uint32_t context, bool bit)
{
    if (context != CP_DENSE_PLAIN)
        cp_dense_learn(&((cp_dense_model *)state)->chances[context], bit);
}

static inline bill open_bill(const parse_model *m, const cp_path *from)
{
    const uint8_t *chances = m->recent[from->context].model.chances;
    return (bill){chances, m->outlooks ? m->outlooks[m->at / STRETCH].chances : chances, m->prices};
}

static inline cp_price token_price(const parse_model *m, const cp_path *from, cp_token token)
{
    bill b = open_bill(m, from);
    cp_dense_token(charge, &b, m->recent[from->context].model.after_match, m->raw, token);
    return b.total;
}

static cp_price literal_price(const void *model, const cp_path *from, uint32_t at)
{
    return token_price(model, from, (cp_token){CP_LITERALS, at, 1});
}

static cp_price opening_price(const void *model, const cp_path *from, uint32_t at)
{
    (void)at;
    const parse_model *m = model;
    bill b = open_bill(m, from);
    cp_dense_kind(charge, &b, m->recent[from->context].model.after_match, CP_MATCH);
    return b.total;
}

static cp_price match_price(const void *model, const cp_path *from, uint32_t offset,
                            uint32_t length)
{
    if (offset >= CP_DENSE_STORED) return CP_NEVER;
    bill b = open_bill(model, from);
    cp_dense_number(charge, &b, CP_DENSE_OFFSET, offset);
    cp_dense_number(charge, &b, CP_DENSE_LENGTH, length);
    return b.total;
}

static cp_price repeat_price(const void *model, const cp_path *from, uint32_t at, uint32_t length)
{
    const learnt *known = &((const parse_model *)model)->recent[from->context];
    if (known->model.after_match || !known->has_offset) return CP_NEVER;
    return token_price(model, from, (cp_token){CP_REPEAT, at, length});
}

static void adapt(void *model, cp_path *path, const cp_path *from, uint32_t at)
{
    parse_model *m = model;
    if (m->at != at) m->at = at, m->paths_at = 0;
    path->context = (uint16_t)(at % RECENT * PATHS + m->paths_at++);
    learnt *known = &m->recent[path->context];
    const uint32_t step = cp_path_step(path);
    /* The model from before a very long copy is gone. That of the path just behind is close. */
    *known = m->recent[step < RECENT ? from->context : (at - 1) % RECENT * PATHS];
    if (step < RECENT)
        cp_dense_token(teach, &known->model, known->model.after_match, m->raw,
                       (cp_token){path->kind, at - step, step, path->offset});
    known->model.after_match = path->kind != CP_LITERALS;
    known->has_offset |= known->model.after_match;
}

/* What a model that ran backwards would know at each stretch. */
static cp_dense_model *find_outlooks(cp_ctx *ctx, cp_span raw, const cp_tokens *tokens)
{
    size_t stretch = raw.size / STRETCH + 1;
    cp_dense_model *outlooks = CP_NEW(ctx, cp_dense_model, stretch), model = cp_dense_start();
    /* The first run only warms it up. */
    for (size_t step = 2 * tokens->count; step--;) {
        const size_t i = step % tokens->count;
        while (step == i && stretch * STRETCH > tokens->at[i].start) outlooks[--stretch] = model;
        cp_dense_token(teach, &model, i && tokens->at[i - 1].kind != CP_LITERALS, raw,
                       tokens->at[i]);
    }
    return outlooks;
}

CP_PARSER cp_tokens cp_dense_parse(cp_ctx *ctx, const cp_matches *matches, const cp_tokens *earlier)
{
    static const cp_pricing pricing = {
        .paths = PATHS,
        .breadth = 24,
        .longest = CP_DENSE_END - 1,
        .literal = literal_price,
        .opening = opening_price,
        .match = match_price,
        .repeat = repeat_price,
        .adapt = adapt,
    };
    parse_model m = {matches->raw, CP_NEW(ctx, learnt, RECENT * PATHS),
                     earlier ? find_outlooks(ctx, matches->raw, earlier) : NULL};
    m.recent[0].model = cp_dense_start();
    for (size_t i = 0; i < CP_COUNT(m.prices); i++)
        m.prices[i] = (cp_price)lround(-CP_BIT * log2((double)(i + 1) / 512)) + DECISION_PRICE;
    const cp_tokens runs = cp_parse(ctx, matches, &pricing, &m);
    cp_free(m.recent);
    cp_free(m.outlooks);

    cp_tokens tokens = {0};
    CP_EACH (run, runs) {
        if (run->kind != CP_LITERALS) CP_PUSH(ctx, tokens, *run);
        for (uint32_t i = 0; run->kind == CP_LITERALS && i < run->length; i++)
            CP_PUSH(ctx, tokens, (cp_token){CP_LITERALS, run->start + i, 1});
    }
    cp_free(runs.at);
    return tokens;
}
