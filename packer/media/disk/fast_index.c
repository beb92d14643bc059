#include "packer/media/disk/fast_index.h"

#include <stdlib.h>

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
    const unsigned side = cp_side_of(data, load);
    uint8_t fields[] = {(uint8_t)load->id, (uint8_t)(load->id >> 8), 0, 0,
                        (uint8_t)(CP_ERROR_FIRST_SIDE + side)};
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
