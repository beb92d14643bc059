/* mover.h: a program file that moves its parts to their addresses and jumps to one of them. */
#ifndef CP_PRG_MOVER_H
#define CP_PRG_MOVER_H

#include "formats/prg.h"
#include "packer/media/memory.h"

typedef CP_VEC(cp_prg) cp_parts;

typedef struct {
    cp_parts parts;    /* in any order, without overlaps; the stack's from $0130 on must be free */
    uint32_t start;    /* where to jump */
    uint32_t address;  /* at which the result loads, and is entered */
    cp_span trailer;   /* ends the file, for cp_mover_read */
    cp_place place;
} cp_mover_opts;

bool cp_mover_write(cp_ctx *ctx, const cp_mover_opts *opts, cp_buf *out);

/* Does what the mover would to `memory`, which has CP_MEMORY_SIZE bytes. False if the program,
 * given without its trailer, is not one that cp_mover_write made. */
bool cp_mover_read(cp_prg program, uint8_t *memory);

#endif
