/* saves.h: the files that hold saved games. runtime/loader/disk/disk-save.s has their format. */
#ifndef CP_DISK_SAVES_H
#define CP_DISK_SAVES_H

#include "formats/d64.h"
#include "packer/media/media.h"

enum { CP_SAVE_COPIES = 2 };

/* What cp_op_save reads from a save's record. */
cp_span cp_disk_save_payload(cp_ctx *ctx, const cp_item *save);

/* One of a save's files, with no sectors yet. `bytes` is what it holds, or empty. */
cp_d64_file cp_disk_save_file(cp_ctx *ctx, const cp_item *save, unsigned copy, cp_span bytes);

/* What cp_load would restore from that disk, whatever its size; false if it was never saved. */
bool cp_disk_read_save(cp_ctx *ctx, const cp_d64 *disk, const char *name, unsigned number,
                       cp_span *bytes);

#endif
