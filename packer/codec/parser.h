/* parser.h: choose the cheapest tokens for an input, at the prices that a format gives.
 *
 * It finds a shortest path through the positions. What a token costs depends on the path before
 * it, above all on the offset that can be repeated, so each position keeps several paths.
 *
 * The parser is inline so that each format gets a copy with its prices compiled in. Call cp_parse
 * from one function marked CP_PARSER, with a constant cp_pricing. A format with fitted codes
 * parses again with new prices in its model; an adaptive one also follows each path in `adapt`. */
#ifndef CP_PARSER_H
#define CP_PARSER_H

#include "packer/codec/matches.h"

#define CP_PARSER __attribute__((flatten))

/* Bits times CP_BIT, plus cycles times what the format is willing to pay for one. */
typedef uint32_t cp_price;
enum { CP_BIT = 256, CP_BYTE = 8 * CP_BIT, CP_NEVER = 1 << 30 };

typedef enum {
    CP_LITERALS,
    CP_MATCH,  /* a copy from a new offset */
    CP_REPEAT, /* a copy from the last match's offset, which starts as 1 */
    CP_FILL,   /* one value several times; it leaves the offset as it is */
} cp_token_kind;

typedef struct {
    cp_token_kind kind;
    uint32_t start, length, offset;
} cp_token;

typedef struct {
    cp_token *at;
    size_t count, capacity;
    cp_price price; /* of them all */
} cp_tokens;

/* One way to reach a position, with its last token. Literals count as one token while they run. */
typedef struct {
    cp_price price;
    uint32_t length : 18;
    uint32_t kind : 2;
    uint32_t from : 12; /* the path that the token, or the last literal, went on from */
    uint16_t offset;
    uint16_t context; /* the format's own, set by `adapt` */
} cp_path;

static inline uint32_t cp_literal_run(const cp_path *path)
{
    return path->kind == CP_LITERALS ? path->length : 0;
}

/* Each price is that of one more token after `from`, or CP_NEVER. Only `literal` is required. */
typedef struct {
    uint32_t paths;   /* kept at each position */
    uint32_t breadth; /* a copy is tried at every length up to this, and at its whole length */
    uint32_t longest; /* of a copy or fill; 0 means no limit */
    cp_price (*literal)(const void *model, const cp_path *from, uint32_t at);
    /* A match costs the sum of these two. It goes on from the path with the cheapest opening. */
    cp_price (*opening)(const void *model, const cp_path *from, uint32_t at);
    cp_price (*match)(const void *model, const cp_path *from, uint32_t offset, uint32_t length);
    cp_price (*repeat)(const void *model, const cp_path *from, uint32_t at, uint32_t length);
    cp_price (*fill)(const void *model, const cp_path *from, uint32_t at, uint32_t length);
    /* Called once for each path that is kept at `at`, before any price is asked of it. */
    void (*adapt)(void *model, cp_path *path, const cp_path *from, uint32_t at);
} cp_pricing;

/* An `adapt` that makes a path's context say whether its last copy was a repeat. */
static inline void cp_remember_repeat(void *model, cp_path *path, const cp_path *from, uint32_t at)
{
    (void)model, (void)at;
    path->context = path->kind == CP_LITERALS ? from->context : path->kind == CP_REPEAT;
}

typedef struct {
    const cp_pricing *pricing;
    void *model;
    const cp_matches *matches; /* only `raw` is used if the format has no matches */
    cp_path *paths;            /* each position's, cheapest first; a length of 0 marks a free one */
    cp_match_ends ends;
} cp_parser;

/* Follows the cheapest path back from the input's end. */
cp_tokens cp_trace_tokens(cp_ctx *ctx, const cp_path *paths, uint32_t paths_each, uint32_t size);

static inline cp_path *cp_paths_at(const cp_parser *parser, uint32_t at)
{
    return parser->paths + (size_t)at * parser->pricing->paths;
}

static inline uint32_t cp_path_step(const cp_path *path)
{
    return path->kind == CP_LITERALS ? 1 : path->length;
}

/* Paths with one offset compete only within a class. A long run of literals has paid for its
 * count, and so must not lose to a short run that has yet to. */
static inline uint32_t cp_path_class(cp_token_kind kind, uint32_t length)
{
    return kind != CP_LITERALS ? 0 : length < 8 ? 1 : length < 64 ? 2 : 3;
}

/* Keeps a token from path `from` at `at`, unless cheaper paths or one like it crowd it out. */
static inline void cp_offer(cp_parser *parser, uint32_t at, uint32_t from, cp_price price,
                            cp_token token)
{
    if (price >= CP_NEVER) return;
    const bool literal = token.kind == CP_LITERALS;
    const uint32_t last = parser->pricing->paths - 1;
    cp_path *paths = cp_paths_at(parser, at + (literal ? 1 : token.length));
    price += cp_paths_at(parser, at)[from].price;
    if (paths[last].length && paths[last].price <= price) return;
    const uint32_t class = cp_path_class(token.kind, token.length);
    uint32_t i = 0;
    while (
        i < last && paths[i].length &&
        (paths[i].offset != token.offset || cp_path_class(paths[i].kind, paths[i].length) != class))
        i++;
    if (paths[i].length && paths[i].price <= price) return;
    for (; i > 0 && paths[i - 1].price > price; i--) paths[i] = paths[i - 1];
    paths[i] = (cp_path){price, token.length & 0x3ffff, token.kind & 3, from & 0xfff,
                         (uint16_t)token.offset};
}

/* Offers a copy or fill at the lengths from `shortest` on that are worth trying. */
static inline void cp_offer_lengths(cp_parser *parser, uint32_t at, uint32_t from, cp_price opening,
                                    uint32_t shortest, cp_token token)
{
    const cp_pricing *pricing = parser->pricing;
    const cp_path *path = &cp_paths_at(parser, at)[from];
    const uint32_t whole = pricing->longest ? CP_MIN(token.length, pricing->longest) : token.length;
    for (uint32_t length = shortest;; length++) {
        token.length = length > pricing->breadth ? whole : CP_MIN(length, whole);
        const cp_price price =
            token.kind == CP_MATCH ? pricing->match(parser->model, path, token.offset, token.length)
            : token.kind == CP_FILL ? pricing->fill(parser->model, path, at, token.length)
                                    : pricing->repeat(parser->model, path, at, token.length);
        cp_offer(parser, at, from, opening + price, token);
        if (token.length == whole) return;
    }
}

static inline void cp_offer_matches(cp_parser *parser, uint32_t at, uint32_t path_count)
{
    const cp_matches *matches = parser->matches;
    if (matches->first[at] == matches->first[at + 1]) return;
    const cp_path *paths = cp_paths_at(parser, at);
    uint32_t from = 0, covered = 0;
    cp_price opening = parser->pricing->opening(parser->model, paths, at);
    for (uint32_t i = 1; i < path_count && paths[i].price < paths[from].price + opening; i++) {
        const cp_price price = parser->pricing->opening(parser->model, &paths[i], at);
        if (paths[i].price + price < paths[from].price + opening) from = i, opening = price;
    }
    for (uint32_t i = matches->first[at]; i < matches->first[at + 1]; i++) {
        const cp_match match = matches->list[i];
        cp_offer_lengths(parser, at, from, opening, covered + 1,
                         (cp_token){CP_MATCH, at, match.length, match.offset});
        covered = CP_MAX(covered, match.length);
    }
}

static inline void cp_offer_from_path(cp_parser *parser, uint32_t at, uint32_t from)
{
    const cp_pricing *pricing = parser->pricing;
    const cp_span raw = parser->matches->raw;
    const cp_path *path = &cp_paths_at(parser, at)[from];
    const uint32_t offset = path->offset;
    cp_offer(parser, at, from, pricing->literal(parser->model, path, at),
             (cp_token){CP_LITERALS, at, cp_literal_run(path) + 1, offset});
    if (pricing->repeat && at && raw.data[at] == raw.data[at - offset] &&
        pricing->repeat(parser->model, path, at, 2) < CP_NEVER) {
        const uint32_t length = cp_match_length(&parser->ends, raw, at, offset);
        cp_offer_lengths(parser, at, from, 0, 1, (cp_token){CP_REPEAT, at, length, offset});
    }
    if (pricing->fill && at + 1 < raw.size && raw.data[at] == raw.data[at + 1]) {
        const uint32_t length = 1 + cp_match_length(&parser->ends, raw, at + 1, 1);
        cp_offer_lengths(parser, at, from, 0, 2, (cp_token){CP_FILL, at, length, offset});
    }
}

/* Returns tokens that cover matches->raw. Literals that follow each other are one token. */
static inline cp_tokens cp_parse(cp_ctx *ctx, const cp_matches *matches, const cp_pricing *pricing,
                                 void *model)
{
    const uint32_t size = (uint32_t)matches->raw.size;
    cp_parser parser = {pricing, model, matches,
                        CP_NEW(ctx, cp_path, (size + 1UL) * pricing->paths)};
    parser.paths[0] = (cp_path){.kind = CP_MATCH, .length = 1, .offset = 1};
    for (uint32_t at = 0; at < size; at++) {
        cp_path *paths = cp_paths_at(&parser, at);
        uint32_t count = 0;
        for (; count < pricing->paths && paths[count].length; count++) {
            cp_path *path = &paths[count];
            if (pricing->adapt && at)
                pricing->adapt(model, path,
                               &cp_paths_at(&parser, at - cp_path_step(path))[path->from], at);
            cp_offer_from_path(&parser, at, count);
        }
        if (pricing->match && count) cp_offer_matches(&parser, at, count);
    }
    const cp_tokens tokens = cp_trace_tokens(ctx, parser.paths, pricing->paths, size);
    cp_free(parser.paths);
    return tokens;
}

#endif
