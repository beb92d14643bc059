#include "packer/media/disk/predict.h"

#include "packer/media/disk/fast_index.h"
#include "packer/media/disk/kernal_index.h"

enum {
    /* With Commodore's ROMs, a 1541 and an interrupt in each frame. */
    KERNAL_BYTE_CYCLES = 3470,
    KERNAL_OPEN_CYCLES = 380000,

    FAST_BYTE_CYCLES = 73,
    FAST_READ_CYCLES = 50, /* for each byte, in which the C64 may as well decode */
};

uint64_t cp_disk_stream_cycles(const cp_packed *packed, bool fast)
{
    const uint64_t size = packed->stream.size;
    if (!fast) return size * KERNAL_BYTE_CYCLES + packed->cycles;
    return size * FAST_BYTE_CYCLES + CP_MAX(packed->cycles, size * FAST_READ_CYCLES);
}

static void set_cycles(const cp_script_load *load, uint64_t cycles)
{
    if (load->item) load->item->load_cycles = (uint32_t)CP_MIN(cycles, UINT32_MAX);
}

void cp_predict_kernal_loads(const cp_data_files *data)
{
    const unsigned mask = cp_disk_index_mask(data->script->loads.count);
    uint64_t records[CP_MAX_INDEX_FILES] = {0};
    CP_EACH (load, data->script->loads) {
        const uint64_t searched = ++records[load->id & mask] * CP_INDEX_RECORD_SIZE;
        if (cp_side_of(data, load) != data->side) continue;
        const uint64_t read = data->homes[load->string].offset + load->offset + load->size;
        set_cycles(load, 2 * KERNAL_OPEN_CYCLES + (searched + read) * KERNAL_BYTE_CYCLES +
                             cp_script_cycles(data->script, load));
    }
}

static cp_disk_moment after_load(const cp_data_files *data, const cp_disk_model *model,
                                 cp_disk_moment at, const cp_script_load *load)
{
    const cp_string_home home = data->homes[load->string];
    const cp_planned_file *file = &data->files[home.file];
    const size_t start = home.offset + load->offset, end = start + load->size + 1;
    for (size_t offset = start, size = 0; offset < end; offset += size) {
        const cp_d64_place place = file->chain.at[offset / CP_D64_BLOCK_SIZE];
        size = CP_MIN(end - offset, CP_D64_BLOCK_SIZE - offset % CP_D64_BLOCK_SIZE);
        at = offset == start ? cp_disk_begin(model, &at, place, file->work + start, (unsigned)size)
                             : cp_disk_continue(model, &at, place, (unsigned)size);
    }
    return cp_disk_finish(model, &at);
}

typedef struct {
    cp_disk_moment moment;
    size_t page; /* of the index, in the drive's memory */
} drive_state;

void cp_predict_fast_loads(cp_ctx *ctx, const cp_data_files *data, const cp_disk_model *model,
                           const cp_d64_chain *index)
{
    const cp_script *script = data->script;
    const cp_script_load **order = cp_fast_index_order(ctx, script);
    drive_state *before = CP_NEW(ctx, drive_state, script->strings.count);
    drive_state state = {.moment.place = index->at[0], .page = SIZE_MAX};
    for (size_t i = 0; i < script->loads.count; i++) {
        const cp_script_load *load = order[i];
        if (cp_side_of(data, load) != data->side) continue;
        if (load->offset)
            state = before[load->string];
        else
            before[load->string] = state;
        const int64_t called = state.moment.ask;
        const size_t page = i / CP_LOADS_PER_PAGE;
        for (size_t block = 0; page != state.page && block <= page + 1; block++)
            state.moment = cp_disk_visit(model, &state.moment, index->at[block]);
        state = (drive_state){after_load(data, model, state.moment, load), page};
        set_cycles(load, (uint64_t)(state.moment.ask - called) * CP_PAL_HERTZ / 1000000);
    }
}
