/* saves.h: the files that hold saved games. runtime/loader/disk/disk-save.s has their format. */
#ifndef CP_DISK_SAVES_H
#define CP_DISK_SAVES_H

#include "formats/d64.h"
#include "packer/media/media.h"

/* For cp_script_opts: the name that cp_op_save gives a save's files. */
void cp_disk_describe_save(cp_ctx *ctx, const cp_item *save, const void *user, cp_buf *out);

/* The medium's saves_in: what cp_load would restore from a D64. */
bool cp_disk_saves_in(cp_ctx *ctx, cp_file file, cp_old_saves *saves, bool *known);

enum { CP_ALL_SIDES = 0x100 };

/* Adds the files, with no sectors yet, of that side's saves, filled from `old`. The first side
 * also keeps the old saves that the list no longer has. Refuses one whose size has changed. */
bool cp_disk_save_files(cp_ctx *ctx, const cp_content *content, unsigned side,
                        const cp_old_saves *old, cp_d64 *disk);

#endif
