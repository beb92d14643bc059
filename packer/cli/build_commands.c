#include "packer/cli/build_commands.h"

#include <stdlib.h>

#include "formats/base/file.h"
#include "formats/base/path.h"
#include "packer/cli/terminal.h"
#include "packer/project/ld65_config.h"
#include "packer/project/symbol_files.h"

const cp_option cp_build_options[] = {
    {"cache", CP_PATH, "the cache's folder; else $C64PACK_CACHE, or .c64pack-cache beside the list",
     .value_name = "DIR"},
    {"no-cache", CP_FLAG, .help = "neither read nor write the cache"},
    {"jobs", CP_NUMBER, "how many threads; else one a core", .min = 1, .max = 256, .letter = 'j'},
    {0},
};

static const cp_option symbols_options[] = {
    {"format", CP_CHOICE, "else by the output's extension: .inc .kick .h .vs .cfg .json",
     .choices = cp_symbol_format_names},
    {0},
};

cp_build *cp_build_for(cp_ctx *ctx, const cp_settings *settings, const char *list)
{
    cp_build *build = CP_NEW(ctx, cp_build, 1);
    build->settings = *settings;
    build->threads = (uint32_t)cp_get_number(settings, "jobs", 0);
    if (!cp_get(settings, "quiet")) build->progress = cp_progress_bar();
    const char *folder = cp_get_text(settings, "cache", getenv("C64PACK_CACHE"));
    if (!folder || !*folder) folder = cp_path_beside(ctx, list, ".c64pack-cache");
    if (!cp_get(settings, "no-cache")) build->cache.folder = folder;
    return build;
}

const cp_option cp_medium_options[] = {
    {"medium", CP_TEXT, "prg, disk, or a type of cartridge; else easyflash", .value_name = "TYPE"},
    {"loader", CP_CHOICE, "the disk's loader",
     .choices = (const char *const[]){"fast", "kernal", NULL}},
    {0},
};

bool cp_choose_medium(cp_ctx *ctx, cp_build *build, const char *otherwise)
{
    const char *name = cp_get_text(&build->settings, "medium", otherwise);
    build->medium = cp_find_medium(name);
    build->medium_is_named = build->medium;
    if (!build->medium)
        build->medium =
            cp_medium_for(cp_equal_nocase(name, "d64") ? "disk" : name, &build->settings);
    if (build->medium) return true;
    cp_strings names = {0};
    for (size_t i = 0; cp_media[i]; i++) CP_PUSH(ctx, names, cp_media[i]->name);
    CP_PUSH(ctx, names, NULL);
    cp_error(ctx, cp_in(NULL), "'medium' takes %s, not '%s'", cp_join_choices(ctx, names.at), name);
    cp_suggest(ctx, name, names.at);
    return false;
}

static cp_exit write_symbols(cp_ctx *ctx, cp_call *call)
{
    cp_build *build = cp_build_for(ctx, &call->settings, call->arguments.at[0]);
    if (!cp_build_list(ctx, build, call->arguments.at[0])) return CP_EXIT_BAD_INPUT;
    const cp_project *project = &build->project;
    const char *path = cp_get_text(&call->settings, "output", NULL);
    const cp_symbol_format format = (cp_symbol_format)cp_get_number(
        &call->settings, "format", path ? cp_symbol_format_for(path) : CP_SYMBOLS_INC);
    if (format <= CP_SYMBOLS_KICK) cp_warn_of_reserved_names(ctx, project);
    cp_buf text = {0};
    if (format != CP_SYMBOLS_LD65)
        cp_print_symbols(ctx, &text, format, project->symbols, project->own_symbol_count);
    else if (!cp_print_ld65_config(ctx, &text, project))
        return CP_EXIT_BAD_INPUT;

    if (path) cp_emit(ctx, path, cp_buf_span(text));
    if (cp_get(&call->settings, "json"))
        cp_print_symbols(ctx, &call->out, CP_SYMBOLS_JSON, project->symbols, 0);
    else if (!path)
        call->out = text;
    return CP_EXIT_DONE;
}

static cp_exit write_image(cp_ctx *ctx, cp_call *call)
{
    cp_build *build = cp_build_for(ctx, &call->settings, call->arguments.at[0]);
    build->output = cp_get_text(&call->settings, "output", NULL);
    build->medium = cp_medium_for(call->command->name, &call->settings);
    if (!cp_build_list(ctx, build, call->arguments.at[0])) return CP_EXIT_BAD_INPUT;
    CP_EACH (file, build->layout.files) cp_emit(ctx, file->path, file->content);
    return CP_EXIT_DONE;
}

const cp_command cp_symbols_command = {
    .name = "symbols",
    .arguments = "LIST",
    .summary = "write a list's addresses, sizes and ids for the game's code",
    .examples =
        (const char *const[]){"c64pack symbols project.list -o assets.inc",
                              "c64pack symbols project.list -o game.cfg --format ld65", NULL},
    .options = {symbols_options, cp_build_options},
    .output = "the file to write; else standard output",
    .run = write_symbols,
};

const cp_command cp_prg_command = {
    .name = "prg",
    .arguments = "LIST",
    .summary = "build a program file",
    .examples = (const char *const[]){"c64pack prg project.list -o game.prg", NULL},
    .options = {cp_prg_options, cp_build_options},
    .output = "the program",
    .needs_output = true,
    .run = write_image,
};

const cp_command cp_disk_command = {
    .name = "disk",
    .arguments = "LIST",
    .summary = "build a 1541 disk image",
    .examples =
        (const char *const[]){"c64pack disk project.list -o game.d64",
                              "c64pack disk project.list -o game.d64 --loader kernal", NULL},
    .options = {cp_disk_options, cp_build_options},
    .output = "the disk image",
    .needs_output = true,
    .run = write_image,
};

const cp_command cp_cart_command = {
    .name = "cart",
    .arguments = "LIST",
    .summary = "build a cartridge image",
    .examples =
        (const char *const[]){"c64pack cart project.list -o game.crt",
                              "c64pack cart project.list -o game.crt --type magicdesk", NULL},
    .options = {cp_cart_options, cp_build_options},
    .output = "the cartridge image",
    .needs_output = true,
    .run = write_image,
};
