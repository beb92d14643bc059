#include "packer/cli/runtime_command.h"

#include "formats/base/file.h"
#include "formats/prg.h"
#include "packer/build/blob.h"
#include "packer/build/constants.h"
#include "packer/cli/build_commands.h"
#include "packer/project/symbol_files.h"
#include "packer/report/model.h"

static const cp_option options[] = {
    {"at", CP_NUMBER, "the address to link for", "ADDRESS", .max = 0xffff},
    {"zp", CP_NUMBER, "where the modules' zero page starts", "ADDRESS", .min = 2, .max = 0xff},
    {"symbols", CP_PATH,
     .help = "write the modules' symbols, in the format of this file's extension"},
    {"list", CP_PATH, .help = "let the modules import this list's symbols"},
    {"define", CP_TEXT, "give an import a number, or a symbol of the list", "NAME=VALUE",
     .letter = 'D', .repeats = true},
    {0},
};

static cp_exit list_modules(cp_ctx *ctx, cp_call *call)
{
    json_t *modules = cp_list_modules(ctx);
    if (!modules) return CP_EXIT_BAD_INPUT;
    const json_t *listing = cp_json_keep(ctx, json_pack("{sO}", "modules", modules)),
                 *module = NULL;
    if (cp_get(&call->settings, "json")) {
        cp_json_print(ctx, &call->out, listing);
        return CP_EXIT_DONE;
    }
    cp_print(ctx, &call->out, "%-26s %5s %9s  cycles\n", "module", "bytes", "zero page");
    CP_EACH_FIELD(module, listing, "modules")
    cp_print(ctx, &call->out, "%-26s %5u %9u  %s\n    %s\n", cp_field_text(module, "name"),
             cp_field_number(module, "bytes"), cp_field_number(module, "zero_page"),
             cp_field_text(module, "cycles"), cp_field_text(module, "summary"));
    return CP_EXIT_DONE;
}

static cp_exit run(cp_ctx *ctx, cp_call *call)
{
    const cp_settings *settings = &call->settings;
    const char *output = cp_get_text(settings, "output", NULL),
               *list = cp_get_text(settings, "list", NULL);
    if (!call->arguments.count && !output) return list_modules(ctx, call);
    if (!call->arguments.count || !output || !cp_get(settings, "at") || !cp_get(settings, "zp")) {
        cp_error(ctx, cp_in(NULL), "linking needs modules, --at, --zp and -o");
        return CP_EXIT_BAD_USAGE;
    }
    cp_blob_opts opts = {call->arguments, (uint32_t)cp_get_number(settings, "at", 0),
                         (uint32_t)cp_get_number(settings, "zp", 0)};
    CP_EACH (setting, *settings)
        if (cp_equal(setting->option->name, "define"))
            CP_PUSH(ctx, opts.definitions, setting->text);
    if (list) {
        cp_build *build = cp_build_for(ctx, settings, list);
        if (!cp_build_list(ctx, build, list)) return CP_EXIT_BAD_INPUT;
        opts.known = build->project.symbols;
    }
    cp_prg blob = {(uint16_t)opts.address};
    cp_symbols symbols = {0};
    if (!cp_link_blob(ctx, &opts, &blob.bytes, &symbols)) return CP_EXIT_BAD_INPUT;
    cp_emit(ctx, output, cp_prg_write(ctx, blob));

    const char *symbols_path = cp_get_text(settings, "symbols", NULL);
    if (!symbols_path) return CP_EXIT_DONE;
    const cp_symbol_format format = cp_symbol_format_for(symbols_path);
    /* The monitor would show a constant as the name of an address. */
    if (format != CP_SYMBOLS_VICE && !cp_add_runtime_constants(ctx, &symbols))
        return CP_EXIT_BAD_INPUT;
    cp_buf text = {0};
    cp_print_symbols(ctx, &text, format, symbols, symbols.count);
    cp_emit(ctx, symbols_path, cp_buf_span(text));
    return CP_EXIT_DONE;
}

const cp_command cp_runtime_command = {
    .name = "runtime",
    .arguments = "[MODULE...]",
    .summary = "list the 6502 modules, or link some for any assembler",
    .examples =
        (const char *const[]){
            "c64pack runtime",
            "c64pack runtime decrunch-lz --at 0xc000 --zp 0xf0 -o blob.prg --symbols blob.inc",
            NULL},
    .options = {options, cp_build_options},
    .output = "the linked program",
    .run = run,
};
