#include "packer/build/code.h"

#include "formats/base/file.h"
#include "formats/base/path.h"
#include "formats/prg.h"

void cp_set_code(cp_ctx *ctx, cp_entry *entry, uint32_t address, cp_span bytes)
{
    entry->asset = cp_asset_new(ctx, entry->name);
    CP_PUSH(ctx, entry->asset->planes,
            (cp_plane){"code", CP_PLANE_CODE, bytes, .fixed = true, .address = (uint16_t)address});
    entry->start = (uint16_t)address;
}

static bool check_region(cp_ctx *ctx, const cp_entry *entry, cp_range loaded)
{
    const cp_setting *setting = cp_get(&entry->settings, "region");
    if (!setting) return true;
    const cp_range region = {(uint32_t)setting->number, (uint32_t)setting->second};
    if (loaded.start >= region.start && loaded.end <= region.end) return true;
    const bool below = loaded.start < region.start;
    cp_error(ctx, entry->place, "'%s' takes %s, which %s its region %s by %u bytes", entry->name,
             cp_range_text(ctx, loaded), below ? "starts below" : "overflows",
             cp_range_text(ctx, region),
             below ? region.start - loaded.start : loaded.end - region.end);
    return cp_help(ctx, "widen region=, or link the code to fit it");
}

bool cp_read_code(cp_ctx *ctx, cp_entry *entry)
{
    cp_file file;
    if (!cp_read(ctx, entry->source, entry->place, &file)) return false;
    const cp_settings *settings = &entry->settings;
    cp_prg program = {(uint16_t)cp_get_number(settings, "region", 0), file.content};
    if (cp_path_is(file.path, ".prg")) {
        if (!cp_prg_read(ctx, file, &program)) return false;
    } else if (!cp_get(settings, "at") && !cp_get(settings, "region")) {
        cp_error(ctx, entry->place, "'%s' has no address, as its source is no .prg", entry->name);
        return cp_help(ctx, "give it one with at=");
    }
    program.address = (uint16_t)cp_get_number(settings, "at", program.address);
    cp_set_code(ctx, entry, program.address, program.bytes);
    entry->start = (uint16_t)cp_get_number(settings, "start", cp_prg_start(program));
    return check_region(
        ctx, entry, (cp_range){program.address, program.address + (uint32_t)program.bytes.size});
}
