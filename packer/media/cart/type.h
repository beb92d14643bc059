/* type.h: what tells the cartridge types apart, and the ROM that they all have. */
#ifndef CP_CART_TYPE_H
#define CP_CART_TYPE_H

#include "formats/base/c64.h"
#include "formats/crt.h"
#include "packer/media/directory.h"

enum {
    CP_CHIP_SIZE = 0x2000,
    CP_BLANK = 0xff,
    CP_SECTOR_BANKS = 8, /* that an EasyFlash erases at once */
};

typedef enum { CP_SAVES_ON_DISK, CP_SAVES_IN_FLASH, CP_SAVES_IN_EEPROM } cp_save_store;

typedef struct {
    uint16_t address; /* 0 if there is none */
    uint8_t value;
} cp_cart_write;

typedef struct {
    const char *title; /* for messages */
    uint16_t hardware; /* the CRT's number for it */
    bool exrom_high, game_high, is_flash;
    uint32_t bank_size;
    uint32_t first_bank_size; /* what bank 0 has for the boot and for loads */
    uint32_t min_banks, max_banks;
    bool pads_to_power_of_two;
    bool bank_in_address;
    cp_cart_write on, off;
    cp_save_store saves;
} cp_cart_type;

/* All banks, one after the other. Loads count their offsets without the part of bank 0 that
 * first_bank_size leaves out. */
typedef struct {
    const cp_cart_type *type;
    cp_buf bytes;
} cp_rom;

/* The fields that follow the cartridge's signature in cart-boot.s. */
typedef struct {
    uint32_t directory;
    cp_position names;
    uint32_t names_size, first_rom_bank, save_bank;
} cp_cart_header;

cp_position cp_rom_position(const cp_cart_type *type, uint32_t offset);
/* UINT32_MAX if the position is not one that a load can have. */
uint32_t cp_rom_offset(const cp_cart_type *type, cp_position position);
/* The banks that the offsets below `end` need. */
uint32_t cp_rom_banks(const cp_cart_type *type, uint32_t end);

cp_span cp_rom_to_crt(cp_ctx *ctx, const cp_rom *rom, const char *title);

typedef struct {
    cp_crt crt;
    const cp_medium *medium;
    const char *title;
    cp_rom rom;
    cp_cart_header header;
} cp_cart_image;

/* Whether a file, which may be damaged further on, starts as c64pack's cartridges do. */
bool cp_cart_is_ours(cp_span content);
/* Refuses a cartridge that c64pack did not make. */
bool cp_cart_open(cp_ctx *ctx, cp_file file, cp_cart_image *out);
bool cp_cart_read(cp_ctx *ctx, cp_file file, cp_stored *out);
bool cp_cart_lay_out(cp_ctx *ctx, const cp_medium *medium, cp_content *content, cp_layout *out);
uint64_t cp_cart_load_cycles(const cp_content *content, const cp_packed *packed);

#endif
