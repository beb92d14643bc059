#include "formats/crt.h"

#include <string.h>

enum { HEADER_SIZE = 64, CHIP_HEADER_SIZE = 16, NAME_SIZE = 32, VERSION = 0x0100, FLASH = 2 };

static const char magic[] = "C64 CARTRIDGE   ";

bool cp_is_crt(cp_span content)
{
    return cp_starts_with(content, magic);
}

static bool read_chip(cp_ctx *ctx, cp_reader *in, cp_crt *out)
{
    const bool named = cp_starts_with(cp_take(in, 4), "CHIP");
    const uint32_t length = cp_take_be(in, 4);
    cp_crt_chip chip = {.is_flash = cp_take_be(in, 2) == FLASH};
    chip.bank = (uint16_t)cp_take_be(in, 2);
    chip.address = (uint16_t)cp_take_be(in, 2);
    const uint32_t size = cp_take_be(in, 2);
    chip.bytes = cp_take(in, size);
    if (length > CHIP_HEADER_SIZE + size) cp_take(in, length - CHIP_HEADER_SIZE - size);
    CP_PUSH(ctx, out->chips, chip);
    return named && !in->overrun;
}

bool cp_crt_read(cp_ctx *ctx, cp_file file, cp_crt *out)
{
    if (!cp_is_crt(file.content)) return cp_error(ctx, cp_in(file.path), "not a CRT image");
    cp_reader in = {.bytes = file.content};
    cp_take(&in, strlen(magic));
    const uint32_t header_size = cp_take_be(&in, 4);
    cp_take(&in, 2);
    *out = (cp_crt){.hardware = (uint16_t)cp_take_be(&in, 2)};
    out->exrom_high = cp_take_byte(&in);
    out->game_high = cp_take_byte(&in);
    cp_take(&in, 6);
    out->name = cp_copy(ctx, cp_take(&in, NAME_SIZE));
    if (header_size > HEADER_SIZE) cp_take(&in, header_size - HEADER_SIZE);
    if (in.overrun) return cp_error(ctx, cp_in(file.path), "the CRT image ends within its header");
    while (cp_left(&in)) {
        const size_t at = in.at;
        if (!read_chip(ctx, &in, out))
            return cp_error(ctx, cp_in(file.path), "the chip at offset %zu is cut or damaged", at);
    }
    return true;
}

cp_span cp_crt_write(cp_ctx *ctx, const cp_crt *crt)
{
    cp_buf out = {0};
    cp_put_span(ctx, &out, cp_text_span(magic));
    cp_put_be(ctx, &out, HEADER_SIZE, 4);
    cp_put_be(ctx, &out, VERSION, 2);
    cp_put_be(ctx, &out, crt->hardware, 2);
    cp_put_byte(ctx, &out, crt->exrom_high);
    cp_put_byte(ctx, &out, crt->game_high);
    cp_fill(ctx, &out, 0, 6);
    cp_put_span(ctx, &out, cp_slice(cp_text_span(crt->name), 0, NAME_SIZE));
    cp_fill(ctx, &out, 0, HEADER_SIZE - out.size);
    CP_EACH (chip, crt->chips) {
        cp_put_span(ctx, &out, cp_text_span("CHIP"));
        cp_put_be(ctx, &out, CHIP_HEADER_SIZE + chip->bytes.size, 4);
        cp_put_be(ctx, &out, chip->is_flash ? FLASH : 0, 2);
        cp_put_be(ctx, &out, chip->bank, 2);
        cp_put_be(ctx, &out, chip->address, 2);
        cp_put_be(ctx, &out, chip->bytes.size, 2);
        cp_put_span(ctx, &out, chip->bytes);
    }
    return cp_buf_span(out);
}
