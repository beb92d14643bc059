/* side.h: lay one side of a disk out. */
#ifndef CP_DISK_SIDE_H
#define CP_DISK_SIDE_H

#include "packer/media/disk/code.h"
#include "packer/media/disk/files.h"
#include "packer/media/disk/label.h"
#include "packer/media/disk/saves.h"

#define CP_NAMES_FILE "ENTRY NAMES"

/* What all sides share. */
typedef struct {
    const cp_content *content;
    cp_disk_label label;
    bool fast;
    unsigned busy_percent;
    cp_disk_code code;
    cp_script script;
    const uint32_t **work;
    cp_old_saves old_saves;
} cp_disk_build;

/* Appends the side's image and its blocks to `out`, and sets the load times of its items. */
bool cp_disk_lay_out_side(cp_ctx *ctx, const cp_disk_build *build, unsigned side, const char *path,
                          cp_layout *out);

#endif
