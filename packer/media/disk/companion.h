/* companion.h: the disk's KERNAL routines, for media that keep some of their files on a drive. */
#ifndef CP_DISK_COMPANION_H
#define CP_DISK_COMPANION_H

#include "packer/media/disk/saves.h"
#include "packer/media/script.h"

/* The modules that save to a disk beside another medium, NULL-ended. Their scripts use
 * cp_disk_describe_save. */
extern const char *const cp_disk_companion_modules[];
/* Makes such a disk, with the list's saves as `old` has them. */
bool cp_disk_companion(cp_ctx *ctx, const cp_content *content, const cp_old_saves *old,
                       cp_span *image);

/* The KERNAL loader, and the symbol that it imports. */
extern const cp_loader_parts cp_disk_kernal_loader;
void cp_disk_kernal_symbols(cp_ctx *ctx, const cp_content *content, cp_symbols *symbols);
/* Appends the files that it reads to `out`, named in lower case and beside the file `beside`. All
 * sides count as one. Also sets the items' load times. */
bool cp_disk_loose_files(cp_ctx *ctx, const cp_content *content, cp_script *script,
                         const char *beside, cp_layout *out);

#endif
