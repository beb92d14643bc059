/* stage_command.h: c64pack STAGE SOURCE. */
#ifndef CP_STAGE_COMMAND_H
#define CP_STAGE_COMMAND_H

#include "packer/cli/command.h"
#include "packer/stage/stage.h"

cp_command cp_stage_command(cp_ctx *ctx, const cp_stage *stage);

#endif
