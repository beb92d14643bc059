#include "packer/cli/starter_commands.h"

#include "formats/base/json.h"
#include "packer/build/starter.h"

static const char *const languages[] = {"asm", "c", NULL};

static const cp_option init_options[] = {
    {"lang", CP_CHOICE, "the game's language; else asm", .choices = languages},
    {0},
};

static const cp_option library_options[] = {
    {"include", CP_FLAG, .help = "print the folder of its .inc and .h files instead"},
    {0},
};

static cp_exit init(cp_ctx *ctx, cp_call *call)
{
    const char *folder = call->arguments.at[0];
    if (!cp_emit_project(ctx, folder, languages[cp_get_number(&call->settings, "lang", 0)]))
        return CP_EXIT_BAD_INPUT;
    if (!cp_get(&call->settings, "json") && !cp_get(&call->settings, "quiet"))
        cp_print(ctx, &call->out, "In %s, `make` builds the game and `make run` plays it.\n",
                 folder);
    return CP_EXIT_DONE;
}

static cp_exit library(cp_ctx *ctx, cp_call *call)
{
    cp_library found;
    if (!cp_find_library(ctx, &found)) return CP_EXIT_BAD_INPUT;
    const char *folder = cp_get_text(&call->settings, "output", NULL);
    if (folder) return cp_exit_for(cp_emit_library(ctx, found, folder));
    if (cp_get(&call->settings, "json")) {
        json_t *paths = json_pack("{so so}", "library", cp_json_string(ctx, found.file), "include",
                                  cp_json_string(ctx, found.include));
        cp_json_print(ctx, &call->out, cp_json_keep(ctx, paths));
    } else {
        cp_print(ctx, &call->out, "%s\n",
                 cp_get(&call->settings, "include") ? found.include : found.file);
    }
    return CP_EXIT_DONE;
}

const cp_command cp_init_command = {
    .name = "init",
    .arguments = "DIR",
    .summary = "start a project: a small game with art, a list and a Makefile",
    .examples = (const char *const[]){"c64pack init cave", "c64pack init maze --lang c", NULL},
    .options = {init_options},
    .run = init,
};

const cp_command cp_library_command = {
    .name = "library",
    .arguments = "",
    .summary = "print where c64pack.lib is, or copy it and its headers",
    .examples =
        (const char *const[]){"c64pack library --include", "c64pack library -o build", NULL},
    .options = {library_options},
    .output = "the folder to copy c64pack.lib and include/ to",
    .run = library,
};
