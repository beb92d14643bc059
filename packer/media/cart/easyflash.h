/* easyflash.h: what an EasyFlash keeps at the end of bank 0: its flash driver, name and vectors. */
#ifndef CP_EASYFLASH_H
#define CP_EASYFLASH_H

#include "packer/media/cart/type.h"

enum { CP_EAPI_ADDRESS = 0xb800, CP_EAPI_SIZE = 0x300 };

/* Puts the driver and the name in. */
bool cp_easyflash_finish(cp_ctx *ctx, cp_rom *rom, const char *title);
/* Ends a bank with easyflash-vectors, whose imports `symbols` has. */
bool cp_easyflash_vectors(cp_ctx *ctx, cp_rom *rom, uint32_t bank, cp_symbols symbols);

#endif
