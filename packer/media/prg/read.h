/* read.h: find the loads in a program file that c64pack made. */
#ifndef CP_PRG_READ_H
#define CP_PRG_READ_H

#include "packer/media/stored.h"

bool cp_prg_is_packed(cp_span image);
/* For a split program, this reads the files beside it. */
bool cp_prg_read_packed(cp_ctx *ctx, cp_file image, cp_stored *out);

#endif
