#include <errno.h>
#include <string.h>

#include "formats/base/file.h"
#include "formats/base/json.h"
#include "formats/base/os.h"
#include "formats/depfile.h"
#include "packer/cli/arguments.h"
#include "packer/cli/help.h"
#include "packer/cli/terminal.h"

static bool find_command(cp_ctx *ctx, const char *name, cp_call *call)
{
    const cp_commands commands = cp_all_commands(ctx);
    cp_strings names = {0};
    CP_EACH (command, commands) {
        if (cp_equal(command->name, name)) call->command = command;
        CP_PUSH(ctx, names, command->name);
    }
    if (call->command) return true;
    CP_PUSH(ctx, names, "--help");
    CP_PUSH(ctx, names, "--version");
    CP_PUSH(ctx, names, NULL);
    cp_error(ctx, cp_in(NULL), "unknown command '%s'", name);
    if (!cp_suggest(ctx, name, names.at)) cp_help(ctx, "'c64pack --help' lists the commands");
    return false;
}

/* With --json, a command that has no result of its own lists the files that it writes. */
static void print_outputs(cp_ctx *ctx, cp_call *call)
{
    json_t *files = json_array();
    CP_EACH (file, ctx->outputs)
        json_array_append_new(files, json_pack("{so sI}", "path", cp_json_string(ctx, file->path),
                                               "size", (json_int_t)file->content.size));
    cp_json_print(ctx, &call->out, cp_json_keep(ctx, json_pack("{so}", "files", files)));
}

static cp_exit run_command(cp_ctx *ctx, cp_call *call)
{
    const cp_exit status = call->command->run(ctx, call);
    if (status != CP_EXIT_DONE) return status;
    if (cp_get(&call->settings, "json") && !call->out.size) print_outputs(ctx, call);
    const char *depfile = cp_get_text(&call->settings, "depfile", NULL);
    if ((!depfile || cp_emit_depfile(ctx, depfile)) && cp_commit(ctx)) return CP_EXIT_DONE;
    call->out.size = 0;
    return CP_EXIT_BAD_INPUT;
}

static bool asks_for_help(const char *word)
{
    return cp_equal(word, "--help") || cp_equal(word, "-h") || cp_equal(word, "help");
}

static cp_exit dispatch(cp_ctx *ctx, const char **words, cp_call *call)
{
    /* "c64pack -q cart" means "c64pack cart -q". */
    if ((cp_equal(words[0], "--quiet") || cp_equal(words[0], "-q")) && words[1]) {
        words[0] = words[1];
        words[1] = "--quiet";
    }
    if (!words[0]) {
        cp_error(ctx, cp_in(NULL), "no command given");
        cp_help(ctx, "'c64pack --help' lists the commands");
        return CP_EXIT_BAD_USAGE;
    }
    if (cp_equal(words[0], "--version")) {
        cp_print(ctx, &call->out, "c64pack %s\n", CP_VERSION);
        return CP_EXIT_DONE;
    }
    if (asks_for_help(words[0])) {
        if (words[1] && words[1][0] != '-' && !asks_for_help(words[1]))
            return dispatch(ctx, (const char *[]){words[1], "--help", NULL}, call);
        cp_print_overview(ctx, &call->out);
        return CP_EXIT_DONE;
    }
    if (!find_command(ctx, words[0], call)) return CP_EXIT_BAD_USAGE;
    if (!cp_parse_arguments(ctx, words + 1, call)) {
        cp_note(ctx, "usage: %s", cp_usage_text(ctx, call->command));
        return CP_EXIT_BAD_USAGE;
    }
    if (!cp_get(&call->settings, "help")) return run_command(ctx, call);
    cp_print_command_help(ctx, &call->out, call->command);
    return CP_EXIT_DONE;
}

static cp_exit start_emulator(cp_ctx *ctx, const char *const *words)
{
    cp_os_hand_over(ctx, words);
    cp_error(ctx, cp_in(NULL), "cannot start %s: %s", words[0], strerror(errno));
    cp_help(ctx, "install VICE, or name its x64sc with --emulator or $C64PACK_EMULATOR");
    cp_print_messages(ctx, false);
    return CP_EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    cp_os_prepare_streams();
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    cp_ctx *ctx = cp_ctx_new();
    cp_call call = {0};
    const char **words = CP_NEW(ctx, const char *, (size_t)argc + 1);
    for (int i = 1; i < argc; i++) words[i - 1] = argv[i];
    cp_exit status = dispatch(ctx, words, &call);
    if (call.out.size && (fwrite(call.out.data, call.out.size, 1, stdout) != 1 || fflush(stdout)))
        status = cp_exit_for(cp_error(ctx, cp_in(NULL), "cannot write to standard output"));
    cp_print_messages(ctx, cp_get(&call.settings, "quiet"));
    if (status == CP_EXIT_DONE && call.emulator.count)
        status = start_emulator(ctx, call.emulator.at);
    cp_ctx_free(ctx);
    return (int)status;
}
