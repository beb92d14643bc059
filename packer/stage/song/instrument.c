/* Instruments: how they are written, and what they make of a note. */
#include <math.h>

#include "formats/base/c64.h"
#include "formats/base/text.h"
#include "packer/stage/song/score.h"

enum { SID_SYNC = 0x02, SID_RING = 0x04, PITCH_OF_A4 = 57, MAX_INTERVAL = 60, SWEEP_UNIT = 16 };
enum { NTSC_CLOCK = 1022727 };

const char *const cp_stock_effect_names[] = {"beep",  "click",  "noise", "explosion",
                                             "laser", "pickup", NULL};

static const char *const stock_effects[] = {
    "{\"waveform\":\"pulse\",\"attackDecay\":0,\"sustainRelease\":194,\"notes\":\"A5:6 R:3\"}",
    "{\"waveform\":\"noise\",\"attackDecay\":1,\"sustainRelease\":0,\"notes\":\"A7:2\"}",
    "{\"waveform\":\"noise\",\"attackDecay\":0,\"sustainRelease\":198,\"notes\":\"C5:8 R:8\"}",
    ("{\"waveform\":\"noise\",\"attackDecay\":11,\"sustainRelease\":0,\"resolution\":4,"
     "\"notes\":[{\"note\":\"G4\",\"slideTo\":\"C1\",\"duration\":48}]}"),
    ("{\"waveform\":\"saw\",\"attackDecay\":8,\"sustainRelease\":96,"
     "\"notes\":[{\"note\":\"C7\",\"slideTo\":\"C4\",\"duration\":12}]}"),
    ("{\"waveform\":\"pulse\",\"pulseWidth\":1024,\"attackDecay\":0,\"sustainRelease\":183,"
     "\"notes\":\"C6:3 E6:3 G6:3 C7:4 R:8\"}"),
};

const char *cp_stock_effect(const char *name)
{
    for (size_t i = 0; i < CP_COUNT(stock_effects); i++)
        if (cp_equal_nocase(name, cp_stock_effect_names[i])) return stock_effects[i];
    return NULL;
}

bool cp_field_bits(const cp_field *field, const char *const *names, int32_t first_bit,
                   int32_t *bits)
{
    for (size_t i = 0; i < json_array_size(field->value); i++) {
        const cp_field item = cp_item(field, i);
        if (!cp_field_bits(&item, names, first_bit, bits)) return false;
    }
    if (json_is_array(field->value)) return true;
    const char *text = json_string_value(field->value);
    const cp_strings parts = cp_split(field->ctx, text ? text : "?", '+');
    CP_EACH (part, parts) {
        size_t i = 0;
        while (names[i] && !cp_equal_nocase(names[i], *part)) i++;
        if (!names[i])
            return cp_field_error(field, "must be %s, or several joined by +",
                                  cp_join_choices(field->ctx, names));
        *bits |= first_bit << i;
    }
    return true;
}

static bool read_controls(const cp_field *object, cp_instrument *instrument)
{
    static const char *const waveforms[] = {"triangle", "saw", "pulse", "noise", NULL};
    bool ring = false, sync = false;
    if (!cp_member_flag(object, "ring", &ring) || !cp_member_flag(object, "sync", &sync))
        return false;
    const cp_field field = cp_member(object, "waveform");
    const bool is_list = json_is_array(field.value);
    if (is_list && !cp_field_array(&field, 1, CP_MAX_STEPS)) return false;
    instrument->control_count = is_list ? (uint32_t)json_array_size(field.value) : 1;
    int32_t all = 0;
    for (size_t i = 0; i < instrument->control_count; i++) {
        const cp_field item = is_list ? cp_item(&field, i) : field;
        int32_t bits = field.value ? 0 : CP_SID_TRIANGLE;
        if (field.value && !cp_field_bits(&item, waveforms, CP_SID_TRIANGLE, &bits)) return false;
        if (!bits) return cp_field_error(&item, "names no waveform");
        instrument->controls[i] = (uint8_t)(bits | (ring ? SID_RING : 0) | (sync ? SID_SYNC : 0));
        all |= bits;
    }
    if (ring && !(all & CP_SID_TRIANGLE))
        return cp_field_error(object, "ring modulation works only on the triangle waveform");
    return true;
}

static bool read_arpeggio(const cp_field *object, cp_instrument *instrument)
{
    const cp_field steps = cp_member(object, "arpeggio");
    if (steps.value && !cp_field_array(&steps, 1, CP_MAX_STEPS)) return false;
    instrument->arpeggio_count = steps.value ? (uint32_t)json_array_size(steps.value) : 1;
    for (size_t i = 0; i < json_array_size(steps.value); i++) {
        const cp_field step = cp_item(&steps, i);
        if (!cp_field_int(&step, -MAX_INTERVAL, MAX_INTERVAL, &instrument->arpeggio[i]))
            return false;
    }
    return cp_member_int(object, "arpeggioTicks", 1, 32, &instrument->arpeggio_ticks);
}

static bool read_vibrato(const cp_field *object, cp_instrument *instrument)
{
    const cp_field vibrato = cp_member(object, "vibrato");
    if (!vibrato.value) return true;
    return cp_field_keys(&vibrato, (const char *const[]){"depth", "period", "delay", NULL}) &&
           cp_field_required(&vibrato, "depth") &&
           cp_member_int(&vibrato, "depth", 0, 1200, &instrument->vibrato_cents) &&
           cp_member_int(&vibrato, "period", 3, 64, &instrument->vibrato_period) &&
           cp_member_int(&vibrato, "delay", 0, 255, &instrument->vibrato_delay);
}

bool cp_instrument_read(const cp_field *field, const char *const *also, cp_instrument *instrument)
{
    static const char *const own[] = {
        "waveform", "pulseWidth", "attackDecay",   "sustainRelease", "ring",
        "sync",     "arpeggio",   "arpeggioTicks", "vibrato",
    };
    *instrument = (cp_instrument){.attack_decay = 0x11,
                                  .sustain_release = 0x88,
                                  .pulse_width = 0x800,
                                  .arpeggio_ticks = 1,
                                  .vibrato_period = 8};
    cp_strings keys = {0};
    for (size_t i = 0; i < CP_COUNT(own); i++) CP_PUSH(field->ctx, keys, own[i]);
    while (*also) CP_PUSH(field->ctx, keys, *also++);
    CP_PUSH(field->ctx, keys, NULL);
    if ((field->value && !cp_field_keys(field, keys.at)) || !read_controls(field, instrument) ||
        !read_arpeggio(field, instrument) || !read_vibrato(field, instrument) ||
        !cp_member_int(field, "attackDecay", 0, 0xff, &instrument->attack_decay) ||
        !cp_member_int(field, "sustainRelease", 0, 0xff, &instrument->sustain_release) ||
        !cp_member_int(field, "pulseWidth", 0, 0xfff, &instrument->pulse_width) ||
        !cp_member_int(field, "pulseSweep", -2032, 2032, &instrument->pulse_sweep) ||
        !cp_member_int(field, "gap", 0, 255, &instrument->gap))
        return false;
    return instrument->pulse_sweep % SWEEP_UNIT == 0 ||
           cp_field_error(field, "pulseSweep must be a multiple of %d", SWEEP_UNIT);
}

double cp_note_pitch(const cp_score_note *note, uint32_t tick)
{
    const cp_instrument *instrument = note->instrument;
    const uint32_t step = tick / (uint32_t)instrument->arpeggio_ticks;
    double pitch = note->pitch + instrument->arpeggio[step % instrument->arpeggio_count];
    if (note->ticks > 1)
        pitch += (double)(note->end_pitch - note->pitch) * tick / (note->ticks - 1);
    if (tick >= (uint32_t)instrument->vibrato_delay) {
        const uint32_t period = (uint32_t)instrument->vibrato_period;
        const uint32_t phase = (tick - (uint32_t)instrument->vibrato_delay) % period;
        pitch += instrument->vibrato_cents / 100.0 * sin(2 * M_PI * phase / period);
    }
    return pitch;
}

uint8_t cp_note_control(const cp_score_note *note, uint32_t tick)
{
    return note->instrument->controls[CP_MIN(tick, note->instrument->control_count - 1)];
}

uint16_t cp_sid_frequency(double pitch, bool ntsc)
{
    const double hertz = 440 * exp2((pitch - PITCH_OF_A4) / 12);
    return (uint16_t)fmin(round(hertz * (1 << 24) / (ntsc ? NTSC_CLOCK : CP_PAL_HERTZ)), 0xffff);
}
