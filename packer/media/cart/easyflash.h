/* easyflash.h: what an EasyFlash keeps at the end of bank 0: its flash driver, name and vectors. */
#ifndef CP_EASYFLASH_H
#define CP_EASYFLASH_H

#include "packer/media/cart/type.h"

enum { CP_EAPI_ADDRESS = 0xb800, CP_EAPI_SIZE = 0x300 };

/* `boot` is the link that holds easyflash-boot. */
bool cp_easyflash_finish(cp_ctx *ctx, cp_rom *rom, const cp_linked *boot, const char *title);

#endif
