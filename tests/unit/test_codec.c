/* The codecs on the host, and every 6502 decoder on the CPU core. */
#include <string.h>

#include "formats/base/file.h"
#include "packer/codec/check.h"
#include "packer/codec/matches.h"
#include "tests/support/decoder_rig.h"
#include "tests/unit/unit.h"

static const struct {
    cp_codec_id codec;
    const char *name;
} decoders[] = {
    {CP_CODEC_RAW, "raw"},     {CP_CODEC_RLE, "rle"},           {CP_CODEC_FAST, "fast"},
    {CP_CODEC_LZ, "lz"},       {CP_CODEC_LZ, "lz-small"},       {CP_CODEC_MAX, "max"},
    {CP_CODEC_DENSE, "dense"}, {CP_CODEC_DENSE, "dense-small"},
};

static void put_noise(cp_buf *out, uint64_t *seed, uint32_t size, uint32_t values)
{
    for (uint32_t i = 0; i < size; i++) cp_put_byte(test_ctx, out, random_below(seed, values));
}

static void put_copy(cp_buf *out, size_t offset, uint32_t length)
{
    for (uint32_t i = 0; i < length; i++) cp_put_byte(test_ctx, out, out->data[out->size - offset]);
}

static cp_span noise(uint64_t seed, uint32_t size)
{
    cp_buf out = {0};
    put_noise(&out, &seed, size, 256);
    return cp_buf_span(out);
}

static uint32_t random_scale(uint64_t *seed, uint32_t most_bits)
{
    return 1 + random_below(seed, 1U << random_below(seed, most_bits + 1));
}

/* Literals, runs, matches and repeats of all scales, in a blend that differs by seed. */
static cp_span mixture(uint64_t seed, uint32_t size)
{
    const uint32_t length_bits = 2 + random_below(&seed, 9), values = 1 + random_scale(&seed, 7);
    cp_buf out = {0};
    put_noise(&out, &seed, 1, 256);
    for (size_t offset = 1; out.size < size;) {
        const uint32_t length = random_scale(&seed, length_bits), kind = random_below(&seed, 8);
        if (kind < 3)
            put_noise(&out, &seed, length, kind ? 256 : values);
        else if (kind == 3)
            cp_fill(test_ctx, &out, (uint8_t)random_below(&seed, 3), length);
        else if (kind < 6)
            offset = 1 + random_scale(&seed, 16) % out.size;
        if (kind > 3) put_copy(&out, offset, length);
    }
    return cp_slice(cp_buf_span(out), 0, size);
}

static cp_packed pack(cp_codec_id codec, cp_span raw)
{
    cp_packed packed;
    ck_assert_msg(cp_pack(test_ctx, codec, raw, cp_in("test"), &packed), "%s", test_messages());
    return packed;
}

static bool unpack(cp_span stream, cp_span *raw)
{
    return cp_unpack(test_ctx, &(cp_reader){.bytes = stream}, cp_in("test"), raw);
}

static decoder_result run(decoder_run opts, cp_span raw)
{
    opts.size = (uint32_t)raw.size;
    const decoder_result result = run_decoder(test_ctx, &opts);
    ck_assert_msg(!result.fault, "%s, seed %u: %s", opts.decoder, (unsigned)opts.seed,
                  result.fault);
    assert_bytes(result.output, raw);
    return result;
}

/* Through the host's decoder, and through both 6502 variants at addresses from the seed. */
static void round_trip(size_t decoder, cp_span raw, uint64_t seed)
{
    const cp_packed packed = pack(decoders[decoder].codec, raw);
    cp_span back;
    ck_assert(unpack(packed.stream, &back));
    assert_bytes(back, raw);
    decoder_run opts = {decoders[decoder].name, packed.stream, .seed = seed};
    ck_assert_uint_eq(run(opts, raw).margin, packed.margin);
    opts.pieces = RANDOM_PIECES;
    run(opts, raw);
}

START_TEST(mixtures_round_trip)
{
    for (uint64_t seed = 0; seed < 60; seed++)
        round_trip((size_t)_i, mixture(seed, (uint32_t)(seed % 6 ? seed * 17 : seed * 150)), seed);
}
END_TEST

START_TEST(every_small_size_round_trips)
{
    for (uint32_t size = 0; size < 20; size++) {
        round_trip((size_t)_i, noise(size, size), size);
        round_trip((size_t)_i, (cp_span){cp_alloc(test_ctx, size, 1), size}, size);
    }
}
END_TEST

/* Literals, a match, a repeat, literals after a repeat and a run, each of this length. */
static cp_span tokens_of_length(uint32_t length, uint32_t offset)
{
    uint64_t seed = length;
    cp_buf out = {0};
    put_noise(&out, &seed, CP_MAX(length, offset), 256);
    put_copy(&out, offset, length);
    put_noise(&out, &seed, 1, 256);
    put_copy(&out, offset, length);
    put_noise(&out, &seed, length, 256);
    cp_fill(test_ctx, &out, (uint8_t)(length & 1), length);
    return cp_buf_span(out);
}

START_TEST(lengths_at_the_limits_of_fields_round_trip)
{
    static const uint32_t limits[] = {8, 120, 128, 256, 512};
    for (size_t i = 0; i < CP_COUNT(limits); i++)
        for (uint32_t length = limits[i] - 2; length <= limits[i] + 3; length++) {
            round_trip((size_t)_i, tokens_of_length(length, length), length);
            round_trip((size_t)_i, tokens_of_length(length, 1500), length);
        }
}
END_TEST

START_TEST(offsets_at_the_limits_of_fields_round_trip)
{
    static const uint32_t limits[] = {128, 256, 512, 1408};
    for (size_t i = 0; i < CP_COUNT(limits); i++)
        for (uint32_t offset = limits[i]; offset <= limits[i] + 1; offset++)
            for (uint32_t length = 2; length <= 4; length++)
                round_trip((size_t)_i, tokens_of_length(length, offset), offset);
}
END_TEST

static size_t check_large(size_t decoder, cp_span raw)
{
    cp_packed packed = pack(decoders[decoder].codec, raw);
    ck_assert_msg(cp_check_stream(test_ctx, decoders[decoder].name, raw, cp_in("test"), &packed),
                  "%s", test_messages());
    return packed.stream.size;
}

START_TEST(large_inputs_round_trip)
{
    const size_t decoder = (size_t)_i;
    const uint8_t *zeros = cp_alloc(test_ctx, CP_MAX_RAW, 1);
    round_trip(decoder, (cp_span){zeros, 20480}, 1);
    check_large(decoder, (cp_span){zeros, CP_MAX_RAW});
    check_large(decoder, mixture(7, CP_MAX_RAW));
    ck_assert_uint_le(check_large(decoder, noise(1, CP_MAX_RAW)), CP_MAX_RAW * 101 / 100 + 8);
}
END_TEST

START_TEST(the_farthest_offsets_are_used)
{
    const cp_codec_id codecs[] = {CP_CODEC_FAST, CP_CODEC_LZ, CP_CODEC_MAX};
    const uint32_t farthest = codecs[_i] == CP_CODEC_LZ ? 32640 : 64000;
    cp_buf raw = {0};
    put_noise(&raw, &(uint64_t){5}, 1000, 256);
    cp_fill(test_ctx, &raw, 0, farthest - raw.size);
    const size_t without_copy = pack(codecs[_i], cp_buf_span(raw)).stream.size;
    put_copy(&raw, farthest, 1000);
    ck_assert_uint_lt(pack(codecs[_i], cp_buf_span(raw)).stream.size, without_copy + 50);
}
END_TEST

START_TEST(decoders_work_into_color_ram)
{
    uint8_t *colors = cp_copy(test_ctx, mixture(3, 1000));
    for (size_t i = 0; i < 1000; i++) colors[i] &= 0x0f;
    const cp_span raw = {colors, 1000};
    run((decoder_run){decoders[_i].name, pack(decoders[_i].codec, raw).stream, .pieces = SECTORS,
                      .into_color_ram = true},
        raw);
}
END_TEST

START_TEST(noise_grows_little)
{
    for (uint32_t size = 0; size < 3000; size += 1 + size / 4)
        ck_assert_uint_le(pack((cp_codec_id)_i, noise(size, size)).stream.size,
                          size + size / 100 + 8);
}
END_TEST

START_TEST(a_stream_ends_where_the_next_begins)
{
    for (uint32_t size = 40; size < 72; size++) {
        const cp_span first = mixture(9, size), second = mixture(size, 30);
        cp_buf chain = {0};
        cp_put_span(test_ctx, &chain, pack((cp_codec_id)_i, first).stream);
        cp_put_span(test_ctx, &chain, pack((cp_codec_id)_i, second).stream);
        cp_reader in = {.bytes = cp_buf_span(chain)};
        cp_span back;
        ck_assert(cp_unpack(test_ctx, &in, cp_in("test"), &back));
        ck_assert(cp_unpack(test_ctx, &in, cp_in("test"), &back));
        assert_bytes(back, second);
        ck_assert_uint_eq(cp_left(&in), 0);
    }
}
END_TEST

START_TEST(cut_streams_are_refused)
{
    const cp_span stream = pack((cp_codec_id)_i, mixture(11, 900)).stream;
    cp_span back;
    for (size_t size = 0; size < stream.size; size++) {
        const cp_span cut = cp_slice(stream, 0, size);
        ck_assert(!unpack((cp_span){cp_copy(test_ctx, cut), size}, &back));
    }
    assert_said("cut short");
}
END_TEST

/* The sanitizers see any access out of bounds. */
START_TEST(damaged_streams_stay_in_bounds)
{
    const cp_span stream = pack((cp_codec_id)_i, mixture(12, 2000)).stream;
    uint64_t seed = 1;
    for (int round = 0; round < 1500; round++) {
        uint8_t *damaged = cp_copy(test_ctx, stream);
        const size_t place = 1 + random_scale(&seed, 11) % (stream.size - 1);
        damaged[place] = (uint8_t)random_below(&seed, 256);
        cp_span back = {0};
        const size_t errors = test_ctx->error_count;
        ck_assert(unpack((cp_span){damaged, stream.size}, &back) ==
                  (test_ctx->error_count == errors));
        ck_assert_uint_le(back.size, CP_MAX_RAW);
    }
}
END_TEST

START_TEST(a_match_before_the_start_is_refused)
{
    const uint8_t one_literal_then_offset_two[] = {CP_CODEC_FAST, 0x20, 'a', 0xfe, 0x16, 0};
    cp_span back;
    ck_assert(!unpack((cp_span){one_literal_then_offset_two, 6}, &back));
    assert_said("malformed");
}
END_TEST

START_TEST(an_output_past_the_limit_is_refused)
{
    cp_buf stream = {0};
    cp_put_byte(test_ctx, &stream, CP_CODEC_RLE);
    cp_fill(test_ctx, &stream, 0xff, 2 * (CP_MAX_RAW / 128 + 1UL));
    cp_put_byte(test_ctx, &stream, 0);
    cp_span back;
    ck_assert(!unpack(cp_buf_span(stream), &back));
    assert_said("malformed");
}
END_TEST

START_TEST(the_check_fails_a_wrong_stream)
{
    const uint32_t size = _i ? CP_MAX_RAW : 500;
    const cp_span raw = mixture(13, size);
    cp_packed packed = pack(CP_CODEC_FAST, raw);
    uint8_t *other = cp_copy(test_ctx, raw);
    other[size - 1] ^= 1;
    ck_assert(!cp_check_stream(test_ctx, "fast", (cp_span){other, size}, cp_in("test"), &packed));
    assert_said("decrunch-fast fails");
}
END_TEST

START_TEST(pieces_cost_lz_few_cycles)
{
    const cp_span raw = mixture(14, 8000);
    const cp_packed packed = pack(CP_CODEC_LZ, raw);
    const decoder_result result = run((decoder_run){"lz", packed.stream, .pieces = SECTORS}, raw);
    ck_assert_uint_le(result.cycles, packed.cycles * 103 / 100);
}
END_TEST

START_TEST(decoders_keep_to_their_sizes)
{
    static const struct {
        const char *module;
        uint32_t most;
    } sizes[] = {{"decrunch-fast", 2048},
                 {"decrunch-lz", 1024},
                 {"decrunch-lz-small", 280},
                 {"decrunch-max", 1400}};
    for (size_t i = 0; i < CP_COUNT(sizes); i++) {
        const cp_link_opts opts = {(const char *const[]){sizes[i].module, NULL}, 0x1000, 2};
        ck_assert_uint_le(machine_new(test_ctx, &opts)->linked.size, sizes[i].most);
    }
}
END_TEST

static cp_span fixture(const char *extension)
{
    cp_file file;
    const char *path = cp_format(test_ctx, "tests/fixtures/streams/sample.%s", extension);
    ck_assert(cp_read(test_ctx, path, cp_in(NULL), &file));
    return file.content;
}

START_TEST(stored_streams_still_open)
{
    const cp_span raw = fixture("bin"), stream = fixture(cp_codec_names[decoders[_i].codec]);
    cp_span back;
    ck_assert(unpack(stream, &back));
    assert_bytes(back, raw);
    run((decoder_run){decoders[_i].name, stream}, raw);
}
END_TEST

/* sample.max has a header. */
START_TEST(the_standard_codes_of_max_stay)
{
    cp_span back;
    ck_assert(unpack(fixture("standard.max"), &back));
    assert_bytes(back, cp_slice(fixture("bin"), 0, 2880));
}
END_TEST

START_TEST(the_nearest_match_of_each_length_is_found)
{
    const cp_span raw = mixture((uint64_t)_i, 700);
    const cp_match_opts opts = {.depth = 1000, .nice = 1000, .single_bytes = true};
    const cp_matches matches = cp_find_matches(test_ctx, raw, &opts);
    for (uint32_t at = 0; at < raw.size; at++) {
        uint32_t next = matches.first[at], longest = 0;
        if (matches.first[at + 1] - next >= CP_MOST_NEAREST) continue;
        for (uint32_t offset = 1; offset <= at; offset++) {
            const uint8_t *here = raw.data + at;
            const uint32_t length = cp_common_length(here, here - offset, (uint32_t)raw.size - at);
            if (length <= longest) continue;
            longest = length;
            ck_assert(matches.list[next].offset == offset && matches.list[next].length == length);
            next++;
        }
        ck_assert_uint_eq(next, matches.first[at + 1]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    const int decoder_count = (int)CP_COUNT(decoders);
    tcase_add_loop_test(tests, mixtures_round_trip, 0, decoder_count);
    tcase_add_loop_test(tests, every_small_size_round_trips, 0, decoder_count);
    tcase_add_loop_test(tests, lengths_at_the_limits_of_fields_round_trip, 0, decoder_count);
    tcase_add_loop_test(tests, offsets_at_the_limits_of_fields_round_trip, 0, decoder_count);
    tcase_add_loop_test(tests, large_inputs_round_trip, 0, decoder_count);
    tcase_add_loop_test(tests, decoders_work_into_color_ram, 0, decoder_count);
    tcase_add_loop_test(tests, stored_streams_still_open, 0, decoder_count);
    tcase_add_loop_test(tests, noise_grows_little, 0, CP_CODEC_COUNT);
    tcase_add_loop_test(tests, a_stream_ends_where_the_next_begins, 0, CP_CODEC_COUNT);
    tcase_add_loop_test(tests, cut_streams_are_refused, 0, CP_CODEC_COUNT);
    tcase_add_loop_test(tests, damaged_streams_stay_in_bounds, 0, CP_CODEC_COUNT);
    tcase_add_loop_test(tests, the_farthest_offsets_are_used, 0, 3);
    tcase_add_loop_test(tests, the_check_fails_a_wrong_stream, 0, 2);
    tcase_add_loop_test(tests, the_nearest_match_of_each_length_is_found, 0, 8);
    tcase_add_test(tests, a_match_before_the_start_is_refused);
    tcase_add_test(tests, an_output_past_the_limit_is_refused);
    tcase_add_test(tests, the_standard_codes_of_max_stay);
    tcase_add_test(tests, pieces_cost_lz_few_cycles);
    tcase_add_test(tests, decoders_keep_to_their_sizes);
}
