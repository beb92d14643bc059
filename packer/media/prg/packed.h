/* packed.h: a program that holds its entries packed, and the loader that unpacks them. */
#ifndef CP_PRG_PACKED_H
#define CP_PRG_PACKED_H

#include "packer/media/prg/mover.h"

extern const cp_loader_parts cp_prg_loader;

/* Appends the machine code that, loaded and entered at `address`, boots the game. */
bool cp_prg_pack(cp_ctx *ctx, cp_content *content, uint32_t address, cp_buf *out, uint32_t *excess);

uint64_t cp_prg_load_cycles(const cp_content *content, const cp_packed *packed);
bool cp_prg_is_packed(cp_span image);
bool cp_prg_read_packed(cp_ctx *ctx, cp_file image, cp_stored *out);

#endif
