#include "packer/stage/song/describe.h"

#include <math.h>
#include <string.h>

#include "formats/base/c64.h"
#include "formats/petscii.h"

enum { NTSC_CLOCK = 1022727 };
enum { SID_START = 0xd400, SID_END = 0xd800, PORT_BASIC = 0x37 };
enum { COLUMNS = 40, SCREEN_SIZE = 1000, SCREEN_ROOM = 0x400, VIC_BANK = 0x4000 };

void cp_song_add_credits(cp_ctx *ctx, const cp_psid *tune, cp_asset *asset)
{
    json_object_set_new(asset->meta, "title", cp_json_string(ctx, tune->title));
    json_object_set_new(asset->meta, "author", cp_json_string(ctx, tune->author));
    json_object_set_new(asset->meta, "released", cp_json_string(ctx, tune->released));
}

static void add_claim(cp_ctx *ctx, cp_asset *asset, cp_range range)
{
    const char *what = range.start < CP_PAGE ? "zero page" : "variables";
    if (range.start < range.end) CP_PUSH(ctx, asset->claims, (cp_claim){what, range});
}

static void describe_memory(cp_ctx *ctx, const cp_psid *tune, const cp_audition *heard,
                            cp_asset *asset)
{
    json_t *zero_page = json_array(), *outside = json_array();
    for (uint32_t address = 0; address < CP_PAGE; address++)
        if (heard->use[address] & CP_USE_WRITTEN)
            json_array_append_new(zero_page, json_integer(address));
    const uint32_t end = tune->load + (uint32_t)tune->image.size;
    const cp_range areas[] = {{CP_PORT + 1, CP_PAGE}, {CP_PAGE, tune->load}, {end, CP_MEMORY_SIZE}};
    for (size_t i = 0; i < CP_COUNT(areas); i++)
        for (cp_range range = {.end = areas[i].start};
             cp_next_used(heard, CP_USE_WRITTEN, &range) && range.start < areas[i].end;)
            add_claim(ctx, asset, (cp_range){range.start, CP_MIN(range.end, areas[i].end)});
    CP_EACH (claim, asset->claims)
        if (claim->range.start >= CP_PAGE)
            json_array_append_new(outside, json_pack("{sisi}", "first", (int)claim->range.start,
                                                     "last", (int)claim->range.end - 1));
    json_object_set_new(asset->meta, "zero_page", zero_page);
    json_object_set_new(asset->meta, "outside", outside);

    const uint8_t port = cp_tune_port(tune, heard);
    cp_asset_figure(ctx, asset, "port", port);
    if (port != PORT_BASIC)
        CP_PUSH(ctx, asset->remarks,
                cp_format(ctx, "It lies under a ROM or I/O: call it with $01 at $%02x.", port));
    if (heard->use[CP_PORT] & CP_USE_WRITTEN)
        CP_PUSH(ctx, asset->remarks, "It writes to $01: restore that after each call.");
}

static bool is_sid(const cp_psid *tune, uint32_t address)
{
    for (size_t i = 0; i < CP_PSID_EXTRA_CHIPS; i++)
        if (address / 32 == tune->extra_chips[i] / 32U) return true;
    return address >= SID_START && address < SID_END;
}

static void describe_chips(cp_ctx *ctx, const cp_psid *tune, const cp_audition *heard,
                           cp_asset *asset)
{
    json_t *chips = json_pack("[i]", SID_START), *registers = json_array();
    for (size_t i = 0; i < CP_PSID_EXTRA_CHIPS; i++) {
        if (!tune->extra_chips[i]) continue;
        json_array_append_new(chips, json_integer(tune->extra_chips[i]));
        CP_PUSH(ctx, asset->remarks,
                cp_format(ctx, "It needs another SID at $%04x.", tune->extra_chips[i]));
    }
    cp_buf text = {0};
    for (cp_range range = {0}; cp_next_used(heard, CP_USE_IO_WRITTEN, &range);) {
        if (is_sid(tune, range.start)) continue;
        cp_print(ctx, &text, "%s%s", text.size ? ", " : "", cp_range_text(ctx, range));
        for (uint32_t address = range.start; address < range.end; address++)
            json_array_append_new(registers, json_integer(address));
    }
    if (text.size)
        CP_PUSH(ctx, asset->remarks,
                cp_format(ctx, "It also writes to the registers at %s.", cp_buf_text(ctx, &text)));
    json_object_set_new(asset->meta, "sid_chips", chips);
    json_object_set_new(asset->meta, "other_registers", registers);
}

static int32_t calls_a_second(const cp_psid *tune, const cp_song_run *run)
{
    return (int32_t)lround((double)(cp_tune_is_ntsc(tune) ? NTSC_CLOCK : CP_PAL_HERTZ) /
                           run->period);
}

static void describe_timing(cp_ctx *ctx, const cp_psid *tune, const cp_audition *heard,
                            cp_asset *asset)
{
    static const char *const clocks[] = {"unknown", "pal", "ntsc", "both"};
    const cp_song_run *start = &heard->songs[tune->start_song - 1];
    const int32_t rate = calls_a_second(tune, start), frames = cp_tune_is_ntsc(tune) ? 60 : 50;
    cp_asset_figure(ctx, asset, "rate", rate);
    cp_asset_figure(ctx, asset, "calls_per_frame", CP_MAX((rate + frames / 2) / frames, 1));
    cp_asset_figure(ctx, asset, "cia_timer", (int32_t)start->timer);
    cp_asset_figure(ctx, asset, "cycles", (int32_t)heard->frame_cycles);
    cp_asset_figure(ctx, asset, "call_cycles", (int32_t)heard->call_cycles);
    cp_asset_figure(ctx, asset, "init_cycles", (int32_t)heard->init_cycles);
    cp_asset_figure(ctx, asset, "stack", (int32_t)heard->stack_bytes);
    json_object_set_new(asset->meta, "clock", json_string(clocks[tune->flags / CP_PSID_PAL & 3]));
    json_t *songs = json_array();
    for (size_t i = 0; i < tune->song_count; i++) {
        const cp_song_run *run = &heard->songs[i];
        json_array_append_new(songs,
                              json_pack("{sisisisb}", "rate", calls_a_second(tune, run),
                                        "cia_timer", (int)run->timer, "calls_run",
                                        (int)run->digests.count - 1, "repeats", run->repeats));
    }
    json_object_set_new(asset->meta, "songs", songs);
    CP_PUSH(ctx, asset->remarks,
            cp_format(ctx, "It wants %d calls a second, and takes %u cycles in its worst frame.",
                      rate, heard->frame_cycles));
}

void cp_song_describe(cp_ctx *ctx, const cp_psid *tune, const cp_audition *heard, cp_asset *asset)
{
    CP_PUSH(ctx, asset->planes,
            (cp_plane){"tune", CP_PLANE_CODE, tune->image, .fixed = true, .address = tune->load});
    cp_song_add_credits(ctx, tune, asset);
    cp_asset_figure(ctx, asset, "load", tune->load);
    cp_asset_figure(ctx, asset, "end", tune->load + (int32_t)tune->image.size - 1);
    cp_asset_figure(ctx, asset, "init", tune->init);
    cp_asset_figure(ctx, asset, "play", tune->play);
    cp_asset_figure(ctx, asset, "song_count", tune->song_count);
    cp_asset_figure(ctx, asset, "start_song", tune->start_song);
    describe_timing(ctx, tune, heard, asset);
    describe_memory(ctx, tune, heard, asset);
    describe_chips(ctx, tune, heard, asset);
}

/* A title is only shown, so what the C64 lacks may become a question mark. */
static void put_line(uint8_t *screen, size_t row, const char *text)
{
    cp_ctx *scratch = cp_ctx_new();
    cp_buf line = {0};
    for (cp_reader in = {.bytes = cp_text_span(text)}; cp_left(&in) && line.size < COLUMNS;) {
        const size_t start = in.at;
        cp_take_character(&in);
        if (!cp_petscii_encode(scratch, cp_slice(in.bytes, start, in.at - start),
                               (cp_petscii_opts){true, true}, cp_in(NULL), &line))
            cp_put_byte(scratch, &line, '?');
    }
    if (line.size) memcpy(screen + row * COLUMNS + (COLUMNS - line.size) / 2, line.data, line.size);
    cp_ctx_free(scratch);
}

/* The ROM's characters show in the first and third bank, where they hide $1000-$1fff. */
static bool suits_screen(const cp_psid *tune, const cp_audition *heard, uint32_t start)
{
    if (start / VIC_BANK % 2 || start % VIC_BANK >> 12 == 1) return false;
    for (uint32_t address = start; address < start + SCREEN_ROOM; address++)
        if (cp_tune_holds(tune, address) || heard->use[address] & CP_USE_WRITTEN) return false;
    return true;
}

bool cp_song_add_viewer(cp_ctx *ctx, const cp_psid *tune, const cp_audition *heard, uint32_t tour,
                        cp_place place, cp_asset *asset)
{
    enum { FIRST = 0x0800, LAST = 0xbc00, BELOW_PROGRAMS = 0x0400, MIXED_CASE_ROM = 0x06 };
    uint32_t address = FIRST;
    while (address <= LAST && !suits_screen(tune, heard, address)) address += SCREEN_ROOM;
    if (address > LAST) address = BELOW_PROGRAMS;
    if (!suits_screen(tune, heard, address))
        return cp_error(ctx, place, "the tune leaves no room for a player's screen");
    uint8_t *screen = memset(CP_NEW(ctx, uint8_t, SCREEN_SIZE), ' ', SCREEN_SIZE);
    put_line(screen, 9, tune->title);
    put_line(screen, 12, tune->author);
    put_line(screen, 14, tune->released);
    CP_PUSH(ctx, asset->planes,
            (cp_plane){"title",
                       CP_PLANE_DATA,
                       {screen, SCREEN_SIZE},
                       .fixed = true,
                       .address = (uint16_t)address});
    cp_asset_constant(ctx, asset, "view_d018",
                      (int32_t)(address % VIC_BANK / SCREEN_ROOM << 4 | MIXED_CASE_ROM));
    cp_asset_constant(ctx, asset, "view_dd00", (int32_t)(3 - address / VIC_BANK));
    cp_asset_constant(ctx, asset, "view_subtunes", (int32_t)tour);
    asset->viewer = "view-song";
    return true;
}
