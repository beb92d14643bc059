/* companion.h: the disk for the saves of a cartridge or a program. */
#ifndef CP_DISK_COMPANION_H
#define CP_DISK_COMPANION_H

#include "packer/media/disk/saves.h"

/* The modules that save to a disk beside another medium, NULL-ended. Their scripts use
 * cp_disk_describe_save. */
extern const char *const cp_disk_companion_modules[];
/* Makes such a disk, with the list's saves as `old` has them. */
bool cp_disk_companion(cp_ctx *ctx, const cp_content *content, const cp_old_saves *old,
                       cp_span *image);

#endif
