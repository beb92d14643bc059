/* packed.h: a program that holds its entries packed, and the loader that unpacks them. */
#ifndef CP_PRG_PACKED_H
#define CP_PRG_PACKED_H

#include "packer/media/prg/mover.h"

/* These end the file, after the addresses of the spans and of the directory. */
#define CP_PACKED_SIGNATURE "CP\1"
#define CP_SPLIT_SIGNATURE "CS\1"

extern const cp_loader_parts cp_prg_loader;

/* Adds the loader, the packed entries and the start stub to `image`. `later` is a loader that is
 * to stay resident in place of this one, or NULL. */
bool cp_prg_pack(cp_ctx *ctx, cp_content *content, const cp_loader_image *later,
                 cp_prg_image *image, uint32_t *excess);

uint64_t cp_prg_load_cycles(const cp_content *content, const cp_packed *packed);

#endif
