/* code.h: the disk's boot file and loaders, as the files that hold them. */
#ifndef CP_DISK_CODE_H
#define CP_DISK_CODE_H

#include "packer/media/start.h"

/* The loaders that a disk may make resident: with the fastloader, and with the KERNAL. */
extern const cp_loader_parts *const cp_disk_loaders[];

/* The KERNAL loader, which a split program has too, and the symbol that it imports. */
extern const cp_loader_parts cp_disk_kernal_loader;
void cp_disk_kernal_symbols(cp_ctx *ctx, const cp_content *content, cp_symbols *symbols);

/* Empty where the disk has no use for them. */
typedef struct {
    cp_span boot, installer, drive_code, fast_saver;
    cp_span index_head; /* the first block of the fastloader's index file */
    cp_span tables;     /* the drive's, for cp_disk_as_copied */
    cp_loader_image fast, kernal;
} cp_disk_code;

typedef struct {
    bool fast;
    unsigned margin; /* of the drive; see timing.h */
} cp_disk_code_opts;

/* Links the resident loaders, after finding them a place if the list gives none. */
bool cp_disk_link_loaders(cp_ctx *ctx, cp_content *content, cp_disk_code *code);
/* Then makes the files. */
bool cp_disk_link_files(cp_ctx *ctx, const cp_content *content, const cp_disk_code_opts *opts,
                        uint16_t boot_id, cp_disk_code *code);

/* Appends a block such that the drive, which keeps a sector backwards and in wire order, has the
 * 254 bytes of `wanted` in its memory. */
void cp_disk_as_copied(cp_ctx *ctx, const cp_disk_code *code, const uint8_t *wanted, cp_buf *out);

#endif
