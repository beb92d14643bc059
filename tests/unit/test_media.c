/* Programs of random layouts, run on the CPU core; and images that are damaged at random. */
#include <string.h>

#include "formats/base/file.h"
#include "formats/prg.h"
#include "packer/cpu/cpu.h"
#include "packer/media/cart/cart.h"
#include "packer/media/inspect.h"
#include "packer/media/memory.h"
#include "packer/media/old_saves.h"
#include "packer/media/prg/prg.h"
#include "tests/unit/unit.h"

enum { GAME = 0x0800, LOADER = 0x0900, FIRST_FREE = 0x1800, ERROR_GONE = 7, LIMIT = 50000000 };

static cp_span some_bytes(uint64_t *seed, size_t size)
{
    cp_buf bytes = {0};
    const uint32_t longest_run = 1U << random_below(seed, 7);
    while (bytes.size < size)
        cp_fill(test_ctx, &bytes, (uint8_t)random_below(seed, 256),
                1 + random_below(seed, longest_run));
    return (cp_span){bytes.data, size};
}

static void add_item(cp_content *content, cp_item item, uint32_t address, cp_span bytes,
                     cp_codec_id codec)
{
    cp_stream stream = {CP_TO_RAM, (uint16_t)address, bytes, .codec = codec};
    ck_assert(cp_pack(test_ctx, codec, bytes, item.place, &stream.packed));
    item.name = "entry";
    item.id = (uint16_t)content->items.count;
    CP_PUSH(test_ctx, item.streams, stream);
    CP_PUSH(test_ctx, content->items, item);
    CP_PUSH(test_ctx, content->claimed, cp_stream_range(&stream));
}

static cp_codec_id some_codec(uint64_t *seed, size_t size)
{
    return size < 2000 ? CP_CODEC_LZ : random_below(seed, 4) ? CP_CODEC_RLE : CP_CODEC_RAW;
}

/* Residents fill most of the memory up to some address, and the rest is one slot. */
static cp_content some_content(uint64_t *seed)
{
    cp_content content = {.title = "", .path = "unwritten.prg"};
    content.loader =
        (cp_loader){true,
                    {1 << CP_CODEC_RAW | 1 << CP_CODEC_RLE | 1 << CP_CODEC_LZ, .once = true},
                    {LOADER, FIRST_FREE},
                    {0x60, 0x90}};
    const cp_item resident = {.kind = CP_ITEM_DATA, .resident = true, .at_boot = true};
    add_item(&content, resident, GAME, (cp_span){CP_NEW(test_ctx, uint8_t, 1), 1}, CP_CODEC_RAW);
    content.items.at[0].kind = CP_ITEM_CODE;
    content.items.at[0].start = GAME;

    const uint32_t slot = 0x4000 + random_below(seed, 0x9000);
    for (uint32_t at = FIRST_FREE, size; at < slot; at += size + random_below(seed, 1500)) {
        size = 1 + random_below(seed, 0x3000);
        size = CP_MIN(size, slot - at);
        add_item(&content, resident, at, some_bytes(seed, size), some_codec(seed, size));
    }
    for (uint32_t count = 1 + random_below(seed, 5); count--;) {
        const bool once = count > 0;
        const uint32_t at = slot + random_below(seed, 0x1000);
        const uint32_t size = once ? 1 + random_below(seed, 0x2000) : CP_VECTORS - at;
        const cp_span blank = {CP_NEW(test_ctx, uint8_t, size), size};
        add_item(&content, (cp_item){.kind = CP_ITEM_DATA, .once = once}, at,
                 once ? some_bytes(seed, size) : blank,
                 once ? some_codec(seed, size) : CP_CODEC_RLE);
    }
    return content;
}

static void assert_loaded(const cp_cpu *cpu, const cp_item *item)
{
    const cp_stream *stream = item->streams.at;
    assert_bytes((cp_span){cpu->ram + stream->address, stream->raw.size}, stream->raw);
}

/* The error, or 0. */
static uint8_t load(cp_cpu *cpu, const cp_content *content, const cp_item *item)
{
    cp_symbols symbols = {0};
    ck_assert(cp_loader_symbols(test_ctx, &content->loader, &symbols));
    cpu->a = (uint8_t)item->id;
    cpu->x = 0;
    const uint16_t routine = (uint16_t)cp_symbol_value(&symbols, "cp_load");
    ck_assert_int_eq(cp_cpu_call(cpu, routine, LIMIT), CP_CPU_RETURNED);
    if (cpu->p & CP_FLAG_C) return cpu->a;
    assert_loaded(cpu, item);
    return 0;
}

static cp_cpu *boot(cp_span file)
{
    cp_prg program;
    ck_assert(cp_prg_read(test_ctx, (cp_file){"", file}, &program));
    cp_cpu *cpu = CP_NEW(test_ctx, cp_cpu, 1);
    memcpy(cpu->ram + program.address, program.bytes.data, program.bytes.size);
    cpu->s = 0xf6;
    ck_assert_int_eq(cp_cpu_call(cpu, cp_prg_start(program), LIMIT), CP_CPU_BREAK);
    ck_assert_uint_eq(cpu->pc, GAME);
    return cpu;
}

START_TEST(a_program_loads_what_it_promises_or_says_that_it_is_gone)
{
    unsigned built = 0, gone = 0;
    for (uint64_t round = 0; round < 60; round++) {
        uint64_t seed = round;
        cp_content content = some_content(&seed);
        cp_layout layout;
        if (!cp_program.lay_out(test_ctx, &cp_program, &content, &layout)) {
            ck_assert_uint_gt(layout.excess, 0);
            continue;
        }
        built++;
        cp_cpu *cpu = boot(layout.files.at[0].content);
        CP_EACH (item, content.items)
            if (!item->resident) ck_assert_uint_eq(load(cpu, &content, item), 0);
        CP_EACH (item, content.items)
            if (item->resident) assert_loaded(cpu, item);
        CP_EACH (item, content.items) {
            const uint8_t error = load(cpu, &content, item);
            ck_assert(!error || (error == ERROR_GONE && (item->once || item->resident)));
            gone += error && item->once;
        }
    }
    ck_assert_uint_gt(built, 30);
    ck_assert_uint_gt(gone, 10);
}
END_TEST

static const char *const stored_images[] = {"saves.crt", "saves.eeprom", "small.prg", "small.crt"};

static cp_file stored_image(const char *name)
{
    cp_file file;
    ck_assert(cp_read(test_ctx, cp_format(test_ctx, "tests/fixtures/media/%s", name), cp_in(NULL),
                      &file));
    return file;
}

START_TEST(stored_images_still_open)
{
    for (size_t i = 2; i < CP_COUNT(stored_images); i++) {
        cp_listing listing;
        ck_assert(cp_inspect(test_ctx, stored_image(stored_images[i]), &listing));
        ck_assert_uint_eq(listing.entries.count, 4);
        ck_assert_int_eq(listing.entries.at[1].kind, CP_ITEM_GROUP);
        assert_bytes(listing.entries.at[2].bytes, cp_text_span("one two one two one two"));
        assert_bytes(listing.entries.at[3].bytes, cp_text_span("aaaaaaaaaaaab"));
    }
}
END_TEST

START_TEST(a_damaged_image_is_read_or_refused)
{
    const cp_file sound = stored_image(stored_images[_i]);
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < 200; round++) {
        cp_ctx *ctx = cp_ctx_new();
        cp_file file = sound;
        if (round % 8 == 0) file.content.size = random_below(&seed, (uint32_t)file.content.size);
        uint8_t *bytes = cp_copy(ctx, file.content);
        for (int hits = 0; hits < 20 && file.content.size; hits++)
            bytes[random_below(&seed, (uint32_t)CP_MIN(file.content.size, 0x1000))] =
                (uint8_t)random_below(&seed, 256);
        file.content.data = bytes;
        cp_listing listing;
        const bool is_read = cp_inspect(ctx, file, &listing);
        ck_assert(is_read == !ctx->error_count);
        cp_old_saves saves = {0};
        bool known = false;
        ck_assert(cp_easyflash.saves_in(ctx, file, &saves, &known) || ctx->error_count);
        ck_assert(cp_gmod2.saves_in(ctx, file, &saves, &known));
        cp_ctx_free(ctx);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_program_loads_what_it_promises_or_says_that_it_is_gone);
    tcase_add_test(tests, stored_images_still_open);
    tcase_add_loop_test(tests, a_damaged_image_is_read_or_refused, 0, CP_COUNT(stored_images));
}
