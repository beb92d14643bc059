#include "packer/cli/crunch_commands.h"

#include "formats/base/file.h"
#include "formats/base/json.h"
#include "packer/codec/codec.h"
#include "packer/media/sfx/sfx.h"

static void print_json(cp_ctx *ctx, cp_call *call, json_t *result)
{
    cp_json_print(ctx, &call->out, cp_json_keep(ctx, result));
}

static cp_exit crunch(cp_ctx *ctx, cp_call *call)
{
    const cp_codec_id codec = (cp_codec_id)cp_get_number(&call->settings, "codec", CP_CODEC_LZ);
    const char *output = cp_get_text(&call->settings, "output", NULL);
    cp_file file;
    cp_packed packed;
    const bool extracts = cp_get(&call->settings, "sfx");
    for (const cp_option *option = cp_sfx_options; !extracts && option->name; option++) {
        if (!cp_get(&call->settings, option->name)) continue;
        cp_error(ctx, cp_in(NULL), "'%s' needs --sfx", option->name);
        return CP_EXIT_BAD_USAGE;
    }
    if (!cp_read(ctx, call->arguments.at[0], cp_in(NULL), &file) ||
        !(extracts ? cp_make_sfx(ctx, file, codec, &call->settings, &packed)
                   : cp_pack(ctx, codec, file.content, cp_in(file.path), &packed)))
        return CP_EXIT_BAD_INPUT;
    cp_emit(ctx, output, packed.stream);
    if (cp_get(&call->settings, "json"))
        print_json(ctx, call,
                   json_pack("{ss sI sI sI sI}", "codec", cp_codec_names[codec], "raw",
                             (json_int_t)file.content.size, "packed",
                             (json_int_t)packed.stream.size, "cycles", (json_int_t)packed.cycles,
                             "margin", (json_int_t)packed.margin));
    else
        cp_info(ctx, cp_in(output), "%zu bytes to %zu with %s; %u cycles%s", file.content.size,
                packed.stream.size, cp_codec_names[codec], packed.cycles,
                extracts ? "" : cp_format(ctx, ", in-place margin %u", packed.margin));
    return CP_EXIT_DONE;
}

static cp_exit decrunch(cp_ctx *ctx, cp_call *call)
{
    cp_file file;
    if (!cp_read(ctx, call->arguments.at[0], cp_in(NULL), &file)) return CP_EXIT_BAD_INPUT;
    cp_reader in = {.bytes = file.content};
    cp_span raw;
    if (!cp_unpack(ctx, &in, cp_in(file.path), &raw)) return CP_EXIT_BAD_INPUT;
    if (cp_left(&in))
        return cp_exit_for(cp_error(ctx, cp_in(file.path),
                                    "the stream ends after %zu of the file's %zu bytes", in.at,
                                    in.bytes.size));
    cp_emit(ctx, cp_get_text(&call->settings, "output", NULL), raw);
    if (cp_get(&call->settings, "json"))
        print_json(ctx, call,
                   json_pack("{ss sI sI}", "codec", cp_codec_names[file.content.data[0]], "raw",
                             (json_int_t)raw.size, "packed", (json_int_t)in.at));
    return CP_EXIT_DONE;
}

static const cp_option crunch_options[] = {
    {"codec", CP_CHOICE, "the stream format (default: lz)", .choices = cp_codec_names},
    {0},
};

const cp_command cp_crunch_command = {
    .name = "crunch",
    .arguments = "FILE",
    .summary = "pack a file of up to 64 KB, and check it with the 6502 decoder",
    .examples = (const char *const[]){"c64pack crunch level.bin -o level.lz",
                                      "c64pack crunch level.bin -o level.max --codec max --json",
                                      "c64pack crunch game.prg --sfx -o packed.prg", NULL},
    .options = {crunch_options, cp_sfx_options},
    .output = "the packed stream",
    .needs_output = true,
    .run = crunch,
};

const cp_command cp_decrunch_command = {
    .name = "decrunch",
    .arguments = "FILE",
    .summary = "unpack a stream that crunch wrote",
    .examples = (const char *const[]){"c64pack decrunch level.lz -o level.bin", NULL},
    .output = "the unpacked file",
    .needs_output = true,
    .run = decrunch,
};
