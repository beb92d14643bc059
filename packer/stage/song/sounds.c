#include "packer/stage/song/sounds.h"

#include <string.h>

enum { MAX_EVENT_TICKS = 255, RELEASE_TICKS = 4, END_SOUND = 1 };

typedef struct {
    cp_ctx *ctx;
    cp_sounds *out;
    cp_track *track;
    cp_sound *end;
    uint8_t control; /* the latest waveform, which a release keeps */
    uint32_t rest;   /* ticks that are not written yet, so that rests join */
} writer;

static void add_event(writer *to, const cp_sound *sound, uint32_t ticks)
{
    cp_sounds *out = to->out;
    cp_span key = {(const uint8_t *)sound, sizeof *sound};
    size_t number = out->sounds.count;
    if (!cp_table_find(&out->sound_numbers, key, &number)) {
        const cp_sound *kept = cp_copy(to->ctx, key);
        CP_PUSH(to->ctx, out->sounds, kept);
        cp_table_add(to->ctx, &out->sound_numbers, (cp_span){(const uint8_t *)kept, key.size},
                     number);
    }
    CP_PUSH(to->ctx, to->track->events, (cp_event){(uint8_t)ticks, (uint8_t)number});
}

static uint16_t add_chain(writer *to, const cp_chain *chain)
{
    cp_sounds *out = to->out;
    const cp_span key = {(const uint8_t *)chain, sizeof *chain};
    size_t number = out->chains.count + 1;
    if (!cp_table_find(&out->chain_numbers, key, &number)) {
        const cp_chain *kept = cp_copy(to->ctx, key);
        CP_PUSH(to->ctx, out->chains, kept);
        cp_table_add(to->ctx, &out->chain_numbers, (cp_span){(const uint8_t *)kept, key.size},
                     number);
    }
    return (uint16_t)number;
}

static void flush_rest(writer *to)
{
    while (to->rest) {
        const uint32_t ticks = CP_MIN(to->rest, MAX_EVENT_TICKS);
        add_event(to, &(cp_sound){.attack_decay = to->control}, ticks);
        to->rest -= ticks;
    }
}

/* After how many ticks the pitch repeats from `tick` on, or 0 if no chain can loop it. */
static uint32_t pitch_period(const cp_score_note *note, uint32_t tick)
{
    const cp_instrument *instrument = note->instrument;
    const uint32_t steps = instrument->arpeggio_count;
    const uint32_t arpeggio = steps > 1 ? steps * (uint32_t)instrument->arpeggio_ticks : 1;
    uint32_t period = arpeggio;
    if (instrument->vibrato_cents && tick >= (uint32_t)instrument->vibrato_delay)
        while (period % (uint32_t)instrument->vibrato_period) period += arpeggio;
    return note->end_pitch == note->pitch && period <= CP_MAX_LINKS ? period : 0;
}

/* How long one event can serve from `tick` on. */
static uint32_t event_ticks(const cp_score_note *note, uint32_t tick, uint32_t period)
{
    const cp_instrument *instrument = note->instrument;
    uint32_t ticks = period ? MAX_EVENT_TICKS / period * period : CP_MAX_LINKS + 1;
    if (period && instrument->vibrato_cents && tick < (uint32_t)instrument->vibrato_delay)
        ticks = CP_MIN(ticks, (uint32_t)instrument->vibrato_delay - tick);
    for (uint32_t later = tick + 1; later < instrument->control_count; later++)
        if (instrument->controls[later] != instrument->controls[tick])
            return CP_MIN(ticks, later - tick);
    return ticks;
}

static uint16_t chain_for(writer *to, const cp_score_note *note, uint32_t tick, uint32_t ticks)
{
    const uint32_t period = pitch_period(note, tick);
    cp_chain chain = {.length = (uint16_t)(period ? period : ticks - 1), .repeats = period != 0};
    if (period == 1 || !chain.length) return 0;
    /* A chain that ends where the vibrato starts still loops without it. */
    cp_instrument instrument = *note->instrument;
    cp_score_note steady = *note;
    steady.instrument = &instrument;
    if (period && tick < (uint32_t)instrument.vibrato_delay) instrument.vibrato_cents = 0;
    for (size_t standard = 0; standard < CP_STANDARDS; standard++)
        for (uint32_t i = 0; i < chain.length; i++)
            chain.frequencies[standard][i] =
                cp_sid_frequency(cp_note_pitch(&steady, tick + 1 + i), standard == CP_NTSC);
    return add_chain(to, &chain);
}

static uint8_t swap_nibbles(int32_t byte)
{
    return (uint8_t)(byte << 4 | byte >> 4);
}

static cp_sound sound_at(const cp_score_note *note, uint32_t tick)
{
    const cp_instrument *instrument = note->instrument;
    const uint8_t control = cp_note_control(note, tick);
    cp_sound sound = {.attack_decay = control | CP_SID_GATE};
    /* The player sweeps the width's top eight bits, modulo 255. */
    if (instrument->pulse_sweep)
        sound.sweep = swap_nibbles((instrument->pulse_sweep / 16 + 255) % 255);
    for (size_t standard = 0; standard < CP_STANDARDS; standard++)
        sound.frequency[standard] =
            cp_sid_frequency(cp_note_pitch(note, tick), standard == CP_NTSC);
    if (tick || note->tied) return sound;
    sound.note_control = control;
    sound.attack_decay = (uint8_t)instrument->attack_decay;
    sound.sustain_release = (uint8_t)instrument->sustain_release;
    sound.width_low =
        sound.sweep ? swap_nibbles(instrument->pulse_width >> 4) : (uint8_t)instrument->pulse_width;
    sound.width_high = (uint8_t)(instrument->pulse_width >> 8);
    return sound;
}

static void add_note(writer *to, cp_score_note note, bool goes_on)
{
    const uint32_t gap = goes_on ? 0 : CP_MIN((uint32_t)note.instrument->gap, note.ticks - 1);
    note.ticks -= gap;
    flush_rest(to);
    for (uint32_t tick = 0, ticks; tick < note.ticks; tick += ticks) {
        ticks = CP_MIN(event_ticks(&note, tick, pitch_period(&note, tick)), note.ticks - tick);
        cp_sound sound = sound_at(&note, tick);
        sound.chain = chain_for(to, &note, tick, ticks);
        add_event(to, &sound, ticks);
    }
    to->control = cp_note_control(&note, note.ticks - 1);
    to->rest = gap;
}

static uint8_t last_control(const cp_score_notes *notes)
{
    for (size_t i = notes->count; i--;)
        if (notes->at[i].pitch != CP_REST)
            return cp_note_control(&notes->at[i], notes->at[i].ticks - 1);
    return CP_SID_TRIANGLE;
}

static void add_voice(writer *to, const cp_score *score, const cp_score_notes *notes)
{
    to->control = last_control(notes);
    uint32_t tick = 0;
    for (size_t i = 0; i < notes->count && to->out->sounds.count <= CP_MAX_SOUNDS; i++) {
        const cp_score_note *note = &notes->at[i];
        uint32_t ticks = note->ticks;
        if (tick <= score->loop_tick && score->loop_tick < tick + ticks) {
            to->rest += score->loop_tick - tick; /* only a rest can span the loop's start */
            ticks -= score->loop_tick - tick;
            flush_rest(to);
            to->track->loop = to->track->events.count;
        }
        if (note->pitch == CP_REST)
            to->rest += ticks;
        else
            add_note(to, *note, i + 1 < notes->count && note[1].tied);
        tick += note->ticks;
    }
    const bool loops = score->loops && score->ticks;
    if (!loops || !notes->count) to->rest += RELEASE_TICKS;
    flush_rest(to);
    if (loops) return;
    to->track->loop = to->track->events.count;
    if (to->track == to->out->tracks) {
        to->end->attack_decay = to->control;
        CP_PUSH(to->ctx, to->track->events, (cp_event){MAX_EVENT_TICKS, END_SOUND});
    } else {
        add_event(to, &(cp_sound){.attack_decay = to->control}, MAX_EVENT_TICKS);
    }
}

bool cp_sounds_make(cp_ctx *ctx, const cp_score *score, cp_place place, cp_sounds *out)
{
    cp_sound *special = CP_NEW(ctx, cp_sound, END_SOUND + 1);
    *out = (cp_sounds){0};
    for (size_t i = 0; i <= END_SOUND; i++) CP_PUSH(ctx, out->sounds, &special[i]);
    for (uint32_t voice = 0; voice < CP_VOICES; voice++) {
        const bool reserved = score->reserves_voice && voice == CP_VOICES - 1;
        const cp_score_notes none = {0};
        add_voice(&(writer){ctx, out, &out->tracks[voice], &special[END_SOUND]}, score,
                  reserved ? &none : &score->voices[cp_score_voice(score, voice)]);
    }
    if (out->sounds.count <= CP_MAX_SOUNDS) return true;
    cp_error(ctx, place, "the song needs more than %d different sounds", CP_MAX_SOUNDS - 2);
    cp_note(ctx, "each pitch of each instrument is one, and so is each different slide; a delayed "
                 "vibrato or a change of waveform takes another");
    return cp_help(ctx, "use fewer of those, or split the song into two files");
}

/* A step is ticks, frequency and control. Equal steps join. */
static void add_step(cp_ctx *ctx, cp_buf *out, size_t first_step, uint16_t frequency,
                     uint8_t control)
{
    const uint8_t step[] = {1, (uint8_t)frequency, (uint8_t)(frequency >> 8), control};
    uint8_t *last = out->size > first_step ? out->data + out->size - sizeof step : NULL;
    if (last && last[0] < MAX_EVENT_TICKS && !memcmp(last + 1, step + 1, sizeof step - 1))
        last[0]++;
    else
        cp_put(ctx, out, step, sizeof step);
}

static void add_effect(cp_ctx *ctx, const cp_effect *effect, bool ntsc, cp_buf *out)
{
    const cp_instrument *instrument = effect->notes.at[0].instrument;
    cp_put_byte(ctx, out, (uint32_t)instrument->sustain_release);
    cp_put_byte(ctx, out, (uint32_t)instrument->attack_decay);
    cp_put_byte(ctx, out, 0);
    cp_put_be(ctx, out, (uint32_t)instrument->pulse_width, 2);
    const size_t first_step = out->size;
    uint16_t frequency = 0;
    uint8_t control = 0;
    CP_EACH (note, effect->notes)
        for (uint32_t tick = 0; tick < note->ticks; tick++) {
            const bool rests = note->pitch == CP_REST;
            control = (uint8_t)(rests ? control & ~CP_SID_GATE
                                      : cp_note_control(note, tick) | CP_SID_GATE);
            if (!rests && tick % (uint32_t)effect->resolution == 0)
                frequency = cp_sid_frequency(cp_note_pitch(note, tick), ntsc);
            add_step(ctx, out, first_step, frequency, control);
        }
    cp_fill(ctx, out, 0, 4);
}

bool cp_effect_record(cp_ctx *ctx, const cp_effect *effect, cp_place place, cp_buf *record)
{
    if (!effect->notes.count) return cp_error(ctx, place, "effect %s has no notes", effect->name);
    cp_put_byte(ctx, record, 0);
    add_effect(ctx, effect, false, record);
    record->data[0] = (uint8_t)(record->size - 1);
    add_effect(ctx, effect, true, record);
    if (record->size <= 0x100) return true;
    cp_error(ctx, place, "effect %s changes its pitch or waveform more than 29 times",
             effect->name);
    return cp_help(ctx, "shorten it, or raise its \"resolution\", the ticks between changes");
}
