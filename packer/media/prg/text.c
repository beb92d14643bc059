#include "packer/media/prg/text.h"

#include <ctype.h>
#include <string.h>

enum { BYTES_PER_LINE = 16, LINE_STEP = 10 };

static cp_span line_of(const cp_prg *part, size_t at)
{
    return cp_slice(part->bytes, at, BYTES_PER_LINE);
}

cp_span cp_source_text(cp_ctx *ctx, cp_parts parts, uint32_t start)
{
    cp_buf out = {0};
    cp_print(ctx, &out, "; Written by c64pack. It starts at $%04x.\n", start);
    uint32_t end = 0;
    CP_EACH (part, parts) {
        if (!end)
            cp_print(ctx, &out, "\n        .org $%04x\n", part->address);
        else if (end < part->address)
            cp_print(ctx, &out, "\n        .res %u ; up to $%04x\n", part->address - end,
                     part->address);
        for (size_t at = 0; at < part->bytes.size; at += BYTES_PER_LINE) {
            const cp_span line = line_of(part, at);
            for (size_t i = 0; i < line.size; i++)
                cp_print(ctx, &out, "%s$%02x", i ? "," : "        .byte ", line.data[i]);
            cp_put_byte(ctx, &out, '\n');
        }
        end = cp_part_range(part).end;
    }
    return cp_buf_span(out);
}

cp_span cp_listing_text(cp_ctx *ctx, cp_parts parts, uint32_t start)
{
    cp_buf out = {0};
    cp_print(ctx, &out, "; starts at %04x\n", start);
    CP_EACH (part, parts) {
        for (size_t at = 0; at < part->bytes.size; at += BYTES_PER_LINE) {
            const cp_span line = line_of(part, at);
            cp_print(ctx, &out, "%04zx ", part->address + at);
            for (size_t i = 0; i < line.size; i++) cp_print(ctx, &out, " %02x", line.data[i]);
            cp_put_byte(ctx, &out, '\n');
        }
    }
    return cp_buf_span(out);
}

typedef struct {
    cp_buf text, tokens;
    uint32_t number;
} basic_writer;

/* Takes one keyword or character. */
static uint8_t take_token(const char **text)
{
    static const struct {
        const char *word;
        uint8_t token;
    } keywords[] = {
        {"for", 0x81},  {"next", 0x82}, {"data", 0x83}, {"read", 0x87}, {"if", 0x8b},
        {"stop", 0x90}, {"poke", 0x97}, {"sys", 0x9e},  {"to", 0xa4},   {"then", 0xa7},
        {"+", 0xaa},    {">", 0xb1},    {"=", 0xb2},    {"<", 0xb3},
    };
    for (size_t i = 0; i < CP_COUNT(keywords); i++) {
        if (!cp_starts_with(cp_text_span(*text), keywords[i].word)) continue;
        *text += strlen(keywords[i].word);
        return keywords[i].token;
    }
    return (uint8_t)toupper(*(*text)++);
}

static void put_line(cp_ctx *ctx, basic_writer *out, const char *line)
{
    out->number += LINE_STEP;
    cp_print(ctx, &out->text, "%u %s\n", out->number, line);
    cp_buf body = {0};
    cp_put_le(ctx, &body, out->number, 2);
    while (*line) cp_put_byte(ctx, &body, take_token(&line));
    cp_put_byte(ctx, &body, 0);
    cp_put_le(ctx, &out->tokens, CP_BASIC_START + out->tokens.size + 2 + body.size, 2);
    cp_put_span(ctx, &out->tokens, cp_buf_span(body));
}

static void put_data(cp_ctx *ctx, basic_writer *out, cp_span bytes)
{
    cp_buf line = {0};
    for (size_t i = 0; i < bytes.size; i++)
        cp_print(ctx, &line, "%s%u", i ? "," : "data", bytes.data[i]);
    put_line(ctx, out, cp_buf_text(ctx, &line));
}

cp_basic cp_basic_data(cp_ctx *ctx, cp_parts parts, uint32_t start)
{
    basic_writer out = {0};
    uint32_t sum = 0;
    CP_EACH (part, parts) {
        put_line(ctx, &out,
                 cp_format(ctx, "for a=%u to %u:read b:poke a,b:s=s+b:next", part->address,
                           cp_part_range(part).end - 1));
        for (size_t i = 0; i < part->bytes.size; i++) sum += part->bytes.data[i];
    }
    put_line(ctx, &out, cp_format(ctx, "if s<>%u then stop", sum));
    put_line(ctx, &out, cp_format(ctx, "sys %u", start));
    CP_EACH (part, parts)
        for (size_t at = 0; at < part->bytes.size; at += BYTES_PER_LINE)
            put_data(ctx, &out, line_of(part, at));
    cp_put_le(ctx, &out.tokens, 0, 2);
    return (cp_basic){cp_buf_span(out.text), {CP_BASIC_START, cp_buf_span(out.tokens)}};
}
