/* runtime_command.h: c64pack runtime. */
#ifndef CP_RUNTIME_COMMAND_H
#define CP_RUNTIME_COMMAND_H

#include "packer/cli/command.h"

extern const cp_command cp_runtime_command;

#endif
