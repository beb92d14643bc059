/* help.h: the text of --help, from the commands' declarations. */
#ifndef CP_HELP_H
#define CP_HELP_H

#include "packer/cli/command.h"

extern const char cp_description[];

/* These two wrap their lines to the terminal, or else to 80 columns. */
void cp_print_overview(cp_ctx *ctx, cp_buf *out);
void cp_print_command_help(cp_ctx *ctx, cp_buf *out, const cp_command *command);

/* "c64pack crunch FILE -o OUTPUT [options]" */
const char *cp_usage_text(cp_ctx *ctx, const cp_command *command);
/* "-o, --output FILE" */
const char *cp_option_text(cp_ctx *ctx, const cp_option *option);

#endif
