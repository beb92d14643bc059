/* manual_command.h: the reference of the commands, as a man page or as Markdown. */
#ifndef CP_MANUAL_COMMAND_H
#define CP_MANUAL_COMMAND_H

#include "packer/cli/command.h"

extern const cp_command cp_manual_command;

#endif
