#include "packer/media/disk/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_OFFSET = 0xffff,
    ERROR_SIDE = 16, /* plus the side's number, from 1 */

    /* The KERNAL loader's index. */
    RECORD_SIZE = 5,
    IS_ERROR = 0x80,
    RECORDS_PER_FILE = 48,
    FORMAT_VERSION = 1,
};

static const uint8_t index_end[] = {0, 'C', 'P', FORMAT_VERSION};

static const cp_script_string *string_of(const cp_data_files *data, const cp_script_load *load)
{
    return &data->script->strings.at[load->string];
}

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
        if (string_of(data, load)->side == data->side &&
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

unsigned cp_disk_index_mask(size_t load_count)
{
    unsigned files = 1;
    while (files < CP_MAX_INDEX_FILES && files * RECORDS_PER_FILE < load_count) files *= 2;
    return files - 1;
}

static bool is_in_index(const cp_script *script, const cp_script_load *load, unsigned number)
{
    return (load->id & cp_disk_index_mask(script->loads.count)) == number;
}

size_t cp_kernal_index_size(const cp_script *script, unsigned number)
{
    size_t records = 1;
    CP_EACH (load, script->loads) records += is_in_index(script, load, number);
    return records * RECORD_SIZE + 1;
}

cp_span cp_kernal_index(cp_ctx *ctx, const cp_data_files *data, unsigned number)
{
    cp_buf index = {0};
    CP_EACH (load, data->script->loads) {
        if (!is_in_index(data->script, load, number)) continue;
        const unsigned side = string_of(data, load)->side;
        const cp_string_home home = data->homes[load->string];
        const bool is_here = side == data->side;
        cp_put_byte(ctx, &index,
                    is_here ? CP_MAX_INDEX_FILES + home.file : IS_ERROR | (ERROR_SIDE + side + 1));
        cp_put_le(ctx, &index, load->id, 2);
        cp_put_le(ctx, &index, is_here ? home.offset + load->offset : 0, 2);
    }
    cp_put(ctx, &index, index_end, sizeof index_end);
    cp_put_byte(ctx, &index, cp_disk_index_mask(data->script->loads.count));
    cp_put_byte(ctx, &index, 0);
    return cp_buf_span(index);
}

static bool find_numbered(cp_ctx *ctx, const cp_d64 *disk, size_t number, cp_place place,
                          cp_span *content)
{
    const cp_span name = cp_disk_file_name(ctx, number);
    const cp_d64_file *file = cp_d64_find(disk, name);
    if (file) *content = file->content;
    return file ||
           cp_error(ctx, place, "the file \"%s\" is missing or damaged%s", (const char *)name.data,
                    number ? "" : ", so this is no disk that c64pack can read");
}

static int by_id(const void *a, const void *b)
{
    return ((const cp_stored_load *)a)->id - ((const cp_stored_load *)b)->id;
}

bool cp_read_kernal_index(cp_ctx *ctx, const cp_d64 *disk, cp_place place, cp_stored *out)
{
    cp_span contents[IS_ERROR] = {0};
    for (unsigned number = 0, mask = 0; number <= mask; number++) {
        cp_reader in = {0};
        if (!find_numbered(ctx, disk, number, place, &in.bytes)) return false;
        while (cp_left(&in) > RECORD_SIZE && in.bytes.data[in.at]) {
            const uint8_t file = cp_take_byte(&in);
            cp_stored_load load = {.id = (uint16_t)cp_take_le(&in, 2)};
            const size_t offset = cp_take_le(&in, 2);
            if (file < IS_ERROR) {
                if (!contents[file].size && !find_numbered(ctx, disk, file, place, &contents[file]))
                    return false;
                load.bytes = cp_slice(contents[file], offset, contents[file].size);
                if (!load.bytes.size)
                    return cp_error(ctx, place, "id %u lies past the end of its file", load.id);
            }
            CP_PUSH(ctx, out->loads, load);
        }
        const bool ends =
            cp_span_equal(cp_take(&in, sizeof index_end), (cp_span){index_end, sizeof index_end});
        mask = cp_take_byte(&in);
        if (!ends || mask >= CP_MAX_INDEX_FILES)
            return cp_error(ctx, place, "the disk's index is damaged, or from a later c64pack");
    }
    if (out->loads.count) qsort(out->loads.at, out->loads.count, sizeof *out->loads.at, by_id);
    return true;
}

static int by_use(const void *a, const void *b)
{
    const cp_script_load *first = *(const cp_script_load *const *)a;
    const cp_script_load *second = *(const cp_script_load *const *)b;
    if (!first->offset != !second->offset) return first->offset ? 1 : -1;
    if (first->string != second->string) return first->string < second->string ? -1 : 1;
    return (int)first->offset - (int)second->offset;
}

const cp_script_load **cp_fast_index_order(cp_ctx *ctx, const cp_script *script)
{
    const cp_script_load **order = CP_NEW(ctx, const cp_script_load *, script->loads.count);
    for (size_t i = 0; i < script->loads.count; i++) order[i] = &script->loads.at[i];
    qsort(order, script->loads.count, sizeof(const cp_script_load *), by_use);
    return order;
}

size_t cp_fast_index_size(const cp_script *script)
{
    const size_t pages = (script->loads.count + CP_LOADS_PER_PAGE - 1) / CP_LOADS_PER_PAGE;
    return (1 + pages) * CP_D64_BLOCK_SIZE;
}

/* A page is five rows, so a load is a column. */
static void put_column(const cp_data_files *data, const cp_script_load *load, uint8_t *column)
{
    const unsigned side = string_of(data, load)->side;
    uint8_t fields[] = {(uint8_t)load->id, (uint8_t)(load->id >> 8), 0, 0,
                        (uint8_t)(ERROR_SIDE + side + 1)};
    if (side == data->side) {
        const cp_string_home home = data->homes[load->string];
        const size_t offset = home.offset + load->offset;
        const cp_d64_place place = data->files[home.file].chain.at[offset / CP_D64_BLOCK_SIZE];
        fields[2] = place.track;
        fields[3] = place.sector;
        fields[4] = (uint8_t)(CP_D64_BLOCK_SIZE - offset % CP_D64_BLOCK_SIZE);
    }
    for (size_t row = 0; row < sizeof fields; row++) column[row * CP_LOADS_PER_PAGE] = fields[row];
}

cp_span cp_fast_index(cp_ctx *ctx, const cp_data_files *data, const cp_disk_code *code)
{
    const size_t count = data->script->loads.count;
    const cp_script_load **order = cp_fast_index_order(ctx, data->script);
    cp_buf index = {0};
    cp_put_span(ctx, &index, code->index_head);
    for (size_t first = 0; first < count; first += CP_LOADS_PER_PAGE) {
        uint8_t page[CP_D64_BLOCK_SIZE] = {0};
        /* The last page repeats its last load, since every column counts. */
        for (size_t i = 0; i < CP_LOADS_PER_PAGE; i++)
            put_column(data, order[CP_MIN(first + i, count - 1)], page + i);
        cp_disk_as_copied(ctx, code, page, &index);
    }
    return cp_buf_span(index);
}
