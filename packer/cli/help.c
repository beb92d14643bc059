#include "packer/cli/help.h"

#include <string.h>

#include "formats/base/os.h"

enum { USUAL_WIDTH = 80, NARROWEST = 50, WIDEST = 110 };
enum { SUMMARY_COLUMN = 14, HELP_COLUMN = 26, CONTINUED_COLUMN = 6 };

const char cp_description[] = "turns a C64 game's art, music and code into a program, disk or "
                              "cartridge";

const char *cp_usage_text(cp_ctx *ctx, const cp_command *command)
{
    return cp_format(ctx, "c64pack %s%s%s%s [options]%s", command->name,
                     *command->arguments ? " " : "", command->arguments,
                     command->needs_output ? " -o OUTPUT" : "",
                     command->passes_words ? " [-- WORD...]" : "");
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

typedef struct {
    cp_ctx *ctx;
    cp_buf *out;
    size_t width;
} page;

static page page_for(cp_ctx *ctx, cp_buf *out)
{
    const size_t columns = cp_os_terminal_width(stdout);
    return (page){ctx, out, columns ? CP_MAX(NARROWEST, CP_MIN(columns, WIDEST)) : USUAL_WIDTH};
}

/* How much of `text` goes on a line: up to a space or past a bar, or one word that is too long. */
static size_t line_length(const char *text, size_t room)
{
    if (strlen(text) <= room) return strlen(text);
    for (size_t length = room; length; length--)
        if (text[length] == ' ' || text[length - 1] == '|') return length;
    return strcspn(text, " ");
}

/* Prints `head` and `text`. Further lines start at `indent`, after `joint` on the line before. */
static void wrap(page p, const char *head, const char *text, size_t indent, const char *joint)
{
    cp_print(p.ctx, p.out, "%s", head);
    for (size_t column = strlen(head);; column = indent) {
        const size_t room = p.width - column;
        const size_t length = line_length(text, strlen(text) <= room ? room : room - strlen(joint));
        cp_put(p.ctx, p.out, text, length);
        text += length + strspn(text + length, " ");
        if (!*text) break;
        cp_print(p.ctx, p.out, "%s\n%*s", joint, (int)indent, "");
    }
    cp_put_byte(p.ctx, p.out, '\n');
}

static void define(page p, const char *term, const char *meaning, size_t column)
{
    if (strlen(term) + 4 > column) {
        wrap(p, "  ", term, CONTINUED_COLUMN, "");
        term = "";
    }
    wrap(p, cp_format(p.ctx, "  %-*s", (int)column - 2, term), meaning, column, "");
}

void cp_print_overview(cp_ctx *ctx, cp_buf *out)
{
    const page p = page_for(ctx, out);
    wrap(p, "c64pack ", cp_format(ctx, "%s.", cp_description), 0, "");
    cp_print(ctx, out, "\nUsage: c64pack COMMAND [arguments] [options]\n\nCommands:\n");
    const cp_commands commands = cp_all_commands(ctx);
    CP_EACH (command, commands) define(p, command->name, command->summary, SUMMARY_COLUMN);
    cp_put_byte(ctx, out, '\n');
    wrap(p, "", "'c64pack COMMAND --help' shows a command's options and examples.", 0, "");
    cp_print(ctx, out, "'c64pack --version' shows the version.\n");
}

void cp_print_command_help(cp_ctx *ctx, cp_buf *out, const cp_command *command)
{
    const page p = page_for(ctx, out);
    wrap(p, cp_format(ctx, "c64pack %s: ", command->name), command->summary, 2, "");
    cp_put_byte(ctx, out, '\n');
    wrap(p, "Usage: ", cp_usage_text(ctx, command), strlen("Usage: "), "");
    cp_print(ctx, out, "\nOptions:\n");
    const cp_option_list options = cp_list_options(ctx, cp_command_options(ctx, command));
    CP_EACH (option, options) define(p, cp_option_text(ctx, option), option->help, HELP_COLUMN);
    cp_print(ctx, out, "\nExamples:\n");
    for (const char *const *example = command->examples; *example; example++)
        wrap(p, "  ", *example, CONTINUED_COLUMN, " \\");
}
