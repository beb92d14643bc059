/* A cartridge's ROM to a CRT file and back. */
#include <string.h>

#include "packer/media/cart/type.h"

enum { FIRST_CHIP = 0x50, SIGNATURE_OFFSET = 9, FORMAT = 1 };

static const char signature[] = "c64pack";

static uint32_t gap_of(const cp_cart_type *type)
{
    return type->bank_size - type->first_bank_size;
}

cp_position cp_rom_position(const cp_cart_type *type, uint32_t offset)
{
    if (offset >= type->first_bank_size) offset += gap_of(type);
    return offset / type->bank_size << 16 | (CP_ROM_START + offset % type->bank_size);
}

uint32_t cp_rom_offset(const cp_cart_type *type, cp_position position)
{
    const uint32_t bank = position >> 16, within = (position & 0xffff) - CP_ROM_START;
    if (within >= (bank ? type->bank_size : type->first_bank_size)) return UINT32_MAX;
    return bank ? bank * type->bank_size + within - gap_of(type) : within;
}

uint32_t cp_rom_banks(const cp_cart_type *type, uint32_t end)
{
    return (cp_rom_position(type, end - 1) >> 16) + 1;
}

static const char *ascii_of(cp_ctx *ctx, const char *title)
{
    cp_buf name = {0};
    for (cp_reader in = {.bytes = cp_text_span(title)}; cp_left(&in);) {
        const uint32_t character = cp_take_character(&in);
        cp_put_byte(ctx, &name, character >= ' ' && character <= '~' ? character : '?');
    }
    return cp_buf_text(ctx, &name);
}

cp_span cp_rom_to_crt(cp_ctx *ctx, const cp_rom *rom, const char *title)
{
    const cp_cart_type *type = rom->type;
    cp_crt crt = {type->hardware, type->exrom_high, type->game_high, ascii_of(ctx, title)};
    const uint32_t chip_size = type->max_banks == 1 ? type->bank_size : CP_CHIP_SIZE;
    for (uint32_t at = 0; at < rom->bytes.size; at += chip_size)
        CP_PUSH(ctx, crt.chips,
                (cp_crt_chip){(uint16_t)(at / type->bank_size),
                              (uint16_t)(CP_ROM_START + at % type->bank_size), type->is_flash,
                              cp_slice(cp_buf_span(rom->bytes), at, chip_size)});
    return cp_crt_write(ctx, &crt);
}

static const cp_medium *medium_of(const cp_crt *crt)
{
    for (const cp_medium *const *medium = cp_media; *medium; medium++) {
        if ((*medium)->read != cp_cart_read) continue;
        const cp_cart_type *type = (*medium)->details;
        if (type->hardware == crt->hardware && (crt->hardware || type->game_high == crt->game_high))
            return *medium;
    }
    return NULL;
}

/* Emulators leave blank chips out when they write a cartridge back. */
static cp_rom rom_of(cp_ctx *ctx, const cp_cart_type *type, const cp_crt *crt)
{
    cp_rom rom = {type};
    cp_fill(ctx, &rom.bytes, CP_BLANK, (size_t)type->max_banks * type->bank_size);
    CP_EACH (chip, crt->chips) {
        const size_t at = (size_t)chip->bank * type->bank_size + (chip->address & CP_CHIP_SIZE);
        if (chip->bytes.size && at + chip->bytes.size <= rom.bytes.size)
            memcpy(rom.bytes.data + at, chip->bytes.data, chip->bytes.size);
    }
    return rom;
}

bool cp_cart_is_ours(cp_span content)
{
    cp_reader in = {.bytes = content};
    cp_take(&in, FIRST_CHIP + SIGNATURE_OFFSET);
    return cp_is_crt(content) && cp_starts_with(cp_take(&in, strlen(signature)), signature);
}

bool cp_cart_open(cp_ctx *ctx, cp_file file, cp_cart_image *out)
{
    cp_crt crt;
    if (!cp_crt_read(ctx, file, &crt)) return false;
    *out = (cp_cart_image){crt, medium_of(&crt), ascii_of(ctx, crt.name)};
    if (out->medium) out->rom = rom_of(ctx, out->medium->details, &crt);
    cp_reader in = {.bytes = cp_buf_span(out->rom.bytes)};
    cp_take(&in, SIGNATURE_OFFSET);
    if (!out->medium || !cp_starts_with(cp_take(&in, strlen(signature)), signature))
        return cp_error(ctx, cp_in(file.path), "c64pack did not make this cartridge");
    if (cp_take_byte(&in) != FORMAT)
        return cp_error(ctx, cp_in(file.path), "a later c64pack made this cartridge");
    out->header.directory = cp_take_le(&in, 2);
    out->header.names = cp_take_le(&in, CP_POSITION_SIZE);
    out->header.names_size = cp_take_le(&in, 2);
    out->header.first_rom_bank = cp_take_byte(&in);
    out->header.save_bank = cp_take_byte(&in);
    return true;
}

static cp_span from(cp_span loads, const cp_cart_type *type, cp_position position)
{
    return cp_slice(loads, cp_rom_offset(type, position), loads.size);
}

static const char *summary_of(cp_ctx *ctx, const cp_crt *crt)
{
    size_t size = 0;
    uint32_t banks = 0;
    CP_EACH (chip, crt->chips) {
        size += chip->bytes.size;
        banks = CP_MAX(banks, chip->bank + 1U);
    }
    return cp_format(ctx, "hardware %u, banks %u, chips %zu, bytes %zu\n", crt->hardware, banks,
                     crt->chips.count, size);
}

bool cp_cart_read(cp_ctx *ctx, cp_file file, cp_stored *out)
{
    cp_cart_image image;
    if (!cp_cart_open(ctx, file, &image)) return false;
    const cp_cart_type *type = image.rom.type;
    const cp_span rom = cp_buf_span(image.rom.bytes);
    cp_buf joined = {0};
    cp_put_span(ctx, &joined, cp_slice(rom, 0, type->first_bank_size));
    cp_put_span(ctx, &joined, cp_slice(rom, type->bank_size, rom.size));
    const cp_span loads = cp_buf_span(joined);

    *out = (cp_stored){image.medium->name, image.title, .summary = summary_of(ctx, &image.crt)};
    out->names = cp_slice(from(loads, type, image.header.names), 0, image.header.names_size);
    cp_reader list = {.bytes =
                          cp_slice(from(loads, type, image.header.directory), 0, CP_CHIP_SIZE)};
    for (cp_directory_block block; cp_directory_take(&list, &block);) {
        cp_reader positions = {.bytes = from(loads, type, block.offset)};
        for (uint16_t i = 0; i < block.count; i++)
            CP_PUSH(ctx, out->loads,
                    (cp_stored_load){(uint16_t)(block.first_id + i),
                                     from(loads, type, cp_take_le(&positions, CP_POSITION_SIZE))});
    }
    for (size_t bank = image.header.first_rom_bank; bank < type->max_banks; bank++)
        CP_PUSH(ctx, out->rom_banks, cp_slice(rom, bank * type->bank_size, CP_CHIP_SIZE));
    return true;
}
