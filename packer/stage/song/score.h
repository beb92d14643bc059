/* score.h: a JSON song, read and checked, with its patterns written out. */
#ifndef CP_SCORE_H
#define CP_SCORE_H

#include "formats/fields.h"

enum {
    CP_VOICES = 3,
    CP_REST = -1, /* in place of a pitch; C0 is 0 */
    CP_MAX_PITCH = 94,
    CP_MAX_STEPS = 32, /* of an arpeggio or a list of waveforms */
    CP_MAX_EFFECTS = 64,
    CP_SID_GATE = 0x01,
    CP_SID_TRIANGLE = 0x10,
};

typedef struct {
    uint8_t controls[CP_MAX_STEPS]; /* for each tick, without the gate; the last one stays */
    uint32_t control_count;
    int32_t attack_decay, sustain_release, pulse_width;
    int32_t pulse_sweep; /* added each tick */
    int32_t arpeggio[CP_MAX_STEPS], arpeggio_ticks;
    uint32_t arpeggio_count;
    int32_t vibrato_cents, vibrato_period, vibrato_delay;
    int32_t gap; /* ticks of release before a note's end */
} cp_instrument;

typedef struct {
    const cp_instrument *instrument; /* also of a rest */
    int32_t pitch, end_pitch;
    uint32_t ticks;
    bool tied; /* goes on from the note before, with no new attack */
} cp_score_note;

typedef CP_VEC(cp_score_note) cp_score_notes;

typedef struct {
    const char *name;
    cp_score_notes notes; /* all of one instrument's envelope */
    int32_t resolution;   /* ticks between changes of pitch */
} cp_effect;

typedef struct {
    const char *title, *author, *released;
    cp_score_notes voices[CP_VOICES]; /* as the file numbers them, all of one length */
    uint32_t ticks, loop_tick;
    bool loops;
    int32_t volume, filter_mode, cutoff, resonance, filtered_voices;
    int32_t effect_voice; /* from 0 */
    bool reserves_voice;
    CP_VEC(cp_effect) effects;
} cp_score;

bool cp_score_read(cp_ctx *ctx, cp_file file, cp_score *score);

/* Starts from the defaults. `also` is a NULL-ended list of other keys that may be there. */
bool cp_instrument_read(const cp_field *field, const char *const *also, cp_instrument *instrument);
/* Reads names joined by "+", or a list of them, as the bits from `first_bit` up. */
bool cp_field_bits(const cp_field *field, const char *const *names, int32_t first_bit,
                   int32_t *bits);
/* The JSON of a stock effect, or NULL. */
const char *cp_stock_effect(const char *name);
extern const char *const cp_stock_effect_names[];

/* The pitch at a tick of a note, in semitones, with slide, arpeggio and vibrato. */
double cp_note_pitch(const cp_score_note *note, uint32_t tick);
uint8_t cp_note_control(const cp_score_note *note, uint32_t tick);
/* The SID's frequency value, which stops at $ffff. */
uint16_t cp_sid_frequency(double pitch, bool ntsc);

#endif
