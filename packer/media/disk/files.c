#include "packer/media/disk/files.h"

enum { MAX_OFFSET = 0xffff };

static void join_up_to(cp_data_files *data, size_t limit)
{
    size_t size = 0;
    data->count = data->blocks = 0;
    CP_EACH (string, data->script->strings) {
        if (string->side != data->side) continue;
        if (!data->count || size + string->bytes.size > limit) {
            if (data->count++) data->blocks += cp_d64_block_count(size + 1);
            size = 0;
        }
        data->homes[string - data->script->strings.at] =
            (cp_string_home){(uint32_t)data->count - 1, (uint32_t)size};
        size += string->bytes.size;
    }
    if (data->count) data->blocks += cp_d64_block_count(size + 1);
}

void cp_disk_share_files(cp_ctx *ctx, cp_data_files *data, size_t names, size_t blocks)
{
    if (!data->homes) data->homes = CP_NEW(ctx, cp_string_home, data->script->strings.count);
    for (size_t limit = 0;; limit = CP_MIN(limit + limit / 4 + 64, MAX_OFFSET)) {
        join_up_to(data, limit);
        const bool fits = data->count <= CP_MIN(names, CP_MAX_DATA_FILES) && data->blocks <= blocks;
        if (fits || limit == MAX_OFFSET) return;
    }
}

void cp_disk_fill_work(cp_ctx *ctx, cp_data_files *data, const uint32_t *const *work)
{
    uint32_t *works[CP_MAX_DATA_FILES] = {0};
    for (size_t file = 0; file < data->count; file++)
        data->files[file].work = works[file] = CP_NEW(ctx, uint32_t, data->files[file].size + 1);
    for (size_t i = 0; i < data->script->strings.count; i++) {
        const cp_script_string *string = &data->script->strings.at[i];
        if (string->side != data->side) continue;
        uint32_t *to = works[data->homes[i].file] + data->homes[i].offset;
        const uint32_t before = *to;
        for (size_t at = 0; at <= string->bytes.size + 1; at++)
            to[at] = before + work[i][CP_MIN(at, string->bytes.size)];
    }
}

bool cp_disk_fill_files(cp_ctx *ctx, cp_data_files *data)
{
    cp_buf contents[CP_MAX_DATA_FILES] = {0};
    for (size_t i = 0; i < data->script->strings.count; i++) {
        const cp_script_string *string = &data->script->strings.at[i];
        if (string->side == data->side)
            cp_put_span(ctx, &contents[data->homes[i].file], cp_buf_span(string->bytes));
    }
    for (size_t file = 0; file < data->count; file++) {
        cp_put_byte(ctx, &contents[file], 0);
        data->contents[file] = cp_buf_span(contents[file]);
        data->files[file] = (cp_planned_file){contents[file].size};
    }
    CP_EACH (load, data->script->loads) {
        if (cp_side_of(data, load) == data->side &&
            data->homes[load->string].offset + load->offset > MAX_OFFSET)
            return cp_error(ctx, load->item->place,
                            "more than 64 KB are loaded together with '%s'; a disk allows no more",
                            load->item->name);
    }
    return true;
}

cp_span cp_disk_file_name(cp_ctx *ctx, size_t number)
{
    return cp_text_span(
        cp_format(ctx, "DATA %c%c", (int)('A' + number / 16), (int)('A' + number % 16)));
}
