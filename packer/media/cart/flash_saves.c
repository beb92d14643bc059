#include "packer/media/cart/flash_saves.h"

#include "packer/media/memory.h"
#include "packer/media/old_saves.h"

enum {
    SECTOR_SIZE = CP_SECTOR_BANKS * CP_CHIP_SIZE,
    SECTOR_MARK = 0x43,
    HEAD_SIZE = 9,
    USABLE_PAGES = 254, /* not the first, which marks the sector, nor the last */
};

static uint32_t pages_for(size_t size)
{
    return cp_align_up((uint32_t)size + HEAD_SIZE, CP_PAGE) / CP_PAGE;
}

void cp_flash_describe_save(cp_ctx *ctx, const cp_item *save, const void *user, cp_buf *out)
{
    (void)user;
    cp_put_le(ctx, out, cp_save_key(save), 4);
    cp_put_byte(ctx, out, pages_for(save->range.end - save->range.start));
}

static size_t offset_in_rom(const cp_rom *rom, size_t bank, size_t offset)
{
    return (bank + offset / CP_CHIP_SIZE) * rom->type->bank_size + offset % CP_CHIP_SIZE;
}

/* A reset can leave a second copy of a save that counts, so there must be room for one more. */
static bool check_room(cp_ctx *ctx, const cp_content *content, const cp_old_saves *old)
{
    uint32_t pages = 0, largest = 0, count = 0;
    const cp_old_save *kept = NULL;
    CP_EACH (item, content->items) {
        if (item->kind != CP_ITEM_SAVE) continue;
        if (!cp_match_save(ctx, old, item, &kept)) return false;
        pages += pages_for(item->range.end - item->range.start);
        largest = CP_MAX(largest, pages_for(item->range.end - item->range.start));
        count++;
    }
    CP_EACH (save, *old)
        if (!cp_is_listed(content, save)) pages += pages_for(save->bytes.size);
    pages += count > 1 ? largest : 0;
    if (pages <= USABLE_PAGES) return true;
    cp_error(ctx, content->place, "the saves take %u pages, and an EasyFlash has %d for them",
             pages, USABLE_PAGES);
    return cp_note(ctx,
                   "each takes %d bytes more than its size, in whole pages; the largest "
                   "counts twice, and old saves that the list no longer has count too",
                   HEAD_SIZE);
}

bool cp_flash_write_saves(cp_ctx *ctx, const cp_content *content, const cp_old_saves *old,
                          cp_rom *rom, uint32_t bank)
{
    if (!check_room(ctx, content, old)) return false;
    cp_buf sector = {0};
    cp_put(ctx, &sector, (const uint8_t[]){0, 0xff, SECTOR_MARK}, 3);
    CP_EACH (save, *old) {
        cp_fill(ctx, &sector, CP_BLANK, -sector.size % CP_PAGE);
        cp_put(ctx, &sector, (const uint8_t[]){(uint8_t)pages_for(save->bytes.size), 0, CP_BLANK},
               3);
        cp_put_le(ctx, &sector, save->bytes.size, 2);
        cp_put_le(ctx, &sector, save->key, 4);
        cp_put_span(ctx, &sector, save->bytes);
    }
    for (size_t at = 0; at < sector.size; at++)
        rom->bytes.data[offset_in_rom(rom, bank, at)] = sector.data[at];
    return true;
}

static const uint8_t *sector_at(cp_ctx *ctx, const cp_rom *rom, size_t bank)
{
    uint8_t *sector = CP_NEW(ctx, uint8_t, SECTOR_SIZE);
    for (size_t at = 0; at < SECTOR_SIZE; at++)
        sector[at] = rom->bytes.data[offset_in_rom(rom, bank, at)];
    return (sector[0] ^ sector[1]) == 0xff && sector[2] == SECTOR_MARK ? sector : NULL;
}

static void add_saves(cp_ctx *ctx, cp_span sector, const char *path, cp_old_saves *saves)
{
    cp_old_saves whole = {0};
    for (size_t at = CP_PAGE; at < sector.size && sector.data[at] && sector.data[at] != CP_BLANK;
         at += (size_t)sector.data[at] * CP_PAGE) {
        cp_reader in = {.bytes = cp_slice(sector, at, (size_t)sector.data[at] * CP_PAGE), .at = 3};
        const uint32_t size = cp_take_le(&in, 2), key = cp_take_le(&in, 4);
        const cp_span bytes = cp_take(&in, size);
        if (!sector.data[at + 1] && !in.overrun)
            CP_PUSH(ctx, whole, (cp_old_save){key, bytes, path});
    }
    /* The last with a key counts. Their order stays, so that a rebuild changes nothing. */
    for (size_t i = 0; i < whole.count; i++) {
        size_t later = i + 1;
        while (later < whole.count && whole.at[later].key != whole.at[i].key) later++;
        if (later == whole.count) cp_add_old_save(ctx, saves, whole.at[i]);
    }
}

bool cp_flash_saves_in(cp_ctx *ctx, cp_file file, cp_old_saves *saves, bool *known)
{
    cp_cart_image image;
    if (!cp_cart_is_ours(file.content)) return true;
    if (!cp_cart_open(ctx, file, &image))
        return cp_help(ctx, "it may hold saved games; move it away if it does not");
    if (image.rom.type->saves != CP_SAVES_IN_FLASH) return true;
    *known = true;
    const uint32_t bank = image.header.save_bank;
    if (!bank || bank + CP_FLASH_SAVE_BANKS > image.rom.type->max_banks) return true;
    const uint8_t *first = sector_at(ctx, &image.rom, bank);
    const uint8_t *second = sector_at(ctx, &image.rom, bank + CP_SECTOR_BANKS);
    const uint8_t *current =
        !first || (second && second[0] == (uint8_t)(first[0] + 1)) ? second : first;
    if (current) add_saves(ctx, (cp_span){current, SECTOR_SIZE}, file.path, saves);
    return true;
}
