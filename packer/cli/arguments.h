/* arguments.h: sort a command line into arguments and settings. */
#ifndef CP_ARGUMENTS_H
#define CP_ARGUMENTS_H

#include "packer/cli/command.h"

/* Fills `call`, whose command is set, from the NULL-ended words after the command's name. */
bool cp_parse_arguments(cp_ctx *ctx, const char *const *words, cp_call *call);

#endif
