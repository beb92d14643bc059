#include "packer/cli/run_command.h"

#include <stdlib.h>
#include <string.h>

#include "formats/base/file.h"
#include "formats/base/os.h"
#include "formats/base/path.h"
#include "packer/cli/build_commands.h"
#include "packer/project/symbol_files.h"

static const cp_option options[] = {
    {"labels", CP_PATH,
     "more labels for VICE's monitor; those in a .labels, .lbl or .vs file beside each code are "
     "loaded anyway",
     .repeats = true},
    {"ntsc", CP_FLAG, .help = "emulate an NTSC machine"},
    {"emulator", CP_PATH, "the program to start; else $C64PACK_EMULATOR, or x64sc", "PROGRAM"},
    {0},
};

static const char *with_extension(cp_ctx *ctx, const char *path, const char *extension)
{
    return cp_format(ctx, "%.*s%s", (int)(cp_path_extension(path) - path), path, extension);
}

static const char *extension_for(const cp_medium *medium)
{
    if (cp_equal(medium->command, "cart")) return ".crt";
    return cp_equal(medium->command, "disk") ? ".d64" : ".prg";
}

static const char *medium_for_output(const char *path)
{
    return cp_path_is(path, ".d64") ? "disk" : cp_path_is(path, ".prg") ? "prg" : "cart";
}

/* Takes only the labels, since a file for the monitor may hold any of its commands. */
static bool add_labels(cp_ctx *ctx, const char *path, cp_buf *labels)
{
    cp_file file;
    cp_reader in = {0};
    if (!cp_read(ctx, path, cp_in(NULL), &file) || !cp_decode_text(ctx, file, &in.bytes))
        return false;
    const size_t before = labels->size;
    for (cp_span bytes; cp_take_line(&in, &bytes);) {
        const char *line = cp_copy(ctx, bytes);
        line += strspn(line, " \t");
        const size_t length = strcspn(line, " \t");
        const char *verb = cp_format(ctx, "%.*s", (int)length, line);
        if (cp_equal_nocase(verb, "al") || cp_equal_nocase(verb, "add_label"))
            cp_print(ctx, labels, "al%s\n", line + length);
    }
    if (labels->size == before && in.bytes.size)
        cp_warning(ctx, cp_in(path), "it has no labels in VICE's form, such as 'al C:080d .start'");
    return true;
}

static bool emit_labels(cp_ctx *ctx, const cp_call *call, const cp_project *project,
                        const char *path)
{
    static const char *const extensions[] = {".labels", ".lbl", ".vs"};
    cp_buf labels = {0};
    cp_print_symbols(ctx, &labels, CP_SYMBOLS_VICE, project->symbols, project->own_symbol_count);
    CP_EACH (entry, project->entries) {
        if ((*entry)->kind != CP_ENTRY_CODE || !(*entry)->source) continue;
        for (size_t i = 0; i < CP_COUNT(extensions); i++) {
            const char *beside = with_extension(ctx, (*entry)->source, extensions[i]);
            if (cp_os_file_type(beside) == CP_PLAIN_FILE && !add_labels(ctx, beside, &labels))
                return false;
        }
    }
    CP_EACH (setting, call->settings)
        if (cp_equal(setting->option->name, "labels") && !add_labels(ctx, setting->text, &labels))
            return false;
    cp_emit(ctx, path, cp_buf_span(labels));
    return true;
}

static void add_words(cp_ctx *ctx, cp_strings *line, const char *first, const char *second)
{
    CP_PUSH(ctx, *line, first);
    if (second) CP_PUSH(ctx, *line, second);
}

/* Whether VICE must show the program's folder as drive 8. */
static bool needs_its_folder(const cp_build *build)
{
    return cp_equal(build->medium->command, "prg") &&
           (cp_get(&build->settings, "split") || cp_get(&build->settings, "autostart"));
}

/* Attaches the image, and what holds its saves. */
static void attach(cp_ctx *ctx, const cp_build *build, cp_strings *line)
{
    const bool is_cart = cp_equal(build->medium->command, "cart"),
               is_prg = cp_equal(build->medium->command, "prg");
    for (size_t i = 1; i < build->layout.files.count; i++) {
        const char *path = build->layout.files.at[i].path;
        if (cp_path_is(path, ".d64") && (is_cart || is_prg)) add_words(ctx, line, "-8", path);
        if (!cp_path_is(path, ".eeprom")) continue;
        add_words(ctx, line, "-gmod2eepromimage", path);
        add_words(ctx, line, "-gmod2eepromrw", NULL);
    }
    if (cp_equal(build->medium->name, "easyflash"))
        add_words(ctx, line, "-easyflashcrtwrite", NULL);
    /* In mode 0 the KERNAL loads the program; mode 1 puts it in memory and leaves drive 8 free. */
    if (is_prg) add_words(ctx, line, "-autostartprgmode", needs_its_folder(build) ? "0" : "1");
    add_words(ctx, line, is_cart ? "-cartcrt" : "-autostart", build->output);
}

static cp_exit run(cp_ctx *ctx, cp_call *call)
{
    const cp_settings *settings = &call->settings;
    const char *list = call->arguments.count ? call->arguments.at[0] : "project.list";
    const char *output = cp_get_text(settings, "output", "");
    cp_build *build = cp_build_for(ctx, settings, list);
    if (!cp_choose_medium(ctx, build, medium_for_output(output))) return CP_EXIT_BAD_USAGE;
    const char *usual = cp_format(ctx, "build/run%s", extension_for(build->medium));
    build->output = *output ? output : cp_path_beside(ctx, list, usual);
    const char *labels = cp_format(ctx, "%s.mon", build->output);
    if (!cp_build_list(ctx, build, list)) return CP_EXIT_BAD_INPUT;
    if (needs_its_folder(build) && build->loader.needs.saves) {
        cp_error(ctx, cp_in(list), "with 'split' or 'autostart', no drive is left for the saves");
        return cp_exit_for(cp_help(ctx, "run it with --medium disk"));
    }
    CP_EACH (file, build->layout.files) cp_emit(ctx, file->path, file->content);
    if (!emit_labels(ctx, call, &build->project, labels)) return CP_EXIT_BAD_INPUT;

    /* The user's words come first, since VICE takes some, such as -default, only there. */
    const char *emulator = cp_get_text(settings, "emulator", getenv("C64PACK_EMULATOR"));
    add_words(ctx, &call->emulator, emulator && *emulator ? emulator : "x64sc", NULL);
    CP_EACH (word, call->passed) add_words(ctx, &call->emulator, *word, NULL);
    if (cp_get(settings, "ntsc")) add_words(ctx, &call->emulator, "-ntsc", NULL);
    add_words(ctx, &call->emulator, "-moncommands", labels);
    attach(ctx, build, &call->emulator);
    CP_PUSH(ctx, call->emulator, NULL);
    return CP_EXIT_DONE;
}

const cp_command cp_run_command = {
    .name = "run",
    .arguments = "[LIST]",
    .summary = "build a list, by default project.list, and start it in VICE with its labels and "
               "saves",
    .examples = (const char *const[]){"c64pack run", "c64pack run project.list --medium disk",
                                      "c64pack run --ntsc -- -warp", NULL},
    .options = {cp_medium_options, options, cp_build_options},
    .output = "the image, whose extension can choose the medium; else build/run.crt, .d64 or .prg "
              "beside the list",
    .passes_words = true,
    .run = run,
};
