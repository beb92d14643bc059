/* saves.h: the files that hold saved games. runtime/loader/disk/disk-save.s has their format. */
#ifndef CP_DISK_SAVES_H
#define CP_DISK_SAVES_H

#include "formats/d64.h"
#include "packer/media/media.h"

/* For cp_script_opts: the name that cp_op_save gives a save's files. */
void cp_disk_describe_save(cp_ctx *ctx, const cp_item *save, const void *user, cp_buf *out);

/* A save that a player has made. */
typedef struct {
    uint32_t key; /* as cp_save_key gives it */
    cp_span bytes;
    const char *path;  /* of the image that it is from */
    cp_span file_name; /* there; empty if that is no disk */
} cp_disk_save;

typedef CP_VEC(cp_disk_save) cp_disk_saves;

/* Adds what cp_load would restore from that disk, for each key that `saves` does not have yet. */
void cp_disk_old_saves(cp_ctx *ctx, const cp_d64 *disk, const char *path, cp_disk_saves *saves);

/* Adds the files, with no sectors yet, of that side's saves, filled from `old`. The first side
 * also keeps the old saves that the list no longer has. Refuses one whose size has changed. */
bool cp_disk_save_files(cp_ctx *ctx, const cp_content *content, unsigned side,
                        const cp_disk_saves *old, cp_d64 *disk);

#endif
