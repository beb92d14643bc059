#include "packer/project/list_options.h"

#include "formats/base/path.h"

#define CHOICES(...)                                                                               \
    .choices = (const char *const[])                                                               \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

const cp_option cp_group_options[] = {
    {"slot", CP_TEXT, .help = "the slots that it takes up, separated by commas"},
    {"id", CP_NUMBER, "its id", .max = CP_MAX_ENTRIES},
    {"codec", CP_CHOICE, "how to pack it",
     CHOICES("raw", "rle", "fast", "lz", "max", "dense", "auto")},
    {"decoder", CP_CHOICE, "which decoders the loader has", CHOICES("fast", "small")},
    {"once", CP_FLAG, .help = "it is loaded only once"},
    {"side", CP_NUMBER, "the disk side that it is on", .min = 1, .max = 99},
    {"bank", CP_CHOICE, "the VIC-II bank that shows it", CHOICES("0", "1", "2", "3", "none")},
    {0},
};

static const cp_option asset_options[] = {
    {"at", CP_TEXT, .help = "the address of its first plane, or none"},
    {"align", CP_NUMBER, "place it at a multiple of this", .min = 1, .max = 0x8000},
    {"rom", CP_FLAG, .help = "it stays unpacked in the cartridge"},
    {0},
};

static const cp_option code_options[] = {
    {"at", CP_NUMBER, "its load address", .max = 0xffff},
    {"region", CP_RANGE, .help = "all the memory that it uses"},
    {"zp", CP_RANGE, .help = "the zero page that it uses"},
    {"start", CP_NUMBER, "where it starts", .max = 0xffff},
    {"port", CP_NUMBER, "$01 for the start", .max = 0xff},
    {0},
};

static const cp_option save_options[] = {
    {"count", CP_NUMBER, "how many saves the range has", .min = 1, .max = 255},
    {"id", CP_NUMBER, "the first one's id", .max = CP_MAX_ENTRIES},
    {0},
};

static const cp_option reserve_options[] = {
    {"size", CP_NUMBER, "bytes for c64pack to find room for", .min = 1, .max = 0x10000},
    {"align", CP_NUMBER, "place it at a multiple of this", .min = 1, .max = 0x8000},
    {"vic", CP_CHOICE, "what the VIC-II shows it as",
     CHOICES("bitmap", "screen", "charset", "sprites")},
    {"bank", CP_CHOICE, "the VIC-II bank that shows it", CHOICES("0", "1", "2", "3")},
    {"slot", CP_TEXT, .help = "the slots that it takes up, separated by commas"},
    {0},
};

const cp_option cp_loader_options[] = {
    {"none", CP_FLAG, .help = "no loader stays resident"},
    {"at", CP_NUMBER, "the resident loader's address", .max = 0xffff},
    {"zp", CP_NUMBER, "its zero page", .min = 2, .max = 0xff},
    {"decoder", CP_CHOICE, "which decoders it has", CHOICES("fast", "small")},
    {0},
};

const cp_option cp_budget_options[] = {
    {"size", CP_NUMBER, "the most bytes of output", .max = INT32_MAX},
    {"top", CP_NUMBER, "the highest address in use", .max = 0xffff},
    {"medium", CP_CHOICE, "the only command that it holds for", CHOICES("prg", "disk", "cart")},
    {0},
};

static bool set_word(cp_ctx *ctx, const cp_option *option, const cp_word *word, cp_place place,
                     cp_settings *settings)
{
    const bool is_path = option->type == CP_PATH && word->value && *word->value;
    const char *value = is_path ? cp_path_beside(ctx, place.file, word->value) : word->value;
    return cp_option_set(ctx, settings, option, value, place);
}

static const cp_option *find(cp_ctx *ctx, const cp_option *const *tables, const cp_word *word,
                             cp_place place)
{
    const bool dashed = cp_starts_with(cp_text_span(word->key), "--");
    const cp_option *option = cp_option_find(ctx, tables, word->key + (dashed ? 2 : 0), place);
    if (!option && !word->value && *cp_path_extension(word->text))
        cp_help(ctx, "a path with spaces goes in double quotes");
    return option;
}

bool cp_set_options(cp_ctx *ctx, const cp_option *const *tables, cp_words words, cp_place place,
                    cp_settings *settings)
{
    bool ok = true;
    CP_EACH (word, words) {
        const cp_option *option = find(ctx, tables, word, place);
        ok = option && set_word(ctx, option, word, place, settings) && ok;
    }
    return ok;
}

static const cp_option *plane_options(cp_ctx *ctx, const cp_stage *stage)
{
    CP_VEC(cp_option) options = {0};
    for (const char *const *plane = stage->planes; *plane; plane++)
        CP_PUSH(ctx, options, (cp_option){*plane, CP_TEXT, .help = "the plane's address"});
    CP_PUSH(ctx, options, (cp_option){0});
    return options.at;
}

/* A stage may have an option and a plane of one name, such as "color". */
static bool is_plane_address(const char *value)
{
    int64_t number = 0;
    return value && (cp_equal_nocase(value, "none") || cp_equal_nocase(value, "colorram") ||
                     (cp_parse_number(value, &number) && number > 0xff));
}

static bool set_asset_options(cp_ctx *ctx, cp_entry *entry, cp_words words)
{
    const cp_option *planes = plane_options(ctx, entry->stage);
    const cp_option *const tables[] = {entry->stage->options, asset_options, cp_group_options,
                                       planes, NULL};
    bool ok = true;
    CP_EACH (word, words) {
        const cp_option *option =
            is_plane_address(word->value) ? cp_option_in(planes, word->key) : NULL;
        if (!option) option = find(ctx, tables, word, entry->place);
        const bool for_stage =
            option && option == cp_option_in(entry->stage->options, option->name);
        ok = option &&
             set_word(ctx, option, word, entry->place,
                      for_stage ? &entry->stage_settings : &entry->settings) &&
             ok;
    }
    return ok;
}

bool cp_set_entry_options(cp_ctx *ctx, cp_entry *entry, cp_words words)
{
    static const cp_option *const tables[][3] = {
        [CP_ENTRY_CODE] = {code_options, cp_group_options},
        [CP_ENTRY_SAVE] = {save_options},
        [CP_ENTRY_RESERVE] = {reserve_options},
    };
    if (entry->kind == CP_ENTRY_ASSET) return set_asset_options(ctx, entry, words);
    return cp_set_options(ctx, tables[entry->kind], words, entry->place, &entry->settings);
}
