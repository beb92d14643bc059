/* flash_saves.h: saves in an EasyFlash's low chip, as runtime/loader/cart/easyflash-save.s has
 * them. */
#ifndef CP_FLASH_SAVES_H
#define CP_FLASH_SAVES_H

#include "packer/media/cart/type.h"

enum { CP_FLASH_SAVE_BANKS = 2 * CP_SECTOR_BANKS };

void cp_flash_describe_save(cp_ctx *ctx, const cp_item *save, const void *user, cp_buf *out);
/* Starts the sector at `bank` with the old saves. Refuses saves that could not all be held. */
bool cp_flash_write_saves(cp_ctx *ctx, const cp_content *content, const cp_old_saves *old,
                          cp_rom *rom, uint32_t bank);
bool cp_flash_saves_in(cp_ctx *ctx, cp_file file, cp_old_saves *saves, bool *known);

#endif
