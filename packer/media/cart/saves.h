/* saves.h: saved games on cartridges: in an EasyFlash's flash, a GMod2's EEPROM or on a disk. */
#ifndef CP_CART_SAVES_H
#define CP_CART_SAVES_H

#include "packer/media/cart/type.h"

/* Checks that the list's saves fit, and tells `opts` how to describe them. */
bool cp_cart_plan_saves(cp_ctx *ctx, const cp_cart_type *type, const cp_content *content,
                        cp_script_opts *opts);

/* Brings in the saves of --keep-saves and of the earlier output: into the ROM from `save_bank` on,
 * or into a file beside the output, which is added to out->files. */
bool cp_cart_carry_saves(cp_ctx *ctx, const cp_content *content, cp_rom *rom, uint32_t save_bank,
                         cp_layout *out);

#endif
