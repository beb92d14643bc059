/* completion_command.h: scripts that let shells complete commands, options and their values. */
#ifndef CP_COMPLETION_COMMAND_H
#define CP_COMPLETION_COMMAND_H

#include "packer/cli/command.h"

extern const cp_command cp_completion_command;

#endif
