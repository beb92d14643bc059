#include "packer/cli/terminal.h"

#include <stdlib.h>

#include "formats/base/os.h"

enum { BAR_CELLS = 24, BAR_COLUMNS = 56, BAR_STEPS = 100 };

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

void cp_print_messages(cp_ctx *ctx, bool quiet)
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
    fflush(stderr);
    ctx->messages.count = 0;
}

/* Erases itself when the task is done, so that it leaves nothing among the messages. */
static void draw_bar(const char *task, size_t done, size_t count)
{
    if (done && done * BAR_STEPS / count == (done - 1) * BAR_STEPS / count) return;
    fputs("\r\033[K", stderr);
    if (done < count) {
        fprintf(stderr, "%-10s [", task);
        for (size_t cell = 0; cell < BAR_CELLS; cell++)
            fputc(cell < done * BAR_CELLS / count ? '#' : '-', stderr);
        fprintf(stderr, "] %zu/%zu", done, count);
    }
    fflush(stderr);
}

cp_progress cp_progress_bar(void)
{
    return cp_os_terminal_width(stderr) >= BAR_COLUMNS ? draw_bar : NULL;
}
