#include "packer/stage/song/source.h"

#include "formats/base/path.h"
#include "packer/stage/song/audition.h"

enum { JMP = 0x4c, JMP_SIZE = 3, LOWEST_LOAD = 0x200 };

typedef struct {
    const char *magic; /* or NULL */
    size_t offset;
    const char *extension, *what, *remedy;
} foreign_format;

#define EXPORT "export it from there as a PSID (.sid) file"
#define REWRITE "make the music in a C64 tracker, or as a JSON song"

static const foreign_format foreign_formats[] = {
    {"GTS", 0, ".sng", "a GoatTracker project", EXPORT ", with F9 or gt2reloc"},
    {"SWM1", 2, ".swm", "a SID-Wizard project", EXPORT ", with SID-Maker"},
    {"SWMS", 2, ".sws", "a SID-Wizard project", EXPORT ", with SID-Maker"},
    {"\x37\x13", 2, ".sf2", "a SID Factory II project", EXPORT ", with Pack"},
    {"CC2", 0, ".ct", "a CheeseCutter project", EXPORT ", with ct2util"},
    {"-Furnace module-", 0, ".fur", "a Furnace project", EXPORT},
    {NULL, 0, ".dmf", "a DefleMask project", EXPORT},
    {NULL, 0, ".mus", "Sidplayer data, with no player", REWRITE},
    {"MThd", 0, ".mid", "MIDI", REWRITE},
    {"RIFF", 0, ".wav", "recorded sound", REWRITE},
    {"Extended Module", 0, ".xm", "a module of samples", REWRITE},
    {"M.K.", 1080, ".mod", "a module of samples", REWRITE},
};

static bool refuse_foreign(cp_ctx *ctx, cp_file file)
{
    for (size_t i = 0; i < CP_COUNT(foreign_formats); i++) {
        const foreign_format *format = &foreign_formats[i];
        const cp_span rest = cp_slice(file.content, format->offset, file.content.size);
        if (!cp_path_is(file.path, format->extension) &&
            !(format->magic && cp_starts_with(rest, format->magic)))
            continue;
        cp_error(ctx, cp_in(file.path),
                 "this is %s, which a C64 cannot play as it is: export it "
                 "as a tune first",
                 format->what);
        return cp_help(ctx, "%s", format->remedy);
    }
    return true;
}

static bool read_raw(cp_ctx *ctx, const cp_request *request, cp_psid *tune)
{
    const cp_file file = request->source;
    const cp_place place = cp_in(file.path);
    if (!refuse_foreign(ctx, file)) return false;
    if (cp_path_is(file.path, ".sid") && !cp_get(&request->settings, "load"))
        return cp_error(ctx, place, "this is no PSID file: it starts with neither PSID nor RSID");
    *tune = (cp_psid){.song_count = 1,
                      .start_song = 1,
                      .title = cp_path_stem(ctx, file.path),
                      .author = "",
                      .released = ""};
    cp_reader in = {.bytes = file.content};
    const uint32_t first_word = cp_take_le(&in, 2);
    tune->load = (uint16_t)cp_get_number(&request->settings, "load", first_word);
    /* A file that starts with the very address that the user gives is a PRG after all. */
    tune->image = tune->load == first_word ? cp_take(&in, cp_left(&in)) : file.content;
    if (!tune->image.size || tune->load + tune->image.size > CP_MEMORY_SIZE) {
        cp_error(ctx, place,
                 "this is no PSID file or JSON song, and as a raw tune its %zu bytes "
                 "do not fit at $%04x",
                 tune->image.size, tune->load);
        return cp_help(ctx, "if the file starts with no load address, give the option 'load'");
    }
    tune->init = tune->load;
    tune->play = (uint16_t)(tune->load + JMP_SIZE);
    if (tune->image.data[0] == JMP || cp_get(&request->settings, "play")) return true;
    cp_error(ctx, place,
             "as a raw tune at $%04x, this starts with no jump table, so its routines "
             "are not known",
             tune->load);
    return cp_help(ctx, "give the options 'init' and 'play', and 'load' if the file starts with no "
                        "load address");
}

static bool check_callable(cp_ctx *ctx, cp_place place, const cp_psid *tune)
{
    const char *reason = NULL;
    if (tune->is_rsid)
        reason = "it is an RSID file, which takes over the whole machine and has no play address";
    else if (tune->flags & CP_PSID_MUS)
        reason = "it is Sidplayer (MUS) data, with no player";
    else if (!tune->play)
        reason = "it has no play address, as it sets up its own interrupt";
    else if (tune->load < LOWEST_LOAD)
        reason = "it loads into the zero page or the stack";
    else if (!cp_tune_holds(tune, tune->init))
        reason = cp_format(
            ctx, "its init address, $%04x, is outside its %s", tune->init,
            cp_range_text(ctx, (cp_range){tune->load, tune->load + (uint32_t)tune->image.size}));
    if (!reason) return true;
    cp_error(ctx, place, "a game cannot call this tune: %s", reason);
    return cp_help(ctx, "export it as a PSID file with an init and a play routine");
}

bool cp_song_read_tune(cp_ctx *ctx, const cp_request *request, cp_psid *tune)
{
    const cp_settings *settings = &request->settings;
    const bool is_psid = cp_is_psid(request->source.content);
    if (is_psid && cp_get(settings, "load"))
        return cp_error(ctx, request->place, "'load' is for raw tunes; 'at' moves a PSID tune");
    if (!(is_psid ? cp_psid_read(ctx, request->source, tune) : read_raw(ctx, request, tune)))
        return false;
    tune->init = (uint16_t)cp_get_number(settings, "init", tune->init);
    tune->play = (uint16_t)cp_get_number(settings, "play", tune->play);
    tune->song_count = (uint16_t)cp_get_number(settings, "songs", tune->song_count);
    tune->start_song = CP_MIN(tune->start_song, tune->song_count);
    return check_callable(ctx, cp_in(request->source.path), tune);
}
