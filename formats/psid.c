#include "formats/psid.h"

#include "formats/base/c64.h"
#include "formats/base/text.h"

enum { HEADER_V2 = 0x7c, TEXT_SIZE = 32, MAX_SONGS = 256 };

/* Windows-1252 is Latin-1 but for these, from $80. */
static const uint16_t windows_1252[] = {
    0x20ac, 0x81,   0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x8d,   0x017d, 0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x9d,   0x017e, 0x0178,
};

static uint32_t character_of(uint32_t byte)
{
    return byte - 0x80 < CP_COUNT(windows_1252) ? windows_1252[byte - 0x80] : byte;
}

static const char *take_text(cp_ctx *ctx, cp_reader *in)
{
    const cp_span field = cp_take(in, TEXT_SIZE);
    cp_buf text = {0};
    for (size_t i = 0; i < field.size && field.data[i]; i++) {
        const uint32_t code = character_of(field.data[i]);
        if (code >= 0x800)
            cp_put_be(ctx, &text, 0xe080 | (code >> 12) << 8 | (code >> 6 & 0x3f), 2);
        else if (code >= 0x80)
            cp_put_byte(ctx, &text, 0xc0 | code >> 6);
        cp_put_byte(ctx, &text, code < 0x80 ? code : 0x80 | (code & 0x3f));
    }
    return cp_buf_text(ctx, &text);
}

static void put_text(cp_ctx *ctx, cp_buf *out, const char *text)
{
    uint8_t *field = cp_fill(ctx, out, 0, TEXT_SIZE);
    cp_reader in = {.bytes = cp_text_span(text)};
    for (size_t i = 0; i < TEXT_SIZE && cp_left(&in); i++) {
        const uint32_t code = cp_take_character(&in);
        field[i] = '?';
        for (uint32_t byte = 1; byte <= 0xff; byte++)
            if (character_of(byte) == code) field[i] = (uint8_t)byte;
    }
}

bool cp_is_psid(cp_span content)
{
    return cp_starts_with(content, "PSID") || cp_starts_with(content, "RSID");
}

bool cp_psid_uses_timer(const cp_psid *tune, uint32_t song)
{
    return tune->speed >> CP_MIN(song, 31) & 1;
}

/* Version 3 should have one extra chip at most, but real files fill both fields. */
static void take_extension(cp_reader *in, uint32_t version, cp_psid *tune)
{
    tune->flags = (uint16_t)cp_take_be(in, 2);
    cp_take(in, 2);
    for (size_t i = 0; i < CP_PSID_EXTRA_CHIPS; i++) {
        const uint8_t value = cp_take_byte(in);
        const bool valid = !(value & 1) && ((value >= 0x42 && value < 0x80) || value >= 0xe0);
        if (version >= 3 && valid) tune->extra_chips[i] = (uint16_t)(CP_IO_START + value * 16);
    }
}

bool cp_psid_read(cp_ctx *ctx, cp_file file, cp_psid *tune)
{
    const cp_place place = cp_in(file.path);
    cp_reader in = {.bytes = file.content};
    *tune = (cp_psid){.is_rsid = cp_starts_with(cp_take(&in, 4), "RSID")};
    const uint32_t version = cp_take_be(&in, 2), data_offset = cp_take_be(&in, 2);
    uint16_t *const words[] = {&tune->load, &tune->init, &tune->play, &tune->song_count,
                               &tune->start_song};
    for (size_t i = 0; i < CP_COUNT(words); i++) *words[i] = (uint16_t)cp_take_be(&in, 2);
    tune->speed = cp_take_be(&in, 4);
    tune->title = take_text(ctx, &in);
    tune->author = take_text(ctx, &in);
    tune->released = take_text(ctx, &in);
    if (version >= 2) take_extension(&in, version, tune);
    if (in.overrun) return cp_error(ctx, place, "the file ends inside its PSID header");
    if (version < 1 || version > 4) {
        cp_error(ctx, place, "PSID version $%02x is not one of the standard versions 1 to 4",
                 version);
        return cp_help(ctx, "export the tune as a standard PSID file, for three chips at most");
    }
    if (data_offset < in.at)
        return cp_error(ctx, place, "the data offset, $%x, lies inside the header", data_offset);
    cp_take(&in, data_offset - in.at);
    if (!tune->load) tune->load = (uint16_t)cp_take_le(&in, 2);
    tune->image = cp_take(&in, cp_left(&in));
    if (in.overrun || !tune->image.size)
        return cp_error(ctx, place, "the file ends before the tune's data");
    if (tune->load + tune->image.size > 0x10000)
        return cp_error(ctx, place, "the tune's %zu bytes from $%04x run past $ffff",
                        tune->image.size, tune->load);
    if (tune->song_count > MAX_SONGS)
        return cp_error(ctx, place, "the header claims %u songs; a PSID file has %d at most",
                        tune->song_count, MAX_SONGS);
    if (!tune->init) tune->init = tune->load;
    if (!tune->song_count) tune->song_count = 1;
    if (!tune->start_song || tune->start_song > tune->song_count) tune->start_song = 1;
    return true;
}

cp_span cp_psid_write(cp_ctx *ctx, const cp_psid *tune)
{
    const uint32_t version = tune->extra_chips[1] ? 4 : tune->extra_chips[0] ? 3 : 2;
    const uint32_t words[] = {version,          HEADER_V2,       0, tune->init, tune->play,
                              tune->song_count, tune->start_song};
    cp_buf out = {0};
    cp_print(ctx, &out, "PSID");
    for (size_t i = 0; i < CP_COUNT(words); i++) cp_put_be(ctx, &out, words[i], 2);
    cp_put_be(ctx, &out, tune->speed, 4);
    put_text(ctx, &out, tune->title);
    put_text(ctx, &out, tune->author);
    put_text(ctx, &out, tune->released);
    cp_put_be(ctx, &out, tune->flags, 2);
    cp_put_be(ctx, &out, 0, 2);
    for (size_t i = 0; i < CP_PSID_EXTRA_CHIPS; i++)
        cp_put_byte(ctx, &out, tune->extra_chips[i] / 16U);
    cp_put_le(ctx, &out, tune->load, 2);
    cp_put_span(ctx, &out, tune->image);
    return cp_buf_span(out);
}
