#include "packer/cli/arguments.h"

#include <string.h>

static const cp_option *find_letter(cp_ctx *ctx, const cp_option *const *tables, const char *word)
{
    for (; *tables; tables++)
        for (const cp_option *option = *tables; option->name; option++)
            if (option->letter == word[1] && !(option->type == CP_FLAG && word[2])) return option;
    cp_error(ctx, cp_in(NULL), "unknown option '%s'", word);
    if (word[2]) cp_help(ctx, "long options take two dashes");
    return NULL;
}

/* Takes one option and its value from *words. */
static bool take_option(cp_ctx *ctx, const cp_option *const *tables, const char *const **words,
                        cp_settings *settings)
{
    const char *word = *(*words)++, *value = NULL;
    const cp_option *option = NULL;
    if (word[1] == '-') {
        const char *name = cp_format(ctx, "%.*s", (int)strcspn(word + 2, "="), word + 2);
        option = cp_option_find(ctx, tables, name, cp_in(NULL));
        value = strchr(word, '=');
        if (value) value++;
    } else {
        option = find_letter(ctx, tables, word);
        if (word[2]) value = word + 2;
    }
    if (!option) return false;
    if (!value && option->type != CP_FLAG && **words) value = *(*words)++;
    return cp_option_set(ctx, settings, option, value, cp_in(NULL));
}

static bool check_counts(cp_ctx *ctx, const cp_call *call)
{
    const cp_command *command = call->command;
    const size_t most = strstr(command->arguments, "...") ? SIZE_MAX : *command->arguments != 0;
    const bool needs_one = *command->arguments && *command->arguments != '[';
    if (needs_one && !call->arguments.count)
        return cp_error(ctx, cp_in(NULL), "'%s' needs %s", command->name, command->arguments);
    if (call->arguments.count > most)
        return cp_error(ctx, cp_in(NULL), "unexpected argument '%s'", call->arguments.at[most]);
    if (command->needs_output && !cp_get(&call->settings, "output"))
        return cp_error(ctx, cp_in(NULL), "'%s' needs -o, for %s", command->name, command->output);
    return true;
}

bool cp_parse_arguments(cp_ctx *ctx, const char *const *words, cp_call *call)
{
    const cp_option *const *tables = cp_command_options(ctx, call->command);
    for (bool options_ended = false; *words;) {
        if (options_ended && call->command->passes_words) {
            CP_PUSH(ctx, call->passed, *words++);
        } else if (options_ended || (*words)[0] != '-' || !(*words)[1]) {
            CP_PUSH(ctx, call->arguments, *words++);
        } else if (cp_equal(*words, "--")) {
            options_ended = true;
            words++;
        } else if (!take_option(ctx, tables, &words, &call->settings)) {
            return false;
        }
    }
    return cp_get(&call->settings, "help") || check_counts(ctx, call);
}
