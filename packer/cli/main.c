#include <stdlib.h>

#include "formats/base/file.h"
#include "formats/base/json.h"
#include "formats/base/os.h"
#include "formats/depfile.h"
#include "packer/cli/arguments.h"
#include "packer/cli/help.h"

static const struct {
    const char *word, *color;
} severities[] = {
    [CP_ERROR] = {"error", "1;31"}, [CP_WARNING] = {"warning", "1;35"}, [CP_INFO] = {"info", "1"},
    [CP_NOTE] = {"note", "1;36"},   [CP_HELP] = {"help", "1;32"},
};

/* Messages quote users' files, whose control characters must not steer the terminal. */
static void print_plain(const char *text)
{
    for (; *text; text++) fputc((uint8_t)*text < ' ' || *text == 0x7f ? '?' : *text, stderr);
}

static void print_messages(const cp_ctx *ctx, bool quiet)
{
    const bool colored = cp_os_terminal_width(stderr) && !getenv("NO_COLOR");
    bool hidden = false;
    CP_EACH (message, ctx->messages) {
        const bool follows = message->severity == CP_NOTE || message->severity == CP_HELP;
        if (!follows) hidden = quiet && message->severity == CP_INFO;
        if (hidden) continue;
        print_plain(follows ? " " : message->place.file ? message->place.file : "c64pack");
        if (message->place.line) fprintf(stderr, ":%u", message->place.line);
        fputs(follows ? " " : ": ", stderr);
        if (colored) fprintf(stderr, "\033[%sm", severities[message->severity].color);
        fprintf(stderr, "%s:%s ", severities[message->severity].word, colored ? "\033[0m" : "");
        print_plain(message->text);
        fputc('\n', stderr);
    }
}

static bool find_command(cp_ctx *ctx, const char *name, cp_call *call)
{
    const cp_commands commands = cp_all_commands(ctx);
    cp_strings names = {0};
    CP_EACH (command, commands) {
        if (cp_equal(command->name, name)) call->command = command;
        CP_PUSH(ctx, names, command->name);
    }
    if (call->command) return true;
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

static cp_exit dispatch(cp_ctx *ctx, const char *const *words, cp_call *call)
{
    if (!words[0]) {
        cp_error(ctx, cp_in(NULL), "no command given");
        cp_help(ctx, "'c64pack --help' lists the commands");
        return CP_EXIT_BAD_USAGE;
    }
    if (cp_equal(words[0], "--version")) {
        cp_print(ctx, &call->out, "c64pack %s\n", CP_VERSION);
        return CP_EXIT_DONE;
    }
    if (cp_equal(words[0], "--help") || cp_equal(words[0], "-h") || cp_equal(words[0], "help")) {
        if (words[1]) return dispatch(ctx, (const char *const[]){words[1], "--help", NULL}, call);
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

int main(int argc, char **argv)
{
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    cp_ctx *ctx = cp_ctx_new();
    cp_call call = {0};
    cp_exit status = dispatch(ctx, (const char *const *)argv + (argc > 0), &call);
    if (call.out.size && (fwrite(call.out.data, call.out.size, 1, stdout) != 1 || fflush(stdout)))
        status = cp_exit_for(cp_error(ctx, cp_in(NULL), "cannot write to standard output"));
    print_messages(ctx, cp_get(&call.settings, "quiet"));
    cp_ctx_free(ctx);
    return (int)status;
}
