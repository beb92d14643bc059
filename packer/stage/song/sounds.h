/* sounds.h: turn a score's notes into the player's events. An event starts a sound and lasts some
 * ticks; a sound holds the values for a voice's registers. */
#ifndef CP_SOUNDS_H
#define CP_SOUNDS_H

#include "formats/base/table.h"
#include "packer/stage/song/score.h"

enum { CP_PAL, CP_NTSC, CP_STANDARDS };
enum { CP_MAX_SOUNDS = 256, CP_MAX_LINKS = 85 /* of three bytes, in one page */ };

/* The frequencies for the ticks after an event's first. It has no padding, as it is a key. */
typedef struct {
    uint16_t length, repeats; /* unless it repeats, the last one stays */
    uint16_t frequencies[CP_STANDARDS][CP_MAX_LINKS];
} cp_chain;

/* Also a key. A sound with no `note_control` starts no note: it writes `attack_decay` to the
 * control register and, if that has the gate bit, takes up its pitch. */
typedef struct {
    uint8_t note_control, attack_decay, sustain_release, width_low, width_high, sweep;
    uint16_t frequency[CP_STANDARDS];
    uint16_t chain; /* from 1; 0 for none */
} cp_sound;

typedef struct {
    uint8_t ticks, sound;
} cp_event;

/* A voice plays its events, then those from `loop` on for ever. */
typedef struct {
    CP_VEC(cp_event) events;
    size_t loop;
} cp_track;

typedef struct {
    CP_VEC(const cp_sound *) sounds; /* 0 is no sound, and 1 ends the song */
    CP_VEC(const cp_chain *) chains;
    cp_track tracks[CP_VOICES]; /* turned so that effects get the third */
    cp_table sound_numbers, chain_numbers;
} cp_sounds;

/* The score's number for one of the SID's voices, both from 0. Turning all three keeps each
 * voice's neighbour for ring modulation and sync. */
static inline uint32_t cp_score_voice(const cp_score *score, uint32_t sid_voice)
{
    return (sid_voice + (uint32_t)score->effect_voice + 1) % CP_VOICES;
}

bool cp_sounds_make(cp_ctx *ctx, const cp_score *score, cp_place place, cp_sounds *out);
/* An effect's record, for both video standards. */
bool cp_effect_record(cp_ctx *ctx, const cp_effect *effect, cp_place place, cp_buf *record);

#endif
