/* blocks.h: turn entries into the blocks of memory that they take. */
#ifndef CP_BLOCKS_H
#define CP_BLOCKS_H

#include "formats/base/c64.h"
#include "packer/project/project.h"

enum {
    CP_VIC_BANK_SIZE = 0x4000,
    CP_ROM_BANK_SIZE = 0x2000,
};

/* Makes the blocks of an entry that has its asset, and checks those that are pinned. */
bool cp_add_entry_blocks(cp_ctx *ctx, cp_project *project, cp_entry *entry);
CP_NEVER_NULL cp_block *cp_add_block(cp_ctx *ctx, cp_project *project, cp_block block);
/* The block of an entry's plane, its owner's if it is shared, or NULL if the plane is dropped. */
cp_block *cp_plane_block(const cp_entry *entry, const cp_plane *plane);
/* The filter that a block's plane is stored with: none where the loader cannot undo it, or
 * where the codec is chosen for speed. */
cp_filter_id cp_block_filter(const cp_block *block);
/* The first part of `range` where the VIC-II sees the character ROM; empty if there is none. */
cp_range cp_rom_shadow(cp_range range);

#endif
