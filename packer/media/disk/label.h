/* label.h: what a disk's directory shows: its name and id, the program's name, and art. */
#ifndef CP_DISK_LABEL_H
#define CP_DISK_LABEL_H

#include "formats/d64.h"
#include "packer/media/media.h"

/* All in PETSCII. */
typedef struct {
    cp_span name, id, program;
    CP_VEC(cp_span) art;
} cp_disk_label;

/* Takes them from the options; the names default to as much of the title as a directory can show.
 */
bool cp_disk_label_of(cp_ctx *ctx, const cp_content *content, cp_disk_label *label);

#endif
