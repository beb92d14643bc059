#include "formats/petscii.h"

#include <string.h>

typedef struct {
    uint16_t unicode;
    uint8_t petscii;
    bool first_set_only;
} special;

static const special specials[] = {
    {0x00a3, 0x5c, false},                                               /* pound */
    {0x2191, 0x5e, false}, {'^', 0x5e, false},    {0x2190, 0x5f, false}, /* arrows */
    {'_', 0xa4, false},    {'|', 0xdd, false},    {0x00a0, 0x20, false}, /* no-break space */
    {0x2018, 0x27, false}, {0x2019, 0x27, false}, {0x201c, 0x22, false}, /* curly quotes */
    {0x201d, 0x22, false}, {0x2013, 0x2d, false}, {0x2014, 0x2d, false}, /* dashes */
    {0x2500, 0xc0, false}, {0x2502, 0xdd, false}, {0x253c, 0xdb, false}, /* box drawing */
    {0x250c, 0xb0, false}, {0x2510, 0xae, false}, {0x2514, 0xad, false}, {0x2518, 0xbd, false},
    {0x251c, 0xab, false}, {0x2524, 0xb3, false}, {0x252c, 0xb2, false}, {0x2534, 0xb1, false},
    {0x256d, 0xd5, true},  {0x256e, 0xc9, true},  {0x2570, 0xca, true},  {0x256f, 0xcb, true},
    {0x2592, 0xa6, false}, {0x258c, 0xa1, false}, {0x2584, 0xa2, false}, /* blocks */
    {0x2660, 0xc1, true},  {0x2665, 0xd3, true},  {0x2663, 0xd8, true},  /* suits */
    {0x2666, 0xda, true},  {0x25cf, 0xd1, true},  {0x25cb, 0xd7, true},  /* discs */
    {0x03c0, 0xde, true},                                                /* pi */
};

/* Returns 0 if there is none. */
static uint8_t to_petscii(uint32_t character, bool mixed_case)
{
    if (character >= 'a' && character <= 'z') return (uint8_t)(character - 'a' + 0x41);
    if (character >= 'A' && character <= 'Z') return (uint8_t)(character | (mixed_case ? 0x80 : 0));
    if ((character >= ' ' && character <= '[') || character == ']') return (uint8_t)character;
    for (size_t i = 0; i < CP_COUNT(specials); i++)
        if (specials[i].unicode == character && !(mixed_case && specials[i].first_set_only))
            return specials[i].petscii;
    return 0;
}

static uint8_t to_screen_code(uint8_t petscii)
{
    if (petscii >= 0xc0) return petscii - 0x80;
    return petscii >= 0x40 ? petscii - 0x40 : petscii;
}

static bool take_escape(cp_ctx *ctx, cp_reader *in, cp_place place, cp_buf *out)
{
    char *number = cp_copy(ctx, cp_slice(in->bytes, in->at, sizeof "0xff}"));
    char *end = strchr(number, '}');
    if (end) *end = 0;
    int64_t value = 0;
    if (!end || !cp_parse_number(number, &value) || value < 0 || value > 0xff)
        return cp_error(ctx, place, "'{' must open a byte's number, such as {13} or {$93}");
    cp_take(in, strlen(number) + 1);
    cp_put_byte(ctx, out, (uint32_t)value);
    return true;
}

bool cp_petscii_encode(cp_ctx *ctx, cp_span line, cp_petscii_opts opts, cp_place place, cp_buf *out)
{
    for (cp_reader in = {.bytes = line}; cp_left(&in);) {
        const size_t start = in.at;
        const uint32_t character = cp_take_character(&in);
        if (character == '{') {
            if (!take_escape(ctx, &in, place, out)) return false;
            continue;
        }
        const uint8_t petscii = to_petscii(character, opts.mixed_case);
        if (!petscii) {
            cp_error(ctx, place, "the C64 has no character '%.*s' (U+%04X)", (int)(in.at - start),
                     line.data + start, character);
            return cp_help(ctx, "replace it, or give a code of your own as {NUMBER}");
        }
        cp_put_byte(ctx, out, opts.screen_codes ? to_screen_code(petscii) : petscii);
    }
    return true;
}
