#include "packer/cli/command.h"

#include "packer/cli/build_commands.h"
#include "packer/cli/crunch_commands.h"
#include "packer/cli/image_commands.h"
#include "packer/cli/report_command.h"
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
    &cp_report_command,
    &cp_ls_command,
    &cp_extract_command,
    &cp_runtime_command,
    &cp_library_command,
    &cp_init_command,
    NULL,
};
// clang-format on

static const cp_option common_options[] = {
    {"json", CP_FLAG, .help = "print the result as one JSON object"},
    {"depfile", CP_PATH, .help = "write the outputs' dependencies for make"},
    {"quiet", CP_FLAG, "print only warnings and errors", .letter = 'q'},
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
    CP_PUSH(ctx, tables, common_options);
    CP_PUSH(ctx, tables, NULL);
    return tables.at;
}
