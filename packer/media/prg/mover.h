/* mover.h: a program file that moves its parts to their addresses and jumps to one of them. */
#ifndef CP_PRG_MOVER_H
#define CP_PRG_MOVER_H

#include "formats/prg.h"
#include "packer/media/memory.h"
#include "packer/media/start.h"

typedef CP_VEC(cp_prg) cp_parts;

static inline cp_range cp_part_range(const cp_prg *part)
{
    return (cp_range){part->address, part->address + (uint32_t)part->bytes.size};
}

void cp_sort_parts(cp_parts parts);

/* What a program must put in memory before the start stub runs. */
typedef struct {
    cp_parts parts; /* in any order, without overlaps; the stub is one of them */
    cp_start_stub stub;
    cp_span trailer; /* ends the file */
    cp_place place;
} cp_prg_image;

/* Appends the machine code that, loaded and entered at `address`, moves the parts and jumps to
 * `start`. */
bool cp_mover_write(cp_ctx *ctx, const cp_prg_image *image, uint32_t address, uint32_t start,
                    cp_buf *out);

/* Does what the mover would to `memory`, which has CP_MEMORY_SIZE bytes. False if the program,
 * given without its trailer, is not one that cp_mover_write made. */
bool cp_mover_read(cp_prg program, uint8_t *memory);

#endif
