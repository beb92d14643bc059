#include "packer/media/media.h"

#include "packer/media/cart/cart.h"
#include "packer/media/disk/disk.h"
#include "packer/media/prg/prg.h"

// clang-format off
const cp_medium *const cp_media[] = {
    &cp_easyflash,
    &cp_magic_desk,
    &cp_cart_8k,
    &cp_cart_16k,
    &cp_gmod2,
    &cp_c64gs,
    &cp_program,
    &cp_disk_medium,
    NULL,
};
// clang-format on
