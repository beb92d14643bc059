/* cart.h: the cartridge media. */
#ifndef CP_CART_H
#define CP_CART_H

#include "packer/media/media.h"

extern const cp_medium cp_easyflash, cp_magic_desk, cp_cart_8k, cp_cart_16k, cp_gmod2, cp_c64gs;

#endif
