#include "packer/media/disk/saves.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "packer/media/old_saves.h"
#include "packer/media/script.h"

/* A file's name is such as "SCORES-1A2B3C4DA": a hint for people, the key, and A or B. */
enum { HINT_SIZE = 7, KEY_SIZE = 8, STEM_SIZE = HINT_SIZE + KEY_SIZE, COPIES = 2 };
enum { FILE_OVERHEAD = 3, GENERATIONS = 3 };

static const char *stem_of(cp_ctx *ctx, const char *hint, uint32_t key)
{
    char *stem = cp_format(ctx, "%-*.*s%08X", HINT_SIZE, HINT_SIZE - 1, hint, key);
    for (char *letter = stem; *letter; letter++)
        *letter = (char)(isalnum((uint8_t)*letter) ? toupper(*letter) : '-');
    return stem;
}

static cp_span file_name(cp_ctx *ctx, const char *stem, unsigned copy)
{
    return cp_text_span(cp_format(ctx, "%.*s%c", STEM_SIZE, stem, 'A' + copy));
}

void cp_disk_describe_save(cp_ctx *ctx, const cp_item *save, const void *user, cp_buf *out)
{
    (void)user;
    cp_put(ctx, out, stem_of(ctx, save->name, cp_save_key(save)), STEM_SIZE);
}

static unsigned generation_of(const cp_d64_file *file)
{
    if (!file || file->content.size <= FILE_OVERHEAD) return 0;
    const uint8_t first = file->content.data[0], last = file->content.data[file->content.size - 2];
    return first == last && first <= GENERATIONS ? first : 0;
}

static bool key_in_name(cp_ctx *ctx, cp_span name, uint32_t *key)
{
    if (name.size != CP_D64_NAME_SIZE || name.data[HINT_SIZE - 1] != '-') return false;
    const char *digits = cp_copy(ctx, cp_slice(name, HINT_SIZE, KEY_SIZE));
    *key = (uint32_t)strtoul(digits, NULL, 16);
    return strspn(digits, "0123456789ABCDEF") == KEY_SIZE;
}

bool cp_disk_saves_in(cp_ctx *ctx, cp_file file, cp_old_saves *saves, bool *known)
{
    cp_d64 disk;
    if (!cp_is_d64(file.content)) return true;
    *known = true;
    if (!cp_d64_read(ctx, file, &disk)) return cp_note(ctx, "it may hold saved games");
    CP_EACH (entry, disk.files) {
        uint32_t key;
        if (!key_in_name(ctx, entry->name, &key)) continue;
        const char *stem = cp_copy(ctx, entry->name);
        const cp_d64_file *a = cp_d64_find(&disk, file_name(ctx, stem, 0));
        const cp_d64_file *b = cp_d64_find(&disk, file_name(ctx, stem, 1));
        const unsigned first = generation_of(a), second = generation_of(b);
        if (!first && !second) continue;
        const cp_span newer = (!first || second == first % GENERATIONS + 1 ? b : a)->content;
        const cp_span bytes = cp_slice(newer, 1, newer.size - FILE_OVERHEAD);
        cp_add_old_save(ctx, saves, (cp_old_save){key, bytes, file.path, entry->name});
    }
    return true;
}

/* `bytes` is what the file holds, or NULL if it was never saved. */
static void add_file(cp_ctx *ctx, cp_span name, const uint8_t *bytes, size_t size, cp_d64 *disk)
{
    uint8_t *content = CP_NEW(ctx, uint8_t, size + FILE_OVERHEAD);
    if (bytes) {
        memcpy(content + 1, bytes, size);
        content[0] = content[size + 1] = 1;
    }
    CP_PUSH(ctx, disk->files, (cp_d64_file){name, CP_D64_PRG, {content, size + FILE_OVERHEAD}});
}

bool cp_disk_save_files(cp_ctx *ctx, const cp_content *content, unsigned side,
                        const cp_old_saves *old, cp_d64 *disk)
{
    CP_EACH (item, content->items) {
        if (item->kind != CP_ITEM_SAVE || (side != CP_ALL_SIDES && item->side != side)) continue;
        const size_t size = item->range.end - item->range.start;
        const cp_old_save *kept;
        if (!cp_match_save(ctx, old, item, &kept)) return false;
        const char *stem = stem_of(ctx, item->name, cp_save_key(item));
        for (unsigned copy = 0; copy < COPIES; copy++)
            add_file(ctx, file_name(ctx, stem, copy), kept && !copy ? kept->bytes.data : NULL, size,
                     disk);
    }
    CP_EACH (save, *old) {
        if ((side && side != CP_ALL_SIDES) || cp_is_listed(content, save)) continue;
        const char *hint = save->label.size ? cp_copy(ctx, save->label) : "";
        add_file(ctx, file_name(ctx, stem_of(ctx, hint, save->key), 0), save->bytes.data,
                 save->bytes.size, disk);
    }
    return true;
}
