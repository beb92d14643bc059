#include "tests/support/music_rig.h"

#include <string.h>

#include "tests/support/random.h"

enum { SONG = 0x4000, SID = 0xd400, VOICE_SIZE = 7, CONTROL = 4, INSTRUMENTS = 4, PATTERNS = 5 };

static const char *random_pitch(cp_ctx *ctx, uint64_t *seed)
{
    const char letter = "CEGA"[random_below(seed, 4)];
    return cp_format(ctx, "%c%u", letter, 3 + random_below(seed, 2));
}

static void print_instrument(cp_ctx *ctx, cp_buf *out, uint64_t *seed)
{
    static const char *const waveforms[] = {"\"pulse\"", "\"saw\",\"sync\":true",
                                            "\"triangle\",\"ring\":true",
                                            "[\"noise\",\"pulse\",\"pulse\",\"triangle\"]"};
    cp_print(ctx, out, "{\"waveform\":%s", waveforms[random_below(seed, 4)]);
    cp_print(ctx, out, ",\"attackDecay\":%u", random_below(seed, 256));
    cp_print(ctx, out, ",\"sustainRelease\":%u", random_below(seed, 256));
    cp_print(ctx, out, ",\"pulseWidth\":%u", random_below(seed, 4096));
    if (random_below(seed, 4))
        cp_print(ctx, out, ",\"pulseSweep\":%d", ((int)random_below(seed, 21) - 10) * 16);
    if (random_below(seed, 2))
        cp_print(ctx, out, ",\"arpeggio\":[0,3,7],\"arpeggioTicks\":%u", 1 + random_below(seed, 4));
    if (random_below(seed, 2)) {
        cp_print(ctx, out, ",\"vibrato\":{\"depth\":40,\"period\":%u", 4 + random_below(seed, 3));
        cp_print(ctx, out, ",\"delay\":%u}", random_below(seed, 8));
    }
    cp_print(ctx, out, ",\"gap\":%u}", random_below(seed, 3));
}

static void print_entries(cp_ctx *ctx, cp_buf *out, uint64_t *seed, uint32_t patterns)
{
    cp_print(ctx, out, "[{\"instrument\":\"i%u\"}", random_below(seed, INSTRUMENTS));
    for (uint32_t left = 1 + random_below(seed, 6); left--;) {
        const uint32_t kind = random_below(seed, 12), rarely_long = random_below(seed, 40);
        const uint32_t steps = rarely_long ? 1 + random_below(seed, 3) / 2 : 70;
        const char *pitch = random_pitch(ctx, seed);
        if (kind < 5 && patterns) {
            cp_print(ctx, out, ",{\"pattern\":\"p%u\"", random_below(seed, patterns));
            cp_print(ctx, out, ",\"repeat\":%u}", 1 + random_below(seed, 4));
        } else if (kind == 5) {
            cp_print(ctx, out, ",\"R:%u\"", steps);
        } else if (kind == 6) {
            cp_print(ctx, out,
                     ",\"C4\",{\"note\":\"%s\",\"slideTo\":\"D5\",\"tie\":true,"
                     "\"duration\":%u}",
                     pitch, steps);
        } else {
            cp_print(ctx, out, ",\"%s:%u\"", pitch, steps);
        }
    }
    cp_print(ctx, out, "]");
}

const char *random_song(cp_ctx *ctx, uint64_t *seed)
{
    cp_buf out = {0};
    cp_print(ctx, &out, "{\"tempo\":%u", 1 + random_below(seed, 6));
    cp_print(ctx, &out, ",\"loop\":%s", random_below(seed, 4) ? "true" : "false");
    cp_print(ctx, &out, ",\"borrowVoice\":%u", 1 + random_below(seed, 3));
    cp_print(ctx, &out,
             ",\"effects\":[\"beep\",\"click\",\"noise\",\"explosion\",\"laser\","
             "\"pickup\"],\"instruments\":{");
    for (uint32_t i = 0; i < INSTRUMENTS; i++) {
        cp_print(ctx, &out, "%s\"i%u\":", i ? "," : "", i);
        print_instrument(ctx, &out, seed);
    }
    for (uint32_t i = 0; i < PATTERNS; i++) {
        cp_print(ctx, &out, "%s\"p%u\":", i ? "," : "},\"patterns\":{", i);
        print_entries(ctx, &out, seed, CP_MIN(i, 2));
    }
    /* Equal voices do their dearest work in the same tick. */
    const bool in_unison = random_below(seed, 2);
    const uint64_t first = *seed;
    for (uint32_t i = 0; i < CP_VOICES; i++) {
        if (in_unison) *seed = first;
        cp_print(ctx, &out, "%s", i ? "," : "},\"voices\":[");
        print_entries(ctx, &out, seed, PATTERNS);
    }
    cp_print(ctx, &out, "]}");
    return cp_buf_text(ctx, &out);
}

static void write_sid(cp_cpu *cpu, uint16_t address, uint8_t value)
{
    music_rig *rig = cpu->user;
    const size_t number = address % sizeof rig->sid;
    if (number < CP_VOICES * VOICE_SIZE && number % VOICE_SIZE == CONTROL)
        rig->attacks[number / VOICE_SIZE] += value & ~rig->sid[number] & CP_SID_GATE;
    rig->sid[number] = value;
}

static uint32_t call_with(music_rig *rig, const char *routine, uint32_t address)
{
    rig->c64->cpu.a = (uint8_t)address;
    rig->c64->cpu.x = (uint8_t)(address >> 8);
    return machine_call(rig->c64, routine);
}

music_rig *music_rig_new(cp_ctx *ctx, const char *json, bool ntsc, uint16_t at)
{
    enum { VIDEO_FLAG = 0x0300 };
    music_rig *rig = CP_NEW(ctx, music_rig, 1);
    if (!cp_score_read(ctx, (cp_file){"song.json", cp_text_span(json)}, &rig->score) ||
        !cp_song_lay_out(ctx, &rig->score, cp_in("song.json"), &rig->data))
        return NULL;
    cp_link_opts opts = {(const char *const[]){"music", NULL}, at, .zero_page = 0x80};
    CP_PUSH(ctx, opts.symbols, (cp_symbol){"cp_video_ntsc", VIDEO_FLAG});
    rig->c64 = machine_new(ctx, &opts);
    cp_cpu *cpu = &rig->c64->cpu;
    memcpy(cpu->ram + SONG, rig->data.bytes.data, rig->data.bytes.size);
    CP_EACH (offset, rig->data.page_bytes) cpu->ram[SONG + *offset] += SONG >> 8;
    cpu->ram[VIDEO_FLAG] = ntsc;
    cpu->watch[SID >> 8] = CP_WATCH_WRITE;
    cpu->write = write_sid;
    cpu->user = rig;
    call_with(rig, "cp_music_init", SONG);
    return rig;
}

uint32_t music_rig_effect(music_rig *rig, size_t effect)
{
    return call_with(rig, "cp_effect_start", SONG + rig->data.effect_offsets[effect]);
}
