#include "packer/cli/completion_command.h"

#include <string.h>

#include "formats/base/picture.h"

/* The words that an option takes, with spaces between them; NULL if it takes a file's name. */
static const char *values_of(cp_ctx *ctx, const cp_option *option)
{
    if (option->type == CP_PATH) return NULL;
    const char *const *names = option->type == CP_COLOR ? cp_color_names : option->choices;
    cp_buf text = {0};
    for (size_t i = 0; names && names[i]; i++) cp_print(ctx, &text, "%s%s", i ? " " : "", names[i]);
    return cp_buf_text(ctx, &text);
}

/* For between single quotes, with a backslash before each letter of `special`. */
static const char *escaped(cp_ctx *ctx, const char *text, const char *special)
{
    cp_buf out = {0};
    for (; *text; text++) {
        if (*text == '\'') cp_print(ctx, &out, "'\\'");
        if (strchr(special, *text)) cp_put_byte(ctx, &out, '\\');
        cp_put_byte(ctx, &out, (uint8_t)*text);
    }
    return cp_buf_text(ctx, &out);
}

static void print_bash_command(cp_ctx *ctx, cp_buf *out, const cp_command *command)
{
    const cp_option_list options = cp_list_options(ctx, cp_command_options(ctx, command));
    cp_print(ctx, out, "    %s)\n        case $previous in\n", command->name);
    CP_EACH (option, options) {
        const char *values = values_of(ctx, option);
        if (option->type == CP_FLAG || !values) continue;
        cp_print(ctx, out, "        ");
        if (option->letter) cp_print(ctx, out, "-%c | ", option->letter);
        cp_print(ctx, out, "--%s) words='%s' ;;\n", option->name, values);
    }
    cp_print(ctx, out, "        *) [[ $word == -* ]] && words='");
    CP_EACH (option, options) cp_print(ctx, out, " --%s", option->name);
    cp_print(ctx, out, "' ;;\n        esac ;;\n");
}

static void print_bash(cp_ctx *ctx, cp_buf *out, cp_commands commands)
{
    cp_print(ctx, out,
             "# Completion for c64pack in bash. Where it offers nothing, bash offers files.\n"
             "_c64pack() {\n"
             "    local word=$2 previous=$3 command=${COMP_WORDS[1]} words=''\n"
             "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
             "    ((COMP_CWORD > 1)) || command=help\n"
             "    case $command in\n"
             "    help) words='--help --version");
    CP_EACH (command, commands) cp_print(ctx, out, " %s", command->name);
    cp_print(ctx, out, "' ;;\n");
    CP_EACH (command, commands) print_bash_command(ctx, out, command);
    cp_print(ctx, out,
             "    esac\n"
             "    read -r -d '' -a COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
             "    return 0\n"
             "}\n"
             "complete -o default -F _c64pack c64pack\n");
}

static void print_zsh_option(cp_ctx *ctx, cp_buf *out, const cp_option *option)
{
    const char *values = values_of(ctx, option), *help = escaped(ctx, option->help, "[]:\\");
    const char *repeats = option->repeats ? "*" : "";
    const bool is_flag = option->type == CP_FLAG;
    const char *action = !values ? "_files" : *values ? cp_format(ctx, "(%s)", values) : " ";
    const char *value = is_flag ? "" : cp_format(ctx, ":%s:%s", option->name, action);
    cp_print(ctx, out, " \\\n    '%s--%s%s[%s]%s'", repeats, option->name, is_flag ? "" : "=", help,
             value);
    if (option->letter)
        cp_print(ctx, out, " \\\n    '%s-%c%s[%s]%s'", repeats, option->letter, is_flag ? "" : "+",
                 help, value);
}

static void print_zsh(cp_ctx *ctx, cp_buf *out, cp_commands commands)
{
    cp_print(ctx, out, "#compdef c64pack\nlocal -a subcommands=(\n");
    CP_EACH (command, commands)
        cp_print(ctx, out, "    '%s:%s'\n", command->name, escaped(ctx, command->summary, ""));
    cp_print(ctx, out,
             ")\nif ((CURRENT == 2)) || [[ $words[2] == help ]]; then\n"
             "    _describe command subcommands\n    return\nfi\n"
             "shift words\n((CURRENT--))\ncase $words[1] in\n");
    CP_EACH (command, commands) {
        cp_print(ctx, out, "%s) _arguments -S", command->name);
        const cp_option_list options = cp_list_options(ctx, cp_command_options(ctx, command));
        CP_EACH (option, options) print_zsh_option(ctx, out, option);
        cp_print(ctx, out, " \\\n    '*:file:_files' ;;\n");
    }
    cp_print(ctx, out, "esac\n");
}

static void print_fish(cp_ctx *ctx, cp_buf *out, cp_commands commands)
{
    cp_print(ctx, out,
             "# Completion for c64pack in fish.\n"
             "function __c64pack_is\n"
             "    set -l words (commandline -opc)\n"
             "    test \"$words[2]\" = $argv[1]\n"
             "end\n");
    CP_EACH (command, commands) {
        cp_print(ctx, out, "complete -c c64pack -n __fish_use_subcommand -f -a %s -d '%s'\n",
                 command->name, escaped(ctx, command->summary, "\\"));
        const cp_option_list options = cp_list_options(ctx, cp_command_options(ctx, command));
        CP_EACH (option, options) {
            const char *values = values_of(ctx, option);
            cp_print(ctx, out, "complete -c c64pack -n '__c64pack_is %s' -l %s", command->name,
                     option->name);
            if (option->letter) cp_print(ctx, out, " -s %c", option->letter);
            if (!values) cp_print(ctx, out, " -r");
            if (values && option->type != CP_FLAG) cp_print(ctx, out, " -x -a '%s'", values);
            cp_print(ctx, out, " -d '%s'\n", escaped(ctx, option->help, "\\"));
        }
    }
}

static cp_exit run(cp_ctx *ctx, cp_call *call)
{
    static void (*const printers[])(cp_ctx *, cp_buf *, cp_commands) = {print_bash, print_zsh,
                                                                        print_fish};
    static const char *const shells[] = {"bash", "zsh", "fish", NULL};
    static const cp_option shell = {"completion", CP_CHOICE, .choices = shells};
    if (!cp_option_set(ctx, &call->settings, &shell, call->arguments.at[0], cp_in(NULL)))
        return CP_EXIT_BAD_USAGE;
    cp_buf script = {0};
    printers[cp_get_number(&call->settings, shell.name, 0)](ctx, &script, cp_all_commands(ctx));
    cp_deliver(ctx, call, script);
    return CP_EXIT_DONE;
}

const cp_command cp_completion_command = {
    .name = "completion",
    .arguments = "SHELL",
    .summary = "print a completion script for bash, zsh or fish",
    .examples = (const char *const[]){"c64pack completion bash",
                                      "c64pack completion fish -o c64pack.fish", NULL},
    .output = "the file to write; else standard output",
    .run = run,
};
