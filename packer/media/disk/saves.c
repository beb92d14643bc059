#include "packer/media/disk/saves.h"

#include <ctype.h>
#include <string.h>
#include <zlib.h>

enum { SHOWN_LETTERS = 7, FILE_OVERHEAD = 3, GENERATIONS = 3 };

/* Such as "SCORES-1A2B3C4DA". The digits tell apart what the first letters do not. */
static cp_span file_name(cp_ctx *ctx, const char *name, unsigned number, unsigned copy)
{
    const char *full = cp_format(ctx, "%s/%u", name, number);
    char *text = cp_format(ctx, "%-*.*s%08lX%c", SHOWN_LETTERS, SHOWN_LETTERS - 1, name,
                           crc32(0, (const Bytef *)full, (uInt)strlen(full)), 'A' + copy);
    for (char *letter = text; *letter; letter++)
        *letter = (char)(isalnum((uint8_t)*letter) ? toupper(*letter) : '-');
    return cp_text_span(text);
}

static size_t size_of(const cp_item *save)
{
    return save->range.end - save->range.start;
}

cp_span cp_disk_save_payload(cp_ctx *ctx, const cp_item *save)
{
    cp_buf payload = {0};
    cp_put_le(ctx, &payload, size_of(save), 2);
    cp_span name = file_name(ctx, save->name, save->save_number, 0);
    cp_put_span(ctx, &payload, cp_slice(name, 0, CP_D64_NAME_SIZE - 1));
    return cp_buf_span(payload);
}

cp_d64_file cp_disk_save_file(cp_ctx *ctx, const cp_item *save, unsigned copy, cp_span bytes)
{
    size_t size = size_of(save);
    uint8_t *content = CP_NEW(ctx, uint8_t, size + FILE_OVERHEAD);
    if (bytes.size) {
        memcpy(content + 1, bytes.data, CP_MIN(bytes.size, size));
        content[0] = content[size + 1] = 1;
    }
    return (cp_d64_file){.name = file_name(ctx, save->name, save->save_number, copy),
                         .type = CP_D64_PRG,
                         .content = {content, size + FILE_OVERHEAD}};
}

static unsigned generation_of(const cp_d64_file *file)
{
    if (!file || file->content.size <= FILE_OVERHEAD)
        return 0;
    uint8_t first = file->content.data[0], last = file->content.data[file->content.size - 2];
    return first == last && first <= GENERATIONS ? first : 0;
}

bool cp_disk_read_save(cp_ctx *ctx, const cp_d64 *disk, const char *name, unsigned number,
                       cp_span *bytes)
{
    const cp_d64_file *a = cp_d64_find(disk, file_name(ctx, name, number, 0));
    const cp_d64_file *b = cp_d64_find(disk, file_name(ctx, name, number, 1));
    unsigned first = generation_of(a), second = generation_of(b);
    if (!first && !second)
        return false;
    const cp_d64_file *newer = !first || second == first % GENERATIONS + 1 ? b : a;
    *bytes = cp_slice(newer->content, 1, newer->content.size - FILE_OVERHEAD);
    return true;
}
