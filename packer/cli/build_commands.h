/* build_commands.h: the commands that take a list. */
#ifndef CP_BUILD_COMMANDS_H
#define CP_BUILD_COMMANDS_H

#include "packer/build/build.h"
#include "packer/cli/command.h"

extern const cp_command cp_symbols_command, cp_prg_command, cp_disk_command, cp_cart_command;
extern const cp_option cp_build_options[], cp_medium_options[];

/* A build of the list at that path, with its cache and threads set from cp_build_options. */
CP_NEVER_NULL cp_build *cp_build_for(cp_ctx *ctx, const cp_settings *settings, const char *list);
/* Sets the medium that cp_medium_options name, or else that of the command `otherwise`. */
bool cp_choose_medium(cp_ctx *ctx, cp_build *build, const char *otherwise);

#endif
