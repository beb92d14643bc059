#include "packer/media/cart/eeprom_saves.h"

#include "packer/media/old_saves.h"
#include "packer/media/script.h"

enum { EEPROM_SIZE = 2048, WORD = 2, HEAD_SIZE = 8, BLANK = 0xff };

static uint32_t copy_size(size_t size)
{
    return HEAD_SIZE + cp_align_up((uint32_t)size, WORD) + WORD;
}

static uint32_t size_of(const cp_item *save)
{
    return save->range.end - save->range.start;
}

/* The bytes that both copies of the saves before `end` take. */
static size_t taken_before(const cp_content *content, const cp_item *end)
{
    size_t taken = 0;
    for (const cp_item *item = content->items.at; item < end && taken <= UINT16_MAX; item++)
        if (item->kind == CP_ITEM_SAVE) taken += 2 * (size_t)copy_size(size_of(item));
    return taken;
}

void cp_eeprom_describe_save(cp_ctx *ctx, const cp_item *save, const void *content, cp_buf *out)
{
    const size_t first = taken_before(content, save);
    cp_put_le(ctx, out, cp_save_key(save), 4);
    cp_put_le(ctx, out, first / WORD, 2);
    cp_put_le(ctx, out, (first + copy_size(size_of(save))) / WORD, 2);
}

static uint32_t sums_of(cp_span bytes)
{
    uint32_t first = 0, second = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        first = (first & 0xff) + bytes.data[i];
        second = (second + (first & 0xff) + (first >> 8)) & 0xff;
    }
    return second << 8 | (first & 0xff);
}

static void put_copy(cp_ctx *ctx, const cp_old_save *save, cp_buf *out)
{
    cp_put_le(ctx, out, 0xff00, WORD);
    const size_t start = out->size;
    cp_put_le(ctx, out, save->bytes.size, 2);
    cp_put_le(ctx, out, save->key, 4);
    cp_put_span(ctx, out, save->bytes);
    cp_fill(ctx, out, 0, out->size % WORD);
    cp_put_le(ctx, out, sums_of(cp_slice(cp_buf_span(*out), start, SIZE_MAX)), WORD);
}

bool cp_eeprom_write_saves(cp_ctx *ctx, const cp_content *content, const cp_old_saves *old,
                           cp_span *image)
{
    cp_buf out = {0};
    CP_EACH (item, content->items) {
        const cp_old_save *kept = NULL;
        if (item->kind != CP_ITEM_SAVE || out.size > UINT16_MAX) continue;
        if (!cp_match_save(ctx, old, item, &kept)) return false;
        if (kept) put_copy(ctx, kept, &out);
        cp_fill(ctx, &out, BLANK, (size_t)copy_size(size_of(item)) * (kept ? 1 : 2));
    }
    CP_EACH (save, *old)
        if (!cp_is_listed(content, save)) put_copy(ctx, save, &out);
    if (out.size > EEPROM_SIZE) {
        cp_error(ctx, content->place, "the saves take %zu bytes more than a GMod2's EEPROM has",
                 out.size - EEPROM_SIZE);
        return cp_note(ctx,
                       "it has %d; each save is kept twice, with %u bytes more, and old saves "
                       "that the list no longer has are kept once",
                       EEPROM_SIZE, copy_size(0));
    }
    cp_fill(ctx, &out, BLANK, EEPROM_SIZE - out.size);
    *image = cp_buf_span(out);
    return true;
}

/* The generation of the whole copy at `at`, or -1. */
static int read_copy(cp_file file, size_t at, cp_old_save *save)
{
    cp_reader in = {.bytes = cp_slice(file.content, at, SIZE_MAX)};
    const uint8_t generation = cp_take_byte(&in), inverse = cp_take_byte(&in);
    const uint32_t size = cp_take_le(&in, 2), key = cp_take_le(&in, 4);
    *save = (cp_old_save){key, cp_take(&in, size), file.path};
    cp_take(&in, size % WORD);
    if ((generation ^ inverse) != 0xff || !size || in.overrun) return -1;
    const uint32_t sums = sums_of(cp_slice(in.bytes, WORD, in.at - WORD));
    return sums == cp_take_le(&in, WORD) && !in.overrun ? generation : -1;
}

bool cp_eeprom_saves_in(cp_ctx *ctx, cp_file file, cp_old_saves *saves, bool *known)
{
    if (file.content.size != EEPROM_SIZE) return true;
    *known = true;
    for (size_t at = 0; at < EEPROM_SIZE;) {
        cp_old_save first, second;
        const int generation = read_copy(file, at, &first);
        at += generation < 0 ? WORD : copy_size(first.bytes.size);
        if (generation < 0) continue;
        const bool is_newer =
            read_copy(file, at, &second) == (uint8_t)(generation + 1) && second.key == first.key;
        cp_add_old_save(ctx, saves, is_newer ? second : first);
    }
    return true;
}
