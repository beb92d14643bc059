#include "packer/media/disk/companion.h"

#include "packer/media/disk/label.h"
#include "packer/media/disk/sectors.h"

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
