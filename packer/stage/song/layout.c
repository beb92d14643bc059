#include "packer/stage/song/layout.h"

#include <string.h>

#include "formats/base/c64.h"
#include "packer/stage/song/phrases.h"

enum { HEADER_SIZE = 49, FORMAT = 1, EFFECT_TABLE = 100, MAX_SIZE = 0xc000 };
enum { LINK_SIZE = 3, NTSC_DIVIDER = 0x20 /* the player shifts it out in six frames */ };

// clang-format off
typedef enum {
    NOTE, ATTACK_DECAY, SUSTAIN_RELEASE, WIDTH_LOW, WIDTH_HIGH, LOW, HIGH, CHAIN_LOW,
    SWEEP, CHAIN_PAGE,
    PHRASE_SIZE, PHRASE_LOW, PHRASE_PAGE, PHRASE_PASSES, PHRASE_LINK,
    COLUMNS
} column;

/* The header's addresses, in the order of the player's table `places`. */
static const column header_columns[] = {
    NOTE, ATTACK_DECAY, SUSTAIN_RELEASE, WIDTH_LOW, WIDTH_HIGH, LOW, HIGH, CHAIN_LOW,
    SWEEP, CHAIN_PAGE, ATTACK_DECAY, LOW, HIGH, CHAIN_LOW,
    PHRASE_SIZE, PHRASE_LOW, PHRASE_PAGE, PHRASE_PASSES, PHRASE_LINK,
};
// clang-format on

typedef struct {
    cp_ctx *ctx;
    cp_song_data *out;
    cp_sounds sounds;
    cp_phrases phrases;
    CP_VEC(uint32_t) page_fill; /* the bytes taken in each page */
    uint32_t *shelf_at, *chain_at[CP_STANDARDS], table_at[COLUMNS];
    cp_table tables;
} layout;

/* Finds room that crosses no page, as that would cost the player cycles. */
static uint32_t take_room(layout *in, size_t size)
{
    size_t page = 0;
    while (page < in->page_fill.count && in->page_fill.at[page] + size > CP_PAGE) page++;
    if (page == in->page_fill.count) CP_PUSH(in->ctx, in->page_fill, 0);
    const uint32_t offset = (uint32_t)page * CP_PAGE + in->page_fill.at[page];
    in->page_fill.at[page] += (uint32_t)size;
    cp_buf *bytes = &in->out->bytes;
    if (offset + size > bytes->size) cp_fill(in->ctx, bytes, 0, offset + size - bytes->size);
    return offset;
}

static void put_address(layout *in, uint32_t at, uint32_t target)
{
    in->out->bytes.data[at] = (uint8_t)target;
    in->out->bytes.data[at + 1] = (uint8_t)(target >> 8);
    CP_PUSH(in->ctx, in->out->page_bytes, at + 1);
}

/* The player reads events from the top down. */
static void place_shelves(layout *in)
{
    in->shelf_at = CP_NEW(in->ctx, uint32_t, in->phrases.shelves.count);
    for (size_t i = 0; i < in->phrases.shelves.count; i++) {
        const cp_shelf *shelf = &in->phrases.shelves.at[i];
        in->shelf_at[i] = take_room(in, 2 * shelf->count);
        uint8_t *to = in->out->bytes.data + in->shelf_at[i];
        for (size_t event = shelf->count; event--;) {
            *to++ = shelf->events[event].sound;
            *to++ = shelf->events[event].ticks;
        }
        in->out->stored_event_count += (uint32_t)shelf->count;
    }
}

static void place_chains(layout *in, size_t standard)
{
    uint32_t *places = in->chain_at[standard] =
        CP_NEW(in->ctx, uint32_t, in->sounds.chains.count + 1);
    for (size_t i = 0; i < in->sounds.chains.count; i++) {
        const cp_chain *chain = in->sounds.chains.at[i];
        const uint32_t start = places[i + 1] = take_room(in, (size_t)LINK_SIZE * chain->length);
        uint8_t *to = in->out->bytes.data + start;
        for (uint32_t link = 0; link < chain->length; link++) {
            const uint32_t next = link + 1 < chain->length ? link + 1 : chain->repeats ? 0 : link;
            *to++ = (uint8_t)chain->frequencies[standard][link];
            *to++ = (uint8_t)(chain->frequencies[standard][link] >> 8);
            *to++ = (uint8_t)(start + LINK_SIZE * next);
        }
    }
}

static uint32_t sound_cell(const layout *in, column which, size_t standard, size_t row)
{
    const cp_sound *sound = in->sounds.sounds.at[row];
    switch (which) {
    case NOTE: return sound->note_control;
    case ATTACK_DECAY: return sound->attack_decay;
    case SUSTAIN_RELEASE: return sound->sustain_release;
    case WIDTH_LOW: return sound->width_low;
    case WIDTH_HIGH: return sound->width_high;
    case LOW: return sound->frequency[standard];
    case HIGH: return sound->frequency[standard] >> 8U;
    case CHAIN_LOW: return in->chain_at[standard][sound->chain];
    case CHAIN_PAGE: return in->chain_at[standard][sound->chain] >> 8;
    default: return sound->sweep;
    }
}

static size_t phrase_cell(const layout *in, column which, size_t row)
{
    const cp_phrase *phrase = &in->phrases.phrases.at[row];
    const size_t after =
        in->phrases.shelves.at[phrase->shelf].count - phrase->first - phrase->count;
    const size_t offset = in->shelf_at[phrase->shelf] + 2 * after;
    switch (which) {
    case PHRASE_SIZE: return 2 * phrase->count;
    case PHRASE_LOW: return offset;
    case PHRASE_PAGE: return offset >> 8;
    case PHRASE_PASSES: return phrase->passes ? phrase->passes + 1 : 0;
    default: return phrase->link;
    }
}

/* Equal tables are stored once. */
static uint32_t place_table(layout *in, column which, size_t standard)
{
    const bool of_sounds = which < PHRASE_SIZE;
    const size_t rows = of_sounds ? in->sounds.sounds.count : in->phrases.phrases.count;
    uint8_t *cells = CP_NEW(in->ctx, uint8_t, rows);
    for (size_t row = 0; row < rows; row++)
        cells[row] = (uint8_t)(of_sounds ? sound_cell(in, which, standard, row)
                                         : phrase_cell(in, which, row));
    const bool holds_pages =
        which == PHRASE_PAGE || (which == CHAIN_PAGE && in->sounds.chains.count);
    size_t known;
    if (!holds_pages && cp_table_find(&in->tables, (cp_span){cells, rows}, &known))
        return (uint32_t)known;
    const uint32_t start = take_room(in, rows);
    memcpy(in->out->bytes.data + start, cells, rows);
    if (!holds_pages) cp_table_add(in->ctx, &in->tables, (cp_span){cells, rows}, start);
    for (uint32_t row = 0; holds_pages && row < rows; row++)
        if (!of_sounds || in->sounds.sounds.at[row]->chain)
            CP_PUSH(in->ctx, in->out->page_bytes, start + row);
    return start;
}

static void write_header(layout *in, const cp_score *score, size_t standard)
{
    uint32_t at = (uint32_t)standard * HEADER_SIZE;
    for (column which = 0; which < (standard == CP_PAL ? COLUMNS : PHRASE_SIZE); which++)
        in->table_at[which] = place_table(in, which, standard);
    for (size_t i = 0; i < CP_COUNT(header_columns); i++, at += 2)
        put_address(in, at, in->table_at[header_columns[i]]);

    uint8_t routing = (uint8_t)(score->resonance << 4);
    for (uint32_t voice = 0; voice < CP_VOICES; voice++)
        if (score->filtered_voices >> cp_score_voice(score, voice) & 1)
            routing |= (uint8_t)(1 << voice);
    const uint8_t volume = (uint8_t)(score->filter_mode | score->volume);
    const uint8_t divider = standard == CP_NTSC ? NTSC_DIVIDER : 0;
    const uint8_t state[] = {volume,
                             volume,
                             divider,
                             divider,
                             volume,
                             routing,
                             (uint8_t)(score->cutoff >> 3),
                             (uint8_t)(score->cutoff & 7)};
    memcpy(in->out->bytes.data + at, state, sizeof state);
    for (size_t voice = 0; voice < CP_VOICES; voice++)
        in->out->bytes.data[at + sizeof state + voice] = (uint8_t)in->phrases.starts[voice];
}

static bool place_effects(layout *in, const cp_score *score, cp_place place)
{
    for (size_t i = 0; i < score->effects.count; i++) {
        cp_buf record = {0};
        if (!cp_effect_record(in->ctx, &score->effects.at[i], place, &record)) return false;
        const uint32_t start = in->out->effect_offsets[i] = take_room(in, record.size);
        memcpy(in->out->bytes.data + start, record.data, record.size);
        put_address(in, EFFECT_TABLE + 2 * (uint32_t)i, start);
    }
    return true;
}

bool cp_song_lay_out(cp_ctx *ctx, const cp_score *score, cp_place place, cp_song_data *out)
{
    *out = (cp_song_data){0};
    layout in = {ctx, out};
    if (!cp_sounds_make(ctx, score, place, &in.sounds) ||
        !cp_phrases_make(ctx, in.sounds.tracks, place, &in.phrases))
        return false;
    take_room(&in, EFFECT_TABLE + 2 * score->effects.count);
    out->bytes.data[EFFECT_TABLE - 2] = FORMAT;
    out->bytes.data[EFFECT_TABLE - 1] = (uint8_t)score->effects.count;
    place_shelves(&in);
    if (!place_effects(&in, score, place)) return false;
    for (size_t standard = 0; standard < CP_STANDARDS; standard++) place_chains(&in, standard);
    for (size_t standard = 0; standard < CP_STANDARDS; standard++)
        write_header(&in, score, standard);
    out->sound_count = (uint32_t)in.sounds.sounds.count - 2;
    for (size_t i = 0; i < CP_VOICES; i++)
        out->event_count += (uint32_t)in.sounds.tracks[i].events.count;
    return out->bytes.size <= MAX_SIZE ||
           cp_error(ctx, place, "the song takes %zu bytes; split it into two files",
                    out->bytes.size);
}
