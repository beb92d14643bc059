#include "packer/media/cart/cart.h"
#include "packer/media/cart/eeprom_saves.h"
#include "packer/media/cart/flash_saves.h"
#include "packer/media/disk/companion.h"

static const char *const type_names[] = {"easyflash", "magicdesk", "8k", "16k",
                                         "gmod2",     "c64gs",     NULL};

const cp_option cp_cart_options[] = {
    {"type", CP_CHOICE, "the cartridge's hardware; easyflash if not given", .choices = type_names},
    CP_KEEP_SAVES_OPTION,
    {0},
};

static const char *const modules[] = {"loader-guard-rom", "cart-medium", NULL};
static const char *const rom_modules[] = {"loader-map-table", "cart-map", NULL};

static const char *const flash_modules[] = {"easyflash-save", NULL};
static const char *const eeprom_modules[] = {"gmod2-save", NULL};

static const cp_loader_parts with_flash = {modules, flash_modules, rom_modules};
static const cp_loader_parts with_eeprom = {modules, eeprom_modules, rom_modules};
static const cp_loader_parts with_disk = {modules, cp_disk_companion_modules, rom_modules};

static const cp_loader_parts *const flash_loaders[] = {&with_flash, NULL};
static const cp_loader_parts *const eeprom_loaders[] = {&with_eeprom, NULL};
static const cp_loader_parts *const disk_loaders[] = {&with_disk, NULL};

static const cp_cart_type easyflash = {
    .title = "an EasyFlash",
    .hardware = 32,
    .exrom_high = true,
    .is_flash = true,
    .bank_size = 0x4000,
    .first_bank_size = 0x3800,
    .min_banks = 1,
    .max_banks = 64,
    .on = {0xde02, 7},
    .off = {0xde02, 4},
    .saves = CP_SAVES_IN_FLASH,
};

static const cp_cart_type magic_desk = {
    .title = "a Magic Desk cartridge",
    .hardware = 19,
    .game_high = true,
    .bank_size = 0x2000,
    .first_bank_size = 0x2000,
    .min_banks = 4,
    .max_banks = 128,
    .pads_to_power_of_two = true,
    .off = {0xde00, 0x80},
};

static const cp_cart_type plain_8k = {
    .title = "an 8K cartridge",
    .game_high = true,
    .bank_size = 0x2000,
    .first_bank_size = 0x2000,
    .min_banks = 1,
    .max_banks = 1,
};

static const cp_cart_type plain_16k = {
    .title = "a 16K cartridge",
    .bank_size = 0x4000,
    .first_bank_size = 0x4000,
    .min_banks = 1,
    .max_banks = 1,
};

static const cp_cart_type gmod2 = {
    .title = "a GMod2",
    .hardware = 60,
    .game_high = true,
    .is_flash = true,
    .bank_size = 0x2000,
    .first_bank_size = 0x2000,
    .min_banks = 64,
    .max_banks = 64,
    .off = {0xde00, 0x40},
    .saves = CP_SAVES_IN_EEPROM,
};

static const cp_cart_type c64gs = {
    .title = "a C64GS cartridge",
    .hardware = 15,
    .game_high = true,
    .bank_size = 0x2000,
    .first_bank_size = 0x2000,
    .min_banks = 64,
    .max_banks = 64,
    .bank_in_address = true,
    .off = {0xde00, 0},
};

#define CARTRIDGE(name, loaders, type, saves_in)                                                   \
    {                                                                                              \
        name, "cart", cp_cart_load_cycles, cp_cart_lay_out, cp_is_crt, cp_cart_read, loaders,      \
            &(type), saves_in                                                                      \
    }

const cp_medium cp_easyflash = CARTRIDGE("easyflash", flash_loaders, easyflash, cp_flash_saves_in);
const cp_medium cp_magic_desk = CARTRIDGE("magicdesk", disk_loaders, magic_desk, NULL);
const cp_medium cp_cart_8k = CARTRIDGE("8k", disk_loaders, plain_8k, NULL);
const cp_medium cp_cart_16k = CARTRIDGE("16k", disk_loaders, plain_16k, NULL);
const cp_medium cp_gmod2 = CARTRIDGE("gmod2", eeprom_loaders, gmod2, cp_eeprom_saves_in);
const cp_medium cp_c64gs = CARTRIDGE("c64gs", disk_loaders, c64gs, NULL);
