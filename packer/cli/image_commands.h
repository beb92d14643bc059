/* image_commands.h: the commands that read an image back. */
#ifndef CP_IMAGE_COMMANDS_H
#define CP_IMAGE_COMMANDS_H

#include "packer/cli/command.h"

extern const cp_command cp_ls_command, cp_extract_command;

#endif
