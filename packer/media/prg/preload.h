/* preload.h: the bytes of a program that the mover puts in place as they are, not the loader. */
#ifndef CP_PRG_PRELOAD_H
#define CP_PRG_PRELOAD_H

#include "packer/media/prg/mover.h"

/* Cuts off what the boot has for the stack's page and the KERNAL's variables above it, where the
 * loader cannot work, and marks that preloaded. With `keeps_vectors`, drops filler from where the
 * KERNAL has its vectors and settings. */
bool cp_preload_low_memory(cp_ctx *ctx, cp_content *content, bool keeps_vectors);
/* Adds the streams that are marked. */
void cp_add_preloaded(cp_ctx *ctx, const cp_content *content, cp_prg_image *image);

/* Whether the boot's streams are all that the list has, and none is for a place that the mover
 * cannot reach: colour RAM, the zero page, the vectors. */
bool cp_is_plain(cp_ctx *ctx, const cp_content *content);
/* Those streams, in the order of their addresses. */
cp_parts cp_plain_parts(cp_ctx *ctx, const cp_content *content);
/* The image of such a list without any loader. */
bool cp_plain_image(cp_ctx *ctx, const cp_content *content, cp_prg_image *image);

#endif
