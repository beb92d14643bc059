/* crunch_commands.h: pack and unpack single files. */
#ifndef CP_CRUNCH_COMMANDS_H
#define CP_CRUNCH_COMMANDS_H

#include "packer/cli/command.h"

extern const cp_command cp_crunch_command, cp_decrunch_command;

#endif
