/* starter_commands.h: init and library. */
#ifndef CP_STARTER_COMMANDS_H
#define CP_STARTER_COMMANDS_H

#include "packer/cli/command.h"

extern const cp_command cp_init_command, cp_library_command;

#endif
