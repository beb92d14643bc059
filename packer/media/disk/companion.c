#include "packer/media/disk/companion.h"

#include <ctype.h>

#include "formats/base/path.h"
#include "packer/media/disk/label.h"
#include "packer/media/disk/predict.h"

enum { DOS_INTERLEAVE = 10 };

const char *const cp_disk_companion_modules[] = {"disk-save", "disk-kernal-files", "disk-kernal-io",
                                                 NULL};

bool cp_disk_companion(cp_ctx *ctx, const cp_content *content, const cp_old_saves *old,
                       cp_span *image)
{
    cp_disk_label label;
    if (!cp_disk_label_of(ctx, content, &label)) return false;
    cp_d64 disk = {label.name, label.id};
    if (!cp_disk_save_files(ctx, content, CP_ALL_SIDES, old, &disk)) return false;

    cp_sector_map map = cp_all_sectors();
    map.free[CP_D64_DIRECTORY_TRACK] = 0;
    size_t blocks = 0;
    CP_EACH (file, disk.files) blocks += cp_d64_block_count(file->content.size);
    if (disk.files.count > CP_D64_MAX_FILES || blocks > cp_free_sectors(&map))
        return cp_error(ctx, content->place,
                        "the saves need %zu files and %zu blocks, and a disk has %d and %zu",
                        disk.files.count, blocks, CP_D64_MAX_FILES, cp_free_sectors(&map));
    CP_EACH (file, disk.files)
        cp_choose_sectors(ctx, &map, CP_NEAR_DIRECTORY, DOS_INTERLEAVE,
                          cp_d64_block_count(file->content.size), &file->chain);
    *image = cp_d64_write(ctx, &disk);
    return true;
}

static void add_loose_file(cp_ctx *ctx, size_t number, cp_span content, const char *beside,
                           cp_layout *out)
{
    char *name = cp_copy(ctx, cp_disk_file_name(ctx, number));
    for (char *letter = name; *letter; letter++) *letter = (char)tolower(*letter);
    CP_PUSH(ctx, out->files, (cp_file){beside ? cp_path_beside(ctx, beside, name) : name, content});
}

bool cp_disk_loose_files(cp_ctx *ctx, const cp_content *content, cp_script *script,
                         const char *beside, cp_layout *out)
{
    CP_EACH (string, script->strings) string->side = 0;
    cp_data_files *data = CP_NEW(ctx, cp_data_files, 1);
    data->script = script;
    cp_disk_share_files(ctx, data, CP_MAX_DATA_FILES, SIZE_MAX);
    if (data->count > CP_MAX_DATA_FILES)
        return cp_error(ctx, content->place, "the entries need more than %d files of 64 KB",
                        CP_MAX_DATA_FILES);
    if (!cp_disk_fill_files(ctx, data)) return false;
    for (unsigned i = 0; i <= cp_disk_index_mask(script->loads.count); i++)
        add_loose_file(ctx, i, cp_kernal_index(ctx, data, i), beside, out);
    for (size_t i = 0; i < data->count; i++)
        add_loose_file(ctx, CP_MAX_INDEX_FILES + i, data->contents[i], beside, out);
    cp_predict_kernal_loads(data);
    return true;
}

void cp_disk_kernal_symbols(cp_ctx *ctx, const cp_content *content, cp_symbols *symbols)
{
    /* Each item is a load, and so is the boot. */
    cp_define(ctx, symbols, "cp_disk_index_mask", cp_disk_index_mask(content->items.count + 1));
}
