#include "packer/media/cart/easyflash.h"

#include <string.h>

#include "packer/media/memory.h"

enum { NAME_ADDRESS = 0xbb00, NAME_SIZE = 16 };

static void place(cp_rom *rom, uint32_t address, cp_span bytes)
{
    memcpy(rom->bytes.data + address - CP_ROM_START, bytes.data, bytes.size);
}

/* Menus show it in the mixed-case character set. */
static cp_span name_block(cp_ctx *ctx, const char *title)
{
    static const char tag[] = "ef-nAME:";
    cp_buf block = {0};
    cp_put_span(ctx, &block, cp_text_span(tag));
    uint8_t *name = cp_fill(ctx, &block, 0, NAME_SIZE);
    cp_reader in = {.bytes = cp_text_span(title)};
    for (size_t i = 0; i < NAME_SIZE && cp_left(&in); i++) {
        const uint32_t character = cp_take_character(&in);
        if (character >= 'a' && character <= 'z')
            name[i] = (uint8_t)(character - 'a' + 'A');
        else if (character >= 'A' && character <= 'Z')
            name[i] = (uint8_t)(character - 'A' + 'a');
        else
            name[i] = character >= ' ' && character <= ']' ? (uint8_t)character : '?';
    }
    return cp_buf_span(block);
}

bool cp_easyflash_vectors(cp_ctx *ctx, cp_rom *rom, uint32_t bank, cp_symbols symbols)
{
    static const char *const modules[] = {"easyflash-vectors", NULL};
    cp_link_opts opts = {modules, .symbols = symbols, .measure = true};
    cp_linked linked;
    if (!cp_link(ctx, &opts, &linked)) return false;
    opts = (cp_link_opts){modules, CP_MEMORY_SIZE - linked.size, .symbols = symbols};
    if (!cp_link(ctx, &opts, &linked)) return false;
    place(rom, CP_ROM_START + (bank + 1) * rom->type->bank_size - linked.size, linked.bytes);
    return true;
}

bool cp_easyflash_finish(cp_ctx *ctx, cp_rom *rom, const char *title)
{
    static const char *const modules[] = {"easyflash-driver", NULL};
    cp_linked driver;
    if (!cp_link(ctx, &(cp_link_opts){modules, CP_EAPI_ADDRESS}, &driver)) return false;
    place(rom, CP_EAPI_ADDRESS, driver.bytes);
    place(rom, NAME_ADDRESS, name_block(ctx, title));
    return true;
}
