#include "packer/stage/song/song.h"

#include "formats/base/c64.h"
#include "formats/base/path.h"
#include "packer/stage/song/compose.h"
#include "packer/stage/song/describe.h"
#include "packer/stage/song/relocate.h"
#include "packer/stage/song/source.h"

enum { DEFAULT_SECONDS = 600, DEFAULT_AT = 0x1000, DEFAULT_ZERO_PAGE = 0xfb };
enum { NOISE = 0xa5, MAX_PADDING = 0x1000 };
enum { WITH_PLAYER, WITHOUT_PLAYER };

#define ADDRESS .value_name = "ADDRESS", .min = 0x200, .max = 0xffff

static const cp_option options[] = {
    {"at", CP_NUMBER, "move the tune there", ADDRESS},
    {"zp", CP_NUMBER, "move the tune's zero page there", .value_name = "ADDRESS", .min = 2,
     .max = 0xff},
    {"load", CP_NUMBER, "where a raw tune with no load address belongs", ADDRESS},
    {"init", CP_NUMBER, "the init routine; in a raw tune, by default its start", ADDRESS},
    {"play", CP_NUMBER, "the play routine; in a raw tune, by default 3 bytes on", ADDRESS},
    {"songs", CP_NUMBER, "how many subtunes there are", .min = 1, .max = 256},
    {"seconds", CP_NUMBER, "how long to run a subtune that does not repeat; 600 by default",
     .min = 1, .max = 3600},
    {"player", CP_CHOICE,
     "put the player into a JSON song; the default is no only in a game's list",
     .choices = (const char *const[]){"yes", "no", NULL}},
    {0},
};

static bool audition(cp_ctx *ctx, const cp_request *request, const cp_psid *tune,
                     cp_audition *heard)
{
    const cp_audition_opts opts = {
        .seconds = (uint32_t)cp_get_number(&request->settings, "seconds", DEFAULT_SECONDS),
        .place = cp_in(request->source.path),
    };
    return cp_audition_tune(ctx, tune, &opts, heard);
}

static bool plays_on_dirty_memory(const cp_psid *tune, const cp_audition *heard)
{
    return !cp_next_used(heard, CP_USE_UNSET, &(cp_range){0}) ||
           cp_plays_the_same(tune, heard, NOISE);
}

/* SID players clear the RAM, so a tune may count on zeros that it does not bring along. Those just
 * after its end become part of it; the others are for the game to provide. */
static void provide_zeros(cp_ctx *ctx, cp_place place, cp_psid *tune, cp_audition *heard)
{
    if (plays_on_dirty_memory(tune, heard)) return;
    const uint32_t end = tune->load + (uint32_t)tune->image.size;
    const uint32_t limit =
        CP_MIN(end + MAX_PADDING, end <= CP_IO_START ? CP_IO_START : CP_MEMORY_SIZE);
    cp_buf image = {0};
    cp_put_span(ctx, &image, tune->image);
    for (uint32_t address = end; address < limit; address++) {
        if (!(heard->use[address] & CP_USE_UNSET)) continue;
        heard->use[address] &= (uint8_t)~CP_USE_UNSET;
        cp_fill(ctx, &image, 0, address + 1 - tune->load - image.size);
    }
    const bool grew = image.size > tune->image.size;
    tune->image = cp_buf_span(image);
    if (grew && plays_on_dirty_memory(tune, heard)) return;

    enum { MAX_LISTED = 8 };
    cp_buf text = {0};
    cp_range range = {0};
    for (size_t i = 0; i < MAX_LISTED && cp_next_used(heard, CP_USE_UNSET, &range); i++)
        cp_print(ctx, &text, "%s%s", i ? ", " : "", cp_range_text(ctx, range));
    cp_warning(
        ctx, place, "what the tune plays depends on memory that it reads but has not set: %s%s",
        cp_buf_text(ctx, &text), cp_next_used(heard, CP_USE_UNSET, &range) ? " and more" : "");
    (void)cp_help(ctx, "it was run with zeros there, as in a SID player; clear them before init");
}

static bool finish_tune(cp_ctx *ctx, cp_request *request, const cp_psid *tune,
                        const cp_audition *heard, uint32_t tour)
{
    cp_asset *asset = cp_asset_add(ctx, request);
    cp_song_describe(ctx, tune, heard, asset);
    if (request->export_as) request->exported = cp_psid_write(ctx, tune);
    return request->purpose != CP_FOR_VIEWER ||
           cp_song_add_viewer(ctx, tune, heard, tour, request->place, asset);
}

static bool convert_tune(cp_ctx *ctx, cp_request *request)
{
    const cp_place place = cp_in(request->source.path);
    cp_psid tune;
    cp_audition *heard = CP_NEW(ctx, cp_audition, 1);
    if (cp_get(&request->settings, "player"))
        return cp_error(ctx, request->place, "'player' is for JSON songs; a tune has its own");
    if (!cp_song_read_tune(ctx, request, &tune) || !audition(ctx, request, &tune, heard))
        return false;
    if (!heard->plays && !cp_is_psid(request->source.content)) {
        cp_error(ctx, place,
                 "the routine at $%04x never writes to the SID, so it is not the play "
                 "routine",
                 tune.play);
        return cp_help(ctx, "give the right address with the option 'play'");
    }
    provide_zeros(ctx, place, &tune, heard);
    cp_relocation to = {(int32_t)cp_get_number(&request->settings, "at", -1),
                        (int32_t)cp_get_number(&request->settings, "zp", -1), request->place};
    if (to.at == tune.load) to.at = -1;
    if ((to.at >= 0 || to.zero_page >= 0) && !cp_relocate(ctx, &to, &tune, heard)) return false;
    return finish_tune(ctx, request, &tune, heard, 0);
}

static bool check_song_options(cp_ctx *ctx, const cp_request *request, bool with_player)
{
    static const char *const for_tunes[] = {"load", "init", "play", "songs"};
    const cp_settings *settings = &request->settings;
    for (size_t i = 0; i < CP_COUNT(for_tunes); i++)
        if (cp_get(settings, for_tunes[i]))
            return cp_error(ctx, request->place, "'%s' is not for JSON songs", for_tunes[i]);
    if (with_player) return true;
    if (cp_get(settings, "zp"))
        return cp_error(ctx, request->place, "'zp' needs player=yes: the data has no zero page");
    return cp_get_number(settings, "at", 0) % CP_PAGE == 0 ||
           cp_error(ctx, request->place, "a song's data must be at a multiple of $100");
}

static bool convert_song(cp_ctx *ctx, cp_request *request)
{
    const cp_settings *settings = &request->settings;
    const bool in_game = request->purpose == CP_FOR_GAME;
    const bool with_player =
        request->export_as || request->purpose == CP_FOR_VIEWER ||
        cp_get_number(settings, "player", in_game ? WITHOUT_PLAYER : WITH_PLAYER) == WITH_PLAYER;
    const int32_t at =
        (int32_t)cp_get_number(settings, "at", in_game && !with_player ? -1 : DEFAULT_AT);
    const uint32_t zero_page = (uint32_t)cp_get_number(settings, "zp", DEFAULT_ZERO_PAGE);
    cp_composition *song = CP_NEW(ctx, cp_composition, 1);
    cp_audition *heard = CP_NEW(ctx, cp_audition, 1);
    if (!check_song_options(ctx, request, with_player) ||
        !cp_compose(ctx, request, with_player ? (uint32_t)at : DEFAULT_AT, zero_page, song) ||
        !audition(ctx, request, &song->tune, heard))
        return false;
    if (with_player) {
        if (!finish_tune(ctx, request, &song->tune, heard,
                         song->score.ticks ? 0 : song->tune.song_count))
            return false;
    } else {
        cp_asset *asset = cp_asset_add(ctx, request);
        cp_composition_add_data(ctx, song, at, asset);
        cp_song_add_credits(ctx, &song->tune, asset);
        cp_asset_figure(ctx, asset, "cycles", (int32_t)heard->frame_cycles);
        if (at >= 0) cp_asset_figure(ctx, asset, "load", at);
    }
    cp_composition_describe(ctx, song, with_player, request->assets.at[0]);
    return true;
}

static bool convert(cp_ctx *ctx, cp_batch *batch)
{
    cp_request *request = batch->requests.at[0];
    const cp_file file = request->source;
    const bool is_raw = cp_path_is(file.path, ".prg") || cp_path_is(file.path, ".bin");
    const bool is_song = cp_path_is(file.path, ".json") || (!is_raw && cp_is_json(file.content));
    return is_song ? convert_song(ctx, request) : convert_tune(ctx, request);
}

const cp_stage cp_song_stage = {
    .name = "song",
    .summary = "check and move a tune, or build one from a JSON song",
    .examples = (const char *const[]){"c64pack song theme.sid --json",
                                      "c64pack song theme.sid --at 0x8000 --zp 0xf0 -o moved.sid",
                                      "c64pack song theme.json -o theme.prg", NULL},
    .options = options,
    .planes = (const char *const[]){"tune", NULL},
    .exports = (const char *const[]){".sid", NULL},
    .convert = convert,
};
