/* terminal.h: what goes to standard error: messages, and on a terminal colour and progress. */
#ifndef CP_TERMINAL_H
#define CP_TERMINAL_H

#include "formats/base/parallel.h"

/* Draws a bar. NULL unless standard error is a terminal with room for one. */
cp_progress cp_progress_bar(void);
/* Prints the messages and forgets them. `quiet` leaves out information. */
void cp_print_messages(cp_ctx *ctx, bool quiet);

#endif
