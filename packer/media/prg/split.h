/* split.h: a program whose later loads are files beside it, which the disk's KERNAL loader reads.
 */
#ifndef CP_PRG_SPLIT_H
#define CP_PRG_SPLIT_H

#include "packer/media/prg/mover.h"

/* Adds the files to `layout`, and to `image` that loader and what is in memory at the start. */
bool cp_split_pack(cp_ctx *ctx, cp_content *content, cp_prg_image *image, cp_layout *layout);
/* Finds the loads in the files beside the program at `path`. */
bool cp_split_read(cp_ctx *ctx, const char *path, cp_stored *out);

#endif
