#include "packer/cli/help.h"

#include <string.h>

enum { HELP_COLUMN = 26 };

const char *cp_usage_text(cp_ctx *ctx, const cp_command *command)
{
    return cp_format(ctx, "c64pack %s%s%s%s [options]", command->name,
                     *command->arguments ? " " : "", command->arguments,
                     command->needs_output ? " -o OUTPUT" : "");
}

const char *cp_option_text(cp_ctx *ctx, const cp_option *option)
{
    static const char *const type_names[] = {
        [CP_NUMBER] = "N",         [CP_COLOR] = "COLOUR", [CP_SIZE] = "WxH",
        [CP_RANGE] = "FIRST-LAST", [CP_PATH] = "FILE",    [CP_TEXT] = "TEXT",
    };
    cp_buf text = {0};
    if (option->letter) cp_print(ctx, &text, "-%c, ", option->letter);
    cp_print(ctx, &text, "--%s", option->name);
    const char *value = option->value_name ? option->value_name : type_names[option->type];
    if (value) cp_print(ctx, &text, " %s", value);
    for (size_t i = 0; !value && option->choices && option->choices[i]; i++)
        cp_print(ctx, &text, "%c%s", i ? '|' : ' ', option->choices[i]);
    return cp_buf_text(ctx, &text);
}

void cp_print_overview(cp_ctx *ctx, cp_buf *out)
{
    cp_print(ctx, out,
             "c64pack turns a C64 game's art, music and code into a program, disk or cartridge.\n\n"
             "Usage: c64pack COMMAND [arguments] [options]\n\nCommands:\n");
    const cp_commands commands = cp_all_commands(ctx);
    CP_EACH (command, commands) cp_print(ctx, out, "  %-10s%s\n", command->name, command->summary);
    cp_print(ctx, out,
             "\n'c64pack COMMAND --help' shows a command's options and examples.\n"
             "'c64pack --version' shows the version.\n");
}

void cp_print_command_help(cp_ctx *ctx, cp_buf *out, const cp_command *command)
{
    cp_print(ctx, out, "c64pack %s: %s\n\nUsage: %s\n\nOptions:\n", command->name, command->summary,
             cp_usage_text(ctx, command));
    for (const cp_option *const *table = cp_command_options(ctx, command); *table; table++) {
        for (const cp_option *option = *table; option->name; option++) {
            const char *text = cp_option_text(ctx, option);
            if (strlen(text) >= HELP_COLUMN) {
                cp_print(ctx, out, "  %s\n", text);
                text = "";
            }
            cp_print(ctx, out, "  %-*s%s\n", HELP_COLUMN, text, option->help);
        }
    }
    cp_print(ctx, out, "\nExamples:\n");
    for (const char *const *example = command->examples; *example; example++)
        cp_print(ctx, out, "  %s\n", *example);
}
