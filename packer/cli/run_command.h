/* run_command.h: build a list and start it in VICE. */
#ifndef CP_RUN_COMMAND_H
#define CP_RUN_COMMAND_H

#include "packer/cli/command.h"

extern const cp_command cp_run_command;

#endif
