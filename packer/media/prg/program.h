/* program.h: a list as one stretch of machine code that boots the game. */
#ifndef CP_PRG_PROGRAM_H
#define CP_PRG_PROGRAM_H

#include "packer/media/prg/mover.h"

typedef enum {
    CP_START_BY_RUN,
    CP_START_BY_LOAD,
    CP_START_BY_SYS, /* at its first byte; it lies as high as LOAD allows */
} cp_program_start;

/* With --split, also adds the files of the overlays to `layout`. */
bool cp_make_program(cp_ctx *ctx, cp_content *content, cp_program_start start, cp_layout *layout,
                     cp_prg *out);

#endif
