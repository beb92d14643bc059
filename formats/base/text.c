#include "formats/base/text.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

cp_span cp_skip_bom(cp_span text)
{
    return cp_starts_with(text, "\xef\xbb\xbf") ? cp_slice(text, 3, SIZE_MAX) : text;
}

static bool is_utf8_text(cp_span line)
{
    if (!line.size) return true;
    json_t *validated = json_stringn((const char *)line.data, line.size);
    const bool valid = validated && !memchr(line.data, 0, line.size);
    json_decref(validated);
    return valid;
}

bool cp_decode_text(cp_ctx *ctx, cp_file file, cp_span *text)
{
    *text = cp_skip_bom(file.content);
    if (is_utf8_text(*text)) return true;
    cp_reader in = {.bytes = *text};
    uint32_t number = 1;
    for (cp_span line; cp_take_line(&in, &line) && is_utf8_text(line);) number++;
    cp_error(ctx, cp_at(file.path, number), "this is not UTF-8 text");
    return cp_help(ctx, "save the file with the encoding UTF-8, not UTF-16 or a code page");
}

bool cp_take_line(cp_reader *in, cp_span *line)
{
    const cp_span rest = cp_slice(in->bytes, in->at, SIZE_MAX);
    if (!rest.size) return false;
    size_t length = 0;
    while (length < rest.size && rest.data[length] != '\n' && rest.data[length] != '\r') length++;
    *line = (cp_span){rest.data, length};
    const size_t ending = cp_starts_with(cp_slice(rest, length, 2), "\r\n") ? 2 : 1;
    in->at += CP_MIN(length + ending, rest.size);
    return true;
}

uint32_t cp_take_character(cp_reader *in)
{
    uint32_t character = cp_take_byte(in);
    if (character < 0x80) return character;
    const unsigned more = character >= 0xf0 ? 3 : character >= 0xe0 ? 2 : 1;
    character &= 0x3fU >> more;
    for (unsigned i = 0; i < more; i++) character = character << 6 | (cp_take_byte(in) & 0x3fU);
    return character;
}

cp_strings cp_split(cp_ctx *ctx, const char *text, char separator)
{
    cp_strings parts = {0};
    for (;;) {
        text += strspn(text, " ");
        const char *end = strchr(text, separator);
        size_t length = end ? (size_t)(end - text) : strlen(text);
        while (length && text[length - 1] == ' ') length--;
        CP_PUSH(ctx, parts, cp_copy(ctx, (cp_span){(const uint8_t *)text, length}));
        if (!end) return parts;
        text = end + 1;
    }
}

const char *cp_join_choices(cp_ctx *ctx, const char *const *choices)
{
    cp_buf text = {0};
    for (size_t i = 0; choices[i]; i++)
        cp_print(ctx, &text, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    return cp_buf_text(ctx, &text);
}

/* Returns the text after the number, or NULL if there is none. */
static const char *scan_number(const char *text, int64_t *value)
{
    const size_t prefix = text[0] == '$' ? 1 : strncasecmp(text, "0x", 2) == 0 ? 2 : 0;
    text += prefix;
    const size_t digits = strspn(text, prefix ? "0123456789abcdefABCDEF" : "0123456789");
    char *end = NULL;
    *value = strtoll(text, &end, prefix ? 16 : 10);
    return digits && end == text + digits && *value <= UINT32_MAX ? end : NULL;
}

bool cp_parse_number(const char *text, int64_t *value)
{
    const bool negative = text[0] == '-';
    const char *end = scan_number(text + (negative || text[0] == '+'), value);
    if (!end || *end) return false;
    if (negative) *value = -*value;
    return true;
}

bool cp_parse_range(const char *text, cp_range *range)
{
    int64_t first = 0;
    const char *end = scan_number(text, &first);
    int64_t last = first;
    if (end && *end == '-') end = scan_number(end + 1, &last);
    if (!end || *end || last < first || last > 0xffff) return false;
    *range = (cp_range){(uint32_t)first, (uint32_t)last + 1};
    return true;
}

const char *cp_range_text(cp_ctx *ctx, cp_range range)
{
    if (range.end <= range.start + 1) return cp_format(ctx, "$%04x", range.start);
    return cp_format(ctx, "$%04x-$%04x", range.start, range.end - 1);
}

bool cp_equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool cp_equal_nocase(const char *a, const char *b)
{
    return a && b ? strcasecmp(a, b) == 0 : a == b;
}

const char *cp_lower_case(cp_ctx *ctx, const char *text)
{
    char *copy = cp_copy(ctx, cp_text_span(text));
    for (char *at = copy; *at; at++) *at = (char)tolower((uint8_t)*at);
    return copy;
}

static bool is_name_character(uint32_t character)
{
    return character < 0x80 && (isalnum((int)character) || character == '_');
}

bool cp_is_identifier(const char *text)
{
    if (!*text || isdigit((uint8_t)*text)) return false;
    while (is_name_character((uint8_t)*text)) text++;
    return !*text;
}

const char *cp_identifier(cp_ctx *ctx, const char *text)
{
    cp_buf name = {0};
    if (!*text || isdigit((uint8_t)*text)) cp_put_byte(ctx, &name, '_');
    for (cp_reader in = {.bytes = cp_text_span(text)}; cp_left(&in);) {
        const uint32_t character = cp_take_character(&in);
        cp_put_byte(ctx, &name, is_name_character(character) ? character : '_');
    }
    return cp_buf_text(ctx, &name);
}

const char *cp_prefixed_identifier(cp_ctx *ctx, const char *prefix, const char *text)
{
    return cp_identifier(ctx, cp_format(ctx, "%s_%s", prefix, text));
}

/* Whether `edits` insertions, deletions, changes or swaps of neighbours turn `a` into `b`. */
static bool within_edits(const char *a, const char *b, unsigned edits)
{
    while (*a && tolower((uint8_t)*a) == tolower((uint8_t)*b)) a++, b++;
    if (!*a || !*b) return strlen(a) + strlen(b) <= edits;
    if (!edits--) return false;
    return within_edits(a + 1, b, edits) || within_edits(a, b + 1, edits) ||
           within_edits(a + 1, b + 1, edits) ||
           (a[0] == b[1] && a[1] == b[0] && within_edits(a + 2, b + 2, edits));
}

bool cp_suggest(cp_ctx *ctx, const char *typed, const char *const *names)
{
    const unsigned most_edits = strlen(typed) > 4 ? 2 : 1;
    for (unsigned edits = 0; edits <= most_edits; edits++) {
        for (const char *const *name = names; *name; name++) {
            if (!within_edits(typed, *name, edits)) continue;
            cp_help(ctx, "did you mean '%s'?", *name);
            return true;
        }
    }
    return false;
}
