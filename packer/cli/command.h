/* command.h: the commands of c64pack. */
#ifndef CP_COMMAND_H
#define CP_COMMAND_H

#include "formats/base/options.h"

typedef enum { CP_EXIT_DONE, CP_EXIT_BAD_INPUT, CP_EXIT_BAD_USAGE } cp_exit;

typedef struct cp_command cp_command;

/* One run of a command. Its settings include the common ones: output, json, quiet and so on. */
typedef struct {
    const cp_command *command;
    cp_strings arguments;
    cp_strings passed; /* the words after --, if the command passes them on */
    cp_settings settings;
    cp_buf out;          /* for standard output, once the files are written */
    cp_strings emulator; /* a NULL-ended command line to start last, or nothing */
} cp_call;

struct cp_command {
    const char *name;
    const char *arguments; /* "FILE"; "[FILE]" may be left out, "FILE..." may repeat */
    const char *summary;
    const char *const *examples; /* NULL-ended */
    const cp_option *options[4]; /* up to three tables */
    const char *output;          /* what -o names, for --help; NULL if there is no -o */
    bool needs_output;
    bool passes_words;
    /* Queues its files with cp_emit. They are written, with the depfile, if it is done. */
    cp_exit (*run)(cp_ctx *ctx, cp_call *call);
};

typedef CP_VEC(cp_command) cp_commands;
typedef CP_VEC(cp_option) cp_option_list;

extern const cp_option cp_common_options[];

/* All commands, in the order of --help. */
cp_commands cp_all_commands(cp_ctx *ctx);
/* Every table of options that the command takes, NULL-ended. */
const cp_option *const *cp_command_options(cp_ctx *ctx, const cp_command *command);
cp_option_list cp_list_options(cp_ctx *ctx, const cp_option *const *tables);
/* Sends a command's text to the file that -o names, or else to standard output. */
void cp_deliver(cp_ctx *ctx, cp_call *call, cp_buf text);

static inline cp_exit cp_exit_for(bool ok)
{
    return ok ? CP_EXIT_DONE : CP_EXIT_BAD_INPUT;
}

#endif
