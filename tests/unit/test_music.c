/* The player, tick by tick, against the score. */
#include <string.h>

#include "packer/stage/song/sounds.h"
#include "tests/support/music_rig.h"
#include "tests/unit/unit.h"

enum { VOICE_SIZE = 7, CONTROL = 4, VOLUME = 0x18, EFFECT_VOICE = 14, MAX_CYCLES = 450 };

static music_rig *start(const char *json)
{
    music_rig *rig = music_rig_new(test_ctx, json, false, 0x1000);
    ck_assert_msg(rig, "%s", test_messages());
    return rig;
}

static void play(music_rig *rig, uint32_t frames)
{
    while (frames--)
        if (machine_call(rig->c64, "cp_music_play") > MAX_CYCLES) ck_abort_msg("too many cycles");
}

static uint32_t word_at(const uint8_t *registers)
{
    return registers[0] | (uint32_t)registers[1] << 8;
}

/* Where a voice should be. */
typedef struct {
    size_t note;
    uint32_t tick, attacks;
    const cp_instrument *envelope;
} position;

static bool matches(const music_rig *rig, uint32_t voice, position *at, bool ntsc)
{
    const cp_score_notes *notes = &rig->score.voices[cp_score_voice(&rig->score, voice)];
    const uint8_t *sid = rig->sid + voice * VOICE_SIZE;
    if (at->note == notes->count && !rig->score.loops) return !(sid[CONTROL] & CP_SID_GATE);
    at->note %= notes->count;
    cp_score_note note = notes->at[at->note];
    const uint32_t tick = at->tick++;
    const bool goes_on = at->note + 1 < notes->count && notes->at[at->note + 1].tied;
    if (at->tick == note.ticks) *at = (position){at->note + 1, 0, at->attacks, at->envelope};
    if (!goes_on) note.ticks -= CP_MIN((uint32_t)note.instrument->gap, note.ticks - 1);
    if (note.pitch == CP_REST || tick >= note.ticks) return !(sid[CONTROL] & CP_SID_GATE);
    if (!tick && !note.tied) {
        at->attacks++;
        at->envelope = note.instrument;
        const int32_t error = (int32_t)(word_at(sid + 2) & 0xfff) - note.instrument->pulse_width;
        if (note.instrument->pulse_sweep ? error / 16 : error) return false;
    }
    return at->envelope && word_at(sid) == cp_sid_frequency(cp_note_pitch(&note, tick), ntsc) &&
           sid[CONTROL] == (cp_note_control(&note, tick) | CP_SID_GATE) &&
           sid[5] == at->envelope->attack_decay && sid[6] == at->envelope->sustain_release &&
           rig->attacks[voice] == at->attacks;
}

START_TEST(random_songs_play_as_written)
{
    uint64_t seed = (uint64_t)_i;
    const bool ntsc = _i & 1, with_effects = _i % 4 == 3;
    const char *json = random_song(test_ctx, &seed);
    music_rig *rig = music_rig_new(test_ctx, json, ntsc, (uint16_t)(0x1000 + _i * 5));
    ck_assert_msg(rig, "%s", test_messages());
    position voices[CP_VOICES] = {0};
    for (uint32_t frame = 0, tick = 0; tick < 9 * rig->score.ticks + 300; frame++) {
        if (with_effects && frame % 37 == 0) music_rig_effect(rig, random_below(&seed, 6));
        play(rig, 1);
        if ((ntsc && frame % 6 == 5) || tick++ < MUSIC_LEAD_IN) continue;
        for (uint32_t voice = 0; voice < (with_effects ? 2 : 3); voice++)
            if (!matches(rig, voice, &voices[voice], ntsc))
                ck_abort_msg("voice %u, tick %u of %s", voice, tick - MUSIC_LEAD_IN - 1, json);
    }
    ck_assert_int_eq(*machine_at(rig->c64, "cp_music_playing") != 0, rig->score.loops);
}
END_TEST

START_TEST(the_player_is_small)
{
    ck_assert_uint_le(start("{\"voices\":[\"C4\"]}")->c64->linked.size, 800);
}
END_TEST

START_TEST(repeats_are_stored_once)
{
    const music_rig *rig =
        start("{\"patterns\":{\"a\":\"C4 D4 E4 F4 G4 A4 B4 C5\",\"b\":[{\"pattern\":\"a\","
              "\"repeat\":3},\"C3 C3 G3 G2\"]},\"voices\":[{\"pattern\":\"b\",\"repeat\":200},"
              "{\"pattern\":\"a\",\"repeat\":255},{\"pattern\":\"b\",\"repeat\":200}]}");
    ck_assert_uint_gt(rig->data.event_count, 13000);
    ck_assert_uint_le(rig->data.stored_event_count, 24);
    ck_assert_uint_le(rig->data.bytes.size, 512);
}
END_TEST

START_TEST(a_loop_may_skip_the_introduction)
{
    music_rig *rig = start("{\"tempo\":1,\"loopFrom\":2,\"voices\":[\"A2 A3 A4 A5 A6\"]}");
    play(rig, MUSIC_LEAD_IN);
    for (uint32_t tick = 0; tick < 40; tick++) {
        play(rig, 1);
        const uint32_t step = tick < 2 ? tick : 2 + (tick - 2) % 3;
        ck_assert_uint_eq(word_at(rig->sid), cp_sid_frequency(33 + 12 * step, false));
    }
}
END_TEST

START_TEST(the_pulse_sweeps_both_ways)
{
    music_rig *rig = start("{\"instruments\":[{\"pulseWidth\":512,\"pulseSweep\":48},"
                           "{\"pulseSweep\":-32}],\"voices\":[\"C4:9\",\"C4:9\"]}");
    play(rig, MUSIC_LEAD_IN);
    for (uint32_t tick = 0; tick < 50; tick++) {
        play(rig, 1);
        ck_assert_uint_eq(word_at(rig->sid + 2) & 0xff0, 512 + 48 * tick);
        ck_assert_uint_eq(word_at(rig->sid + VOICE_SIZE + 2) & 0xff0, 2048 - 32 * tick);
    }
}
END_TEST

START_TEST(pause_holds_the_place_and_stop_is_final)
{
    music_rig *rig = start("{\"tempo\":10,\"voices\":[\"A4 A5\"]}");
    play(rig, MUSIC_LEAD_IN + 3);
    machine_call(rig->c64, "cp_music_pause");
    play(rig, 100);
    ck_assert_uint_eq(word_at(rig->sid), 0);
    machine_call(rig->c64, "cp_music_resume");
    play(rig, 7);
    ck_assert_uint_eq(word_at(rig->sid), 7493);
    play(rig, 1);
    ck_assert_uint_eq(word_at(rig->sid), 14985);
    machine_call(rig->c64, "cp_music_stop");
    machine_call(rig->c64, "cp_music_resume");
    play(rig, 50);
    ck_assert_uint_eq(rig->sid[CONTROL], 0);
    ck_assert_uint_eq(*machine_at(rig->c64, "cp_music_playing"), 0);
}
END_TEST

START_TEST(fades_keep_the_filter)
{
    music_rig *rig = start("{\"loop\":true,\"voices\":[\"C4\"],\"filter\":{\"mode\":"
                           "\"lowpass+highpass\",\"cutoff\":1201,\"resonance\":8,\"voices\":[1]}}");
    ck_assert_mem_eq(rig->sid + 0x15, "\x01\x96\x81\x5f", 4);
    const uint8_t targets[] = {0, 9};
    for (size_t i = 0, volume = 15; i < CP_COUNT(targets); i++) {
        rig->c64->cpu.a = targets[i];
        rig->c64->cpu.x = 2;
        machine_call(rig->c64, "cp_music_fade");
        for (int step = 0; step < 20; step++) {
            play(rig, 8);
            volume = volume + (volume < targets[i]) - (volume > targets[i]);
            ck_assert_uint_eq(rig->sid[VOLUME], 0x50 | volume);
        }
    }
    rig->c64->cpu.a = 3;
    machine_call(rig->c64, "cp_music_volume");
    play(rig, 20);
    ck_assert_uint_eq(rig->sid[VOLUME], 0x53);
}
END_TEST

START_TEST(an_effect_borrows_its_voice_until_the_next_note)
{
    music_rig *rig = start("{\"tempo\":20,\"voices\":[[],[],[\"A4\",{\"note\":\"A3\",\"tie\":true},"
                           "\"A5\"]],\"effects\":{\"zap\":{\"waveform\":\"saw\",\"pulseWidth\":291,"
                           "\"attackDecay\":52,\"sustainRelease\":86,\"notes\":\"A6:3 R:2\"}}}");
    const uint8_t *voice = rig->sid + EFFECT_VOICE;
    play(rig, MUSIC_LEAD_IN + 10);
    music_rig_effect(rig, 0);
    play(rig, 3);
    ck_assert_mem_eq(voice, "\x12\x75\x23\x01\x21\x34\x56", VOICE_SIZE);
    play(rig, 2);
    ck_assert_uint_eq(voice[CONTROL], 0x20);
    play(rig, 25);
    ck_assert_uint_eq(voice[CONTROL], 0);
    play(rig, 1);
    ck_assert_mem_eq(voice, "\x89\x3a\x00\x08\x11\x11\x88", VOICE_SIZE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, random_songs_play_as_written, 0, 200);
    tcase_add_test(tests, the_player_is_small);
    tcase_add_test(tests, repeats_are_stored_once);
    tcase_add_test(tests, a_loop_may_skip_the_introduction);
    tcase_add_test(tests, the_pulse_sweeps_both_ways);
    tcase_add_test(tests, pause_holds_the_place_and_stop_is_final);
    tcase_add_test(tests, fades_keep_the_filter);
    tcase_add_test(tests, an_effect_borrows_its_voice_until_the_next_note);
}
