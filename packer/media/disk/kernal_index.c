#include "packer/media/disk/kernal_index.h"

#include <stdlib.h>

enum { IS_ERROR = 0x80, RECORDS_PER_FILE = 48, FORMAT_VERSION = 1 };

static const uint8_t index_end[] = {0, 'C', 'P', FORMAT_VERSION};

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
    return records * CP_INDEX_RECORD_SIZE + 1;
}

cp_span cp_kernal_index(cp_ctx *ctx, const cp_data_files *data, unsigned number)
{
    cp_buf index = {0};
    CP_EACH (load, data->script->loads) {
        if (!is_in_index(data->script, load, number)) continue;
        const unsigned side = cp_side_of(data, load);
        const cp_string_home home = data->homes[load->string];
        const bool is_here = side == data->side;
        cp_put_byte(ctx, &index,
                    is_here ? CP_MAX_INDEX_FILES + home.file
                            : IS_ERROR | (CP_ERROR_FIRST_SIDE + side));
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
        while (cp_left(&in) > CP_INDEX_RECORD_SIZE && in.bytes.data[in.at]) {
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
