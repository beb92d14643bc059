#include "packer/cli/manual_command.h"

#include <ctype.h>
#include <string.h>

#include "formats/base/path.h"
#include "packer/cli/help.h"

/* How a page is marked up. Each piece is a pair: what comes before a text, and what after it. */
typedef const char *piece[2];
typedef struct {
    const char *start;
    piece section, command, paragraph, code, line, list, term, meaning;
    const char *(*escape)(char letter, bool is_code); /* NULL to keep the letter */
} markup;

static const char *markdown_escape(char letter, bool is_code)
{
    if (is_code) return NULL;
    return letter == '*' ? "\\*" : letter == '<' ? "\\<" : letter == '$' ? "\\$" : NULL;
}

static const char *roff_escape(char letter, bool is_code)
{
    if (letter == '\'' && is_code) return "\\(aq";
    return letter == '\\' ? "\\e" : letter == '-' ? "\\-" : letter == '|' ? "|\\:" : NULL;
}

static const markup markups[] = {
    {
        .start =
            "# The commands\n\n"
            "<!-- Made from the commands' declarations: c64pack manual -o docs/commands.md -->\n",
        .section = {"\n## ", "\n"},
        .command = {"\n### ", "\n"},
        .paragraph = {"\n", "\n"},
        .code = {"\n```sh\n", "```\n"},
        .line = {"", "\n"},
        .list = {"\n", ""},
        .term = {"- `", "`: "},
        .meaning = {"", "\n"},
        .escape = markdown_escape,
    },
    {
        .start = ".TH C64PACK 1 \"\" \"c64pack " CP_VERSION "\"\n.nh\n.ad l\n.SH NAME\n"
                 "c64pack \\- asset pipeline and media packer for Commodore 64 games\n",
        .section = {".SH ", "\n"},
        .command = {".SS ", "\n"},
        .paragraph = {".PP\n\\&", "\n"},
        .code = {".PP\n.RS 4\n", ".RE\n"},
        .line = {"\\fB", "\\fR\n.br\n"},
        .list = {"", ""},
        .term = {".TP\n\\fB", "\\fR\n"},
        .meaning = {"\\&", "\n"},
        .escape = roff_escape,
    },
};

static const char *const exit_statuses[][2] = {
    {"0", "done"},
    {"1", "bad input, or a file that cannot be read or written"},
    {"2", "bad usage"},
    {0},
};

static const char *const variables[][2] = {
    {"C64PACK_CACHE", "the cache's folder, where --cache names none"},
    {"C64PACK_EMULATOR", "the program that 'run' starts, where --emulator names none"},
    {"NO_COLOR", "if set, messages have no colour, even on a terminal"},
    {0},
};

typedef struct {
    cp_ctx *ctx;
    const markup *markup;
    cp_buf out;
} manual;

static void put(manual *m, const piece around, const char *text)
{
    const bool is_code = around == m->markup->line || around == m->markup->term;
    cp_print(m->ctx, &m->out, "%s", around[0]);
    for (; *text; text++) {
        const char *escaped = m->markup->escape(*text, is_code);
        cp_put(m->ctx, &m->out, escaped ? escaped : text, escaped ? strlen(escaped) : 1);
    }
    cp_print(m->ctx, &m->out, "%s", around[1]);
}

static void put_code(manual *m, const char *const *lines)
{
    cp_print(m->ctx, &m->out, "%s", m->markup->code[0]);
    for (; *lines; lines++) put(m, m->markup->line, *lines);
    cp_print(m->ctx, &m->out, "%s", m->markup->code[1]);
}

static void put_definitions(manual *m, const char *title, const char *const (*rows)[2])
{
    put(m, m->markup->section, title);
    put(m, m->markup->list, "");
    for (; (*rows)[0]; rows++) {
        put(m, m->markup->term, (*rows)[0]);
        put(m, m->markup->meaning, (*rows)[1]);
    }
}

/* Leaves out the table `skipped`. */
static void put_options(manual *m, const cp_option *const *tables, const cp_option *skipped)
{
    for (bool is_first = true; *tables; tables++) {
        for (const cp_option *option = *tables; *tables != skipped && option->name; option++) {
            if (is_first) put(m, m->markup->list, "");
            is_first = false;
            put(m, m->markup->term, cp_option_text(m->ctx, option));
            put(m, m->markup->meaning, option->help);
        }
    }
}

static void put_command(manual *m, const cp_command *command)
{
    put(m, m->markup->command, command->name);
    put(m, m->markup->paragraph,
        cp_format(m->ctx, "%c%s.", toupper((uint8_t)*command->summary), command->summary + 1));
    put_code(m, (const char *const[]){cp_usage_text(m->ctx, command), NULL});
    put_options(m, cp_command_options(m->ctx, command), cp_common_options);
    put(m, m->markup->paragraph, command->examples[1] ? "Examples:" : "Example:");
    put_code(m, command->examples);
}

static cp_exit run(cp_ctx *ctx, cp_call *call)
{
    const bool is_man = cp_path_is(cp_get_text(&call->settings, "output", ""), ".1");
    manual m = {ctx, &markups[cp_get_number(&call->settings, "format", is_man)]};
    cp_print(ctx, &m.out, "%s", m.markup->start);
    put(&m, m.markup->section, "Synopsis");
    put_code(&m, (const char *const[]){"c64pack COMMAND [arguments] [options]", "c64pack --help",
                                       "c64pack --version", NULL});
    put(&m, m.markup->paragraph, cp_format(ctx, "c64pack %s.", cp_description));
    put(&m, m.markup->paragraph,
        "Numbers are decimal, $hex or 0xhex; a shell needs quotes around a dollar sign. Messages "
        "go to standard error. Colour and a progress bar appear only on a terminal.");
    put(&m, m.markup->section, "Options of every command");
    put_options(&m, (const cp_option *const[]){cp_common_options, NULL}, NULL);
    put(&m, m.markup->section, "Commands");
    const cp_commands commands = cp_all_commands(ctx);
    CP_EACH (command, commands) put_command(&m, command);
    put_definitions(&m, "Exit status", exit_statuses);
    put_definitions(&m, "Environment", variables);
    cp_deliver(ctx, call, m.out);
    return CP_EXIT_DONE;
}

static const cp_option options[] = {
    {"format", CP_CHOICE, "else man if the output ends in .1, and markdown if not",
     .choices = (const char *const[]){"markdown", "man", NULL}},
    {0},
};

const cp_command cp_manual_command = {
    .name = "manual",
    .arguments = "",
    .summary = "print the reference of all commands",
    .examples = (const char *const[]){"c64pack manual", "c64pack manual -o c64pack.1", NULL},
    .options = {options},
    .output = "the file to write; else standard output",
    .run = run,
};
