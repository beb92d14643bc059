#include "packer/cli/command.h"

#include "formats/base/file.h"
#include "formats/base/json.h"
#include "packer/cli/build_commands.h"
#include "packer/cli/completion_command.h"
#include "packer/cli/crunch_commands.h"
#include "packer/cli/image_commands.h"
#include "packer/cli/manual_command.h"
#include "packer/cli/report_command.h"
#include "packer/cli/run_command.h"
#include "packer/cli/runtime_command.h"
#include "packer/cli/stage_command.h"
#include "packer/cli/starter_commands.h"

// clang-format off
static const cp_command *const commands[] = {
    &cp_crunch_command,
    &cp_decrunch_command,
    &cp_symbols_command,
    &cp_prg_command,
    &cp_disk_command,
    &cp_cart_command,
    &cp_run_command,
    &cp_report_command,
    &cp_ls_command,
    &cp_extract_command,
    &cp_runtime_command,
    &cp_library_command,
    &cp_init_command,
    &cp_completion_command,
    &cp_manual_command,
    NULL,
};
// clang-format on

const cp_option cp_common_options[] = {
    {"json", CP_FLAG, .help = "print the result as one JSON object"},
    {"depfile", CP_PATH, .help = "write the outputs' dependencies for make"},
    {"quiet", CP_FLAG, "no progress bar, and no messages but warnings and errors", .letter = 'q'},
    {"help", CP_FLAG, "show this help", .letter = 'h'},
    {0},
};

cp_commands cp_all_commands(cp_ctx *ctx)
{
    cp_commands all = {0};
    for (const cp_stage *const *stage = cp_stages; *stage; stage++)
        CP_PUSH(ctx, all, cp_stage_command(ctx, *stage));
    for (const cp_command *const *command = commands; *command; command++)
        CP_PUSH(ctx, all, **command);
    return all;
}

const cp_option *const *cp_command_options(cp_ctx *ctx, const cp_command *command)
{
    CP_VEC(const cp_option *) tables = {0};
    if (command->output) {
        cp_option *output = CP_NEW(ctx, cp_option, 2);
        *output = (cp_option){"output", CP_PATH, command->output, .letter = 'o'};
        CP_PUSH(ctx, tables, output);
    }
    for (const cp_option *const *table = command->options; *table; table++)
        CP_PUSH(ctx, tables, *table);
    CP_PUSH(ctx, tables, cp_common_options);
    CP_PUSH(ctx, tables, NULL);
    return tables.at;
}

cp_option_list cp_list_options(cp_ctx *ctx, const cp_option *const *tables)
{
    cp_option_list options = {0};
    for (; *tables; tables++)
        for (const cp_option *option = *tables; option->name; option++)
            CP_PUSH(ctx, options, *option);
    return options;
}

void cp_deliver(cp_ctx *ctx, cp_call *call, cp_buf text)
{
    const char *path = cp_get_text(&call->settings, "output", NULL);
    if (path)
        cp_emit(ctx, path, cp_buf_span(text));
    else if (cp_get(&call->settings, "json"))
        cp_json_print(ctx, &call->out,
                      cp_json_keep(ctx, json_pack("{ss}", "text", cp_buf_text(ctx, &text))));
    else
        call->out = text;
}
